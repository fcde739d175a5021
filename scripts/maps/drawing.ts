// What the games' maps share. Run `npm run map` after changing a place or a link.
//
// Cities stand where their pieces and labels have room (a browser test checks that), which in Europe and Asia is
// far from where they are. So the coastlines are stretched, smoothly, to follow them.

import { readFileSync, writeFileSync } from "node:fs";
import { geoEquirectangular, geoPath } from "d3-geo";
import { feature } from "topojson-client";
import { BLEED, HEIGHT, WIDTH } from "../../web/map/atlas";

export type Point = [number, number];

const STIFFNESS = 0.35; // at 0 each city would lie exactly on its own spot, and the coasts would crumple

const read = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const flat = geoEquirectangular().rotate([-12, 0]).scale(210).translate([530, 400]);

/** Solves `matrix * x = vector` by elimination. */
function solve(matrix: number[][], vector: number[]) {
  const rows = matrix.map((row, i) => [...row, vector[i]]);
  rows.forEach((_, column) => {
    const rest = rows.splice(column).sort((a, b) => Math.abs(b[column]) - Math.abs(a[column]));
    rows.push(...rest);
    const pivot = rows[column];
    for (const row of rows.filter((each) => each !== pivot)) {
      const factor = row[column] / pivot[column];
      for (const [i, value] of pivot.entries()) row[i] -= factor * value;
    }
  });
  return rows.map((row, i) => row[rows.length] / row[i]);
}

/** A thin-plate spline: the smoothest stretch that takes each `from` near its `to`. */
function stretch(pins: [Point, Point][]) {
  const terms = ([x, y]: Point) => {
    const squares = pins.map(([[px, py]]) => ((x - px) ** 2 + (y - py) ** 2) / 100 ** 2);
    return [...squares.map((square) => (square ? square * Math.log(square) : 0)), 1, x / 100, y / 100];
  };
  const upper = pins.map(([from], i) => terms(from).map((term, j) => (i === j ? term + STIFFNESS : term)));
  const lower = [0, 1, 2].map((k) => [...upper.map((row) => row[pins.length + k]), 0, 0, 0]);
  const weights = [0, 1].map((axis) => solve([...upper, ...lower], [...pins.map(([, to]) => to[axis]), 0, 0, 0]));
  return (point: Point) => {
    const basis = terms(point);
    return weights.map((each) => each.reduce((sum, weight, i) => sum + weight * basis[i], 0));
  };
}

/** As an SVG path. */
export function coastlines(cities: { id: string; lon: number; lat: number }[], places: Record<string, Point>) {
  const atlas = read("node_modules/world-atlas/land-50m.json");
  const stretched = stretch(cities.map((city) => [flat([city.lon, city.lat]) as Point, places[city.id]]));
  const rings: number[][][] = [];
  const lineTo = (x: number, y: number) => {
    const [ring, point] = [rings[rings.length - 1], stretched([x, y])];
    const last = ring.at(-1);
    if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) > 1.8) ring.push(point);
  };
  const moveTo = (x: number, y: number) => rings.push([]) && lineTo(x, y);
  geoPath(flat, { moveTo, lineTo, closePath() {}, beginPath() {}, arc() {} })(feature(atlas, atlas.objects.land));
  const antarctic = (ring: number[][]) => ring.every(([, y]) => y > HEIGHT + 70);
  return rings
    .filter((ring) => ring.length > 5 && !antarctic(ring))
    .map((ring) => `M${ring.map((point) => point.map((each) => each.toFixed(1)).join(" ")).join(" ")}Z`)
    .join("");
}

export function writeLand(game: string, drawing: string) {
  writeFileSync(
    `web/games/${game}/board/land.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-BLEED} ${-BLEED} ${WIDTH + 2 * BLEED} ${HEIGHT + 2 * BLEED}">
<!-- Made by scripts/maps from Natural Earth's coastlines (public domain) and GeoNames' coordinates (CC BY 4.0). -->
${drawing}
</svg>
`,
  );
}

/** `pacific` has each link that leaves the board: its two ends, and the height at which each meets the edge. */
export function writeLayout(
  game: string,
  cities: { id: string; x: number; y: number }[],
  links: string[][],
  pacific: (string | number)[][],
) {
  const crossings = pacific.map(([west, westY, east, eastY]) => ({ west, westY, east, eastY }));
  const constants = Object.entries({ CITIES: cities, LINKS: links, PACIFIC: crossings });
  const lines = constants.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  writeFileSync(`web/games/${game}/board/layout.ts`, `// Made by scripts/maps.\n\n${lines.join("")}`);
  const places = Object.fromEntries(cities.map(({ id, x, y }) => [id, [x, y]]));
  writeFileSync(`src/fourcures/games/${game}/places.json`, `${JSON.stringify(places)}\n`);
}
