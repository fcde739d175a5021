// Draws the classic game's map. Run with `npm run map` after changing a place or a link.
//
// Cities stand where their pieces and labels have room (a browser test checks that), which in Europe and Asia is
// far from where they are. So the coastlines are stretched, smoothly, to follow them.

import { readFileSync, writeFileSync } from "node:fs";
import { geoEquirectangular, geoPath } from "d3-geo";
import { feature } from "topojson-client";

/** @typedef {[number, number]} Point */

const [WIDTH, HEIGHT] = [1100, 650];
const BLEED = 260; // land drawn beyond the board, for screens of another shape
const STIFFNESS = 0.35; // at 0 each city would lie exactly on its own spot, and the coasts would crumple
const TINTS = { blue: "#3f8fe8", yellow: "#d9b23c", black: "#9aa5b5", red: "#e0555a" };

/** @type {Record<string, Point>} */
// prettier-ignore
const PLACES = {
  "san-francisco": [60, 192], chicago: [146, 140], montreal: [232, 120], "new-york": [310, 164],
  washington: [260, 226], atlanta: [180, 222], london: [410, 106], essen: [498, 82], "st-petersburg": [600, 58],
  madrid: [394, 216], paris: [474, 162], milan: [554, 146],
  "los-angeles": [84, 276], "mexico-city": [146, 340], miami: [234, 302], bogota: [232, 396], lima: [200, 474],
  santiago: [212, 574], "buenos-aires": [298, 570], "sao-paulo": [346, 490], lagos: [470, 388],
  khartoum: [594, 372], kinshasa: [526, 456], johannesburg: [582, 548],
  moscow: [678, 118], istanbul: [604, 210], algiers: [486, 256], cairo: [586, 288], baghdad: [682, 246],
  tehran: [748, 182], riyadh: [674, 330], karachi: [760, 276], delhi: [838, 230], mumbai: [768, 354],
  kolkata: [872, 298], chennai: [818, 420],
  beijing: [906, 130], seoul: [990, 122], tokyo: [1054, 184], shanghai: [942, 208], osaka: [1056, 252],
  "hong-kong": [953, 304], taipei: [1034, 320], bangkok: [898, 378], "ho-chi-minh-city": [958, 442],
  manila: [1040, 410], jakarta: [886, 510], sydney: [1040, 582],
};

/** Where each Pacific link leaves the board: its two ends, and the height at which each meets the edge. */
const PACIFIC = [
  ["san-francisco", 140, "tokyo", 132],
  ["san-francisco", 236, "manila", 368],
  ["los-angeles", 346, "sydney", 524],
];

/** @param {string} path */
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const board = read("src/fourcures/games/classic/rules/board.json");
const flat = geoEquirectangular().rotate([-12, 0]).scale(210).translate([530, 400]);

/** Solves `matrix * x = vector` by elimination. @param {number[][]} matrix @param {number[]} vector */
function solve(matrix, vector) {
  const rows = matrix.map((row, i) => [...row, vector[i]]);
  rows.forEach((_, column) => {
    const rest = rows.splice(column).sort((a, b) => Math.abs(b[column]) - Math.abs(a[column]));
    rows.push(...rest);
    const pivot = rows[column];
    for (const row of rows.filter((each) => each !== pivot)) {
      const factor = row[column] / pivot[column];
      pivot.forEach((value, i) => (row[i] -= factor * value));
    }
  });
  return rows.map((row, i) => row[rows.length] / row[i]);
}

