// One city on the map: its side, what stands in it, and what it costs to go there.

import { name, seatNames, t } from "../../../app/words";
import { asButton } from "../../../map/world";
import type { View } from "../../../net/generated/season0";
import type { Season0Controller } from "../controller";
import { teamName } from "../phrases";
import { AGENT, Cost, SAFEHOUSE, SHAPES, SIGNS } from "../pieces";
import type { City, Scars } from "./geography";

/** Where one, two or three pieces stand beside a city. */
// prettier-ignore
const HEAPS = [[], [[-5, 0]], [[-5, 0], [5, 0]], [[0, -7], [-5, 5], [5, 5]]];
const SIGN_PITCH = 12;

/** Each sign that the city shows, with its number. */
export function signsOf(board: Scars & Partial<View>, city: string): [string, number][] {
  const signs: [string, number][] = [
    ["watched", board.watched[city] ?? 0],
    ["incidents", board.incidents?.[city] ?? 0],
    ["outbreaks", board.outbreaks?.[city] ?? 0],
    ["exposed", Number(city in board.exposed)],
    ["contaminated", Number(board.contaminated.includes(city))],
    [board.bugs.includes(city) ? "bugs" : "centre", Number(board.control_centres.includes(city))],
  ];
  return signs.filter(([, number]) => number);
}

/** What lasts of a city from game to game. */
export function CityFace({ board, city: { id, side } }: { board: Scars & Partial<View>; city: City }) {
  const safe = board.safehouses.includes(id);
  const signs = signsOf(board, id).flatMap(([sign, number]) => Array(Math.min(number, 3)).fill(sign));
  const pitch = Math.min(SIGN_PITCH, 78 / signs.length);
  return (
    <>
      {safe && <path class="s0-safehouse" d={SAFEHOUSE} />}
      <path class={`s0-spot s0-${side}`} d={SHAPES[side]} />
      <text class="s0-label" y="24">
        {name(id)}
      </text>
      {signs.map((sign, n) => (
        <path
          class={`s0-sign ${sign} ${safe ? "safe" : ""}`}
          d={SIGNS[sign]}
          transform={`translate(${(n - (signs.length - 1) / 2) * pitch} 33)`}
        />
      ))}
    </>
  );
}

/** The agents and cubes beside a city. */
export function Heaps({ agents = 0, cubes = 0 }: { agents?: number; cubes?: number }) {
  return (
    <>
      {agents > 0 && (
        <g class={`s0-agents ${agents === 3 ? "critical" : ""}`} transform="translate(26 0)">
          <circle r="14.5" />
          {HEAPS[agents].map(([x, y], n) => (
            <g key={n} transform={`translate(${x} ${y})`}>
              <path d={AGENT} />
            </g>
          ))}
        </g>
      )}
      {cubes > 0 && (
        <g class={`s0-cubes ${cubes === 3 ? "critical" : ""}`} transform="translate(-27 2)">
          <circle r="13" />
          {HEAPS[cubes].map(([x, y], n) => (
            <rect key={n} x={-x * 0.9 - 4} y={y * 0.75 - 4} width="8" height="8" rx="1" />
          ))}
        </g>
      )}
    </>
  );
}

/** The open objectives that have a stake in the city. */
const stakesIn = (view: View, city: string) =>
  view.objectives.flatMap(({ status, places, kind }, n) =>
    status === "open" && places.includes(city)
      ? [{ number: n + 1, kind: kind === "unknown-city" && places.length > 1 ? "maybe" : kind }]
      : [],
  );

/** All that there is to say of a city, a phrase at a time. */
export function facts(view: View, { id, side, region }: City) {
  const counted: [string, number][] = [
    ["agents", view.agents[id]],
    ["cubes", view.cubes[id]],
    ["safehouse", Number(view.safehouses.includes(id))],
    ...signsOf(view, id),
  ];
  return [
    `${name(side)}, ${name(region)}`,
    ...counted
      .filter(([, number]) => number)
      .map(([fact, number]) => t("season0-fact", { fact, number: fact === "exposed" ? view.exposed[id] : number })),
    ...stakesIn(view, id).map(({ number, kind }) => t("season0-stake", { number, kind })),
    ...Object.keys(view.teams)
      .filter((team) => view.teams[team] === id)
      .map(teamName),
    seatNames(view.players.filter((player) => player.city === id).map((player) => player.seat)),
  ].filter(Boolean);
}

export function CitySpot({
  controller,
  city,
  tabStop,
}: {
  controller: Season0Controller;
  city: City;
  tabStop: boolean;
}) {
  const { id } = city;
  const { view, picking } = controller;
  const route = picking ? undefined : controller.routes[id]?.[0];
  const lit = picking ? (picking.cities?.includes(id) ? "offered" : "") : route && !route.card ? "by-land" : "";
  const [stake] = stakesIn(view, id);
  const cost = route && t("season0-cost", { actions: route.moves.length, card: String(Boolean(route.card)) });
  return (
    <g
      class={`s0-city ${lit}`}
      {...asButton(
        city,
        tabStop,
        (event) => controller.clickCity(id, event),
        (over) => controller.hover(over ? id : ""),
      )}
      aria-label={[name(id), ...facts(view, city), cost].filter(Boolean).join(". ")}
    >
      <rect class="s0-reach" x="-36" y="-24" width="72" height="62" rx="14" />
      <circle class="s0-halo" r="14" />
      {stake && <circle class={`s0-target ${stake.kind}`} r={view.safehouses.includes(id) ? 18 : 13.5} />}
      <CityFace board={view} city={city} />
      {stake && (
        <text class={`s0-stake s0-${city.side}`} y="3.6">
          {stake.kind === "maybe" ? "?" : stake.number}
        </text>
      )}
      <Heaps agents={view.agents[id]} cubes={view.cubes[id]} />
      {route && (
        <g transform="translate(-13 -11)">
          <Cost actions={route.moves.length} card={Boolean(route.card)} />
        </g>
      )}
    </g>
  );
}
