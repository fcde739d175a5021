// One city on the map: its side, what stands in it, and where its cards are.

import { name, seatNames, t } from "../../../app/words";
import { AtRisk, CubePile, Gained, Glow, Held } from "../../../map/pieces/pieces";
import { asButton } from "../../../map/world";
import type { View } from "../../../net/generated/season0";
import type { Season0Controller } from "../controller";
import { teamName } from "../phrases";
import { Agent, Safehouse, SHAPES, SIGNS, Target } from "../pieces";
import type { City, Scars } from "./geography";
import { CITIES } from "./layout";
import { CityOdds, oddsInWords } from "./odds";

const SIGN_PITCH = 14;
const AGENT_PITCH = 11.5;
const FULL = 3;
const NEAR = 2; // actions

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
      {safe && <Safehouse />}
      <path class={`s0-spot s0-${side} ${board.threat_discard?.includes(id) ? "hollow" : ""}`} d={SHAPES[side]} />
      <text class="label" y="24">
        {name(id)}
      </text>
      {signs.map((sign, n) => (
        <path
          class={`s0-sign ${sign} ${safe ? "safe" : ""}`}
          d={SIGNS[sign]}
          transform={`translate(${(n - (signs.length - 1) / 2) * pitch} 33) scale(1.2)`}
        />
      ))}
    </>
  );
}

/** The agents and cubes that stand above a city, side by side if it has both. */
export function Heaps({ agents = 0, cubes = 0 }: { agents?: number; cubes?: number }) {
  return (
    <>
      {cubes > 0 && (
        <g class="s0-cubes" transform={agents ? "translate(-22 -9) scale(.7)" : "translate(0 -9) scale(.9)"}>
          <CubePile kind="s0-infection" number={cubes} />
        </g>
      )}
      {agents > 0 && (
        <g class="s0-agents" transform={cubes ? "translate(6 -9) scale(.9)" : "translate(0 -9)"}>
          {Array.from({ length: agents }, (_, n) => (
            <g key={n} transform={`translate(${(n - (agents - 1) / 2) * AGENT_PITCH})`}>
              <Agent />
            </g>
          ))}
        </g>
      )}
    </>
  );
}

/** What the threat step of this turn holds for the city, or "". */
export function outlook({ guide }: Season0Controller, city: string) {
  const [next, atRisk] = [guide.next.includes(city), guide.at_risk.includes(city)];
  return next || atRisk ? t("season0-outlook", { fate: next ? (atRisk ? "incident" : "next") : "risk" }) : "";
}

/** They lie under all the cities. */
export function Dangers({ controller: { view, guide } }: { controller: Season0Controller }) {
  return CITIES.filter(({ id }) => view.agents[id] === FULL || view.cubes[id] === FULL).map(({ id, x, y }) => {
    const atRisk = guide.at_risk.includes(id);
    const pressing = atRisk && !view.threat_discard.includes(id);
    return (
      <g key={id} transform={`translate(${x} ${y})`}>
        <Glow of="danger" radius={pressing ? 66 : 42} />
        {atRisk && <AtRisk pressing={pressing} />}
      </g>
    );
  });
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
  gained,
}: {
  controller: Season0Controller;
  city: City;
  tabStop: boolean;
  gained: number;
}) {
  const { id } = city;
  const { view, picking, guide } = controller;
  const route = picking ? undefined : controller.routes[id]?.[0];
  const lit = picking?.cities?.includes(id) ? "offered" : route ? (route.card ? "by-card" : "by-land") : "";
  const [stake] = stakesIn(view, id);
  const holder = controller.holderOf(id);
  const coming = guide.next.includes(id) ? "drawn-next" : guide.in_reach.includes(id) && "in-reach";
  const safe = view.safehouses.includes(id);
  const occupied = [...view.players.map((player) => player.city), ...Object.values(view.teams)].includes(id);
  const notable = view.agents[id] || view.cubes[id] || safe || occupied || (stake && stake.kind !== "maybe");
  const cost = route && t("season0-cost", { actions: route.moves.length, card: String(Boolean(route.card)) });
  return (
    <g
      class={`city ${lit} ${notable ? "notable" : ""} ${route && route.moves.length <= NEAR ? "nearby" : ""}`}
      {...asButton(
        city,
        tabStop,
        (event) => controller.clickCity(id, event),
        (over) => controller.hover(over ? id : ""),
      )}
      aria-label={[name(id), ...facts(view, city), cost, outlook(controller, id), oddsInWords(controller, id)]
        .filter(Boolean)
        .join(". ")}
    >
      <rect class="reach-of" x="-34" y="-32" width="68" height="66" rx="14" />
      <circle class="halo" r="14" />
      {stake && <Target kind={stake.kind} radius={safe ? 19 : stake.kind === "maybe" ? 13 : 15} />}
      {holder && (
        <g transform={`translate(${safe ? -5 : -2})`}>
          <Held by={`s0-${holder.seat}`} />
        </g>
      )}
      <CityFace board={view} city={city} />
      {coming && <circle class={coming} r="12" />}
      {stake && (
        <text class={`s0-stake s0-${city.side}`} y="4">
          {stake.kind === "maybe" ? "?" : stake.number}
        </text>
      )}
      <Heaps agents={view.agents[id]} cubes={view.cubes[id]} />
      <CityOdds controller={controller} city={id} y={signsOf(view, id).length ? 40 : 28} />
      {gained > 0 && <Gained number={gained} x={26} y={-29} />}
    </g>
  );
}