/** A thin-plate spline: the smoothest stretch that takes each `from` near its `to`. @param {[Point, Point][]} pins */
function stretch(pins) {
  /** @param {Point} point */
  const terms = ([x, y]) => {
    const squares = pins.map(([[px, py]]) => ((x - px) ** 2 + (y - py) ** 2) / 100 ** 2);
    return [...squares.map((square) => (square ? square * Math.log(square) : 0)), 1, x / 100, y / 100];
  };
  const upper = pins.map(([from], i) => terms(from).map((term, j) => (i === j ? term + STIFFNESS : term)));
  const lower = [0, 1, 2].map((k) => [...upper.map((row) => row[pins.length + k]), 0, 0, 0]);
  const weights = [0, 1].map((axis) => solve([...upper, ...lower], [...pins.map(([, to]) => to[axis]), 0, 0, 0]));
  /** @param {Point} point */
  return (point) => {
    const basis = terms(point);
    return weights.map((each) => each.reduce((sum, weight, i) => sum + weight * basis[i], 0));
  };
}

function coastlines() {
  const atlas = read("node_modules/world-atlas/land-50m.json");
  const stretched = stretch(
    board.cities.map((/** @type {any} */ city) => [flat([city.lon, city.lat]), PLACES[city.id]]),
  );
  /** @type {number[][][]} */
  const rings = [];
  /** @param {number} x @param {number} y */
  const lineTo = (x, y) => {
    const [ring, point] = [rings[rings.length - 1], stretched([x, y])];
    const last = ring.at(-1);
    if (!last || Math.hypot(point[0] - last[0], point[1] - last[1]) > 1.8) ring.push(point);
  };
  /** @param {number} x @param {number} y */
  const moveTo = (x, y) => rings.push([]) && lineTo(x, y);
  geoPath(flat, { moveTo, lineTo, closePath() {} })(feature(atlas, atlas.objects.land));
  const antarctic = (/** @type {number[][]} */ ring) => ring.every(([, y]) => y > HEIGHT + 70);
  return rings
    .filter((ring) => ring.length > 5 && !antarctic(ring))
    .map((ring) => `M${ring.map((point) => point.map((each) => each.toFixed(1)).join(" ")).join(" ")}Z`)
    .join("");
}

const glows = board.cities.map(
  (/** @type {any} */ { id, colour }) =>
    `<circle cx="${PLACES[id][0]}" cy="${PLACES[id][1]}" r="125" fill="url(#${colour})"/>`,
);
const gradients = Object.entries(TINTS).map(
  ([colour, tint]) =>
    `<radialGradient id="${colour}"><stop stop-color="${tint}" stop-opacity=".15"/><stop offset="1" stop-color="${tint}" stop-opacity="0"/></radialGradient>`,
);
writeFileSync(
  "src/fourcures/web/classic/land.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-BLEED} ${-BLEED} ${WIDTH + 2 * BLEED} ${HEIGHT + 2 * BLEED}">
<!-- Made by scripts/map.js from Natural Earth's coastlines (public domain) and GeoNames' coordinates (CC BY 4.0). -->
<defs><path id="land" d="${coastlines()}"/><clipPath id="ashore"><use href="#land"/></clipPath>${gradients.join("")}</defs>
<use href="#land" fill="none" stroke="#2c6a93" stroke-opacity=".1" stroke-width="9" stroke-linejoin="round"/>
<use href="#land" fill="#172a3b"/>
<g clip-path="url(#ashore)">${glows.join("")}</g>
<use href="#land" fill="none" stroke="#6fa3c7" stroke-opacity=".3" stroke-width=".7" stroke-linejoin="round"/>
</svg>
`,
);

const cities = board.cities.map((/** @type {any} */ { id, colour }) => {
  const [x, y] = PLACES[id];
  return { id, colour, x, y, in2008: board.in_2008[id]?.id };
});
const crossing = new Set(PACIFIC.map(([west, , east]) => [west, east].sort().join()));
const links = board.links.filter((/** @type {string[]} */ link) => !crossing.has([...link].sort().join()));
const pacific = PACIFIC.map(([west, westY, east, eastY]) => ({ west, westY, east, eastY }));
const constants = { WIDTH, HEIGHT, BLEED, CITIES: cities, LINKS: links, PACIFIC: pacific };
writeFileSync(
  "src/fourcures/web/classic/layout.js",
  "// Made by scripts/map.js.\n\n" +
    Object.entries(constants)
      .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`)
      .join(""),
);
