// One city on the map: its station, its cubes, its name, and where its cards are.

import { listed, name, seatNames, t } from "../../../app/words";
import { AtRisk, CubePile, Gained, Glow, Held } from "../../../map/pieces/pieces";
import { asButton } from "../../../map/world";
import type { Route } from "../../../net/generated/classic";
import type { ClassicController } from "../controller";
import { Cordon, Marker, Padlock, PatientZero, SHAPES, Spot, Station } from "../pieces";
import { type City, DISEASES } from "./geography";
import { CityOdds, oddsInWords } from "./odds";

const LONGEST_LINE = 14;
const FULL = 3;
const NEAR = 2; // actions

/** By how many colours a city has: the scale of its piles, and where each stands. From three on there are two rows. */
// prettier-ignore
const SPREADS: [number, number[][]][] = [
  [1, []],
  [1.14, [[0, -7]]],
  [0.8, [[-13, -7], [13, -7]]],
  [0.64, [[-12, -7], [7, -7], [-2, -27]]],
  [0.62, [[-12, -7], [7, -7], [-12, -26], [7, -26]]],
  [0.52, [[-10, -7], [6, -7], [-17, -24], [-1, -24], [15, -24]]],
];

/** Where a city's tokens lie, beside its cubes. */
// prettier-ignore
const CORNERS = [[-25, -29], [24, -37], [-14, -45], [8, -49]];

function lines(label: string) {
  const words = label.split(" ");
  if (label.length <= LONGEST_LINE || words.length === 1) return [label];
  return [words.slice(0, -1).join(" "), words[words.length - 1]];
}

/** What the infection step of this turn holds for the city, or "". */
export function outlook({ guide }: ClassicController, city: string) {
  const [next, atRisk] = [guide.next.includes(city), guide.at_risk.includes(city)];
  return next || atRisk ? t("classic-outlook", { fate: next ? (atRisk ? "outbreak" : "next") : "risk" }) : "";
}

/** What the expansions' tokens on the city mean. */
export function facts({ view, guide }: ClassicController, city: string) {
  const strength = view.quarantines?.[city];
  return [
    strength && t("classic-in-quarantine", { strength }),
    view.patient_zero === city && t("classic-patient-here"),
    guide.modifiers?.pinning.includes(city) && t("classic-pins-pawns"),
  ].filter((fact) => typeof fact === "string");
}

function spoken(controller: ClassicController, id: string, route: Route | undefined) {
  const { view } = controller;
  const seats = view.players.filter((player) => player.city === id).map((player) => player.seat);
  const cubes = Object.entries(view.cubes[id] ?? {}).map(([colour, number]) => t("classic-cubes", { colour, number }));
  const cost = route && t(route.card ? "classic-cost-with-card" : "classic-cost", { actions: route.moves.length });
  return [
    name(id),
    controller.picking?.cities?.includes(id) && t("classic-can-be-chosen"),
    listed(cubes),
    view.stations.includes(id) && t("classic-station"),
    ...facts(controller, id),
    seatNames(seats),
    cost,
    outlook(controller, id),
    oddsInWords(controller, id),
  ]
    .filter(Boolean)
    .join(". ");
}

/** They lie under all the cities. */
export function Dangers({ controller, cities }: { controller: ClassicController; cities: City[] }) {
  return cities.map(({ id, x, y }) => {
    const [colour, most] = Object.entries(controller.view.cubes[id] ?? {}).sort(([, a], [, b]) => b - a)[0] ?? ["", 0];
    const atRisk = controller.guide.at_risk.includes(id);
    // A card in the discards comes up only after an epidemic.
    const pressing = atRisk && !controller.view.infection_discard.includes(id);
    return (
      most > 1 && (
        <g key={id} transform={`translate(${x} ${y})`}>
          <Glow of={pressing ? "danger" : colour} radius={pressing ? 70 : most === FULL ? 50 : 28} />
          {atRisk && <AtRisk pressing={pressing} />}
        </g>
      )
    );
  });
}

function Piles({ controller, city: { id, colour } }: { controller: ClassicController; city: City }) {
  const { view, picking } = controller;
  const cubes = view.cubes[id] ?? {};
  const colours = [colour, ...DISEASES.filter((each) => each !== colour)].filter((each) => cubes[each]);
  const [scale, places] = SPREADS[colours.length];
  const here = controller.whereIs(view.turn);
  const treatable = picking ? [] : controller.moves("treat").filter(({ args }) => (args[1] ?? here) === id);
  return colours.map((each, place) => (
    <g
      key={each}
      class={`stack ${treatable.some((move) => move.args[0] === each) ? "treatable" : ""}`}
      data-colour={each}
      transform={`translate(${places[place]}) scale(${scale})`}
    >
      <CubePile kind={each} sign={SHAPES[each]} number={cubes[each]} />
    </g>
  ));
}

export function CitySpot({
  controller,
  city,
  tabStop,
  gained,
}: {
  controller: ClassicController;
  city: City;
  tabStop: boolean;
  gained: number;
}) {
  const { id, colour } = city;
  const { view, picking, guide } = controller;
  const route = picking ? undefined : controller.routes[id]?.[0];
  const lit = picking?.cities?.includes(id) ? "offered" : route ? (route.card ? "by-card" : "by-land") : "";
  const holder = controller.holderOf(id);
  const infected = Object.keys(view.cubes[id] ?? {}).length > 0;
  const notable =
    infected ||
    view.quarantines?.[id] ||
    view.stations.includes(id) ||
    view.players.some((player) => player.city === id);
  const coming = guide.next.includes(id) ? "drawn-next" : guide.in_reach.includes(id) && "in-reach";
  const strength = view.quarantines?.[id];
  const tokens = [
    strength && <Marker key={strength} strength={strength} />,
    view.patient_zero === id && <PatientZero />,
    guide.modifiers?.pinning.includes(id) && <Padlock />,
    infected && gained > 0 && <Gained number={gained} x={0} y={3} />,
  ].filter(Boolean);
  const label = lines(name(id));
  const click = (event: Event) => {
    const stack = (event.target as Element).closest(".stack");
    controller.clickCity(id, event, stack?.getAttribute("data-colour") ?? undefined);
  };
  return (
    <g
      class={`city ${colour} ${lit} ${notable ? "notable" : ""} ${route && route.moves.length <= NEAR ? "nearby" : ""}`}
      {...asButton(city, tabStop, click, (over) => controller.hover(over ? id : ""))}
      aria-label={spoken(controller, id, route)}
    >
      <rect class="reach-of" x="-32" y="-32" width="64" height="58" rx="14" />
      <circle class="halo" r="12" />
      {strength && <Cordon strength={strength} />}
      {holder && <Held by={holder.role} />}
      {coming && <circle class={coming} r="10.5" />}
      <Spot colour={colour} hollow={view.infection_discard.includes(id)} />
      {view.stations.includes(id) && <Station />}
      <Piles controller={controller} city={city} />
      {tokens.map((token, n) => (
        <g transform={`translate(${CORNERS[n]})`}>{token}</g>
      ))}
      {label.map((line, n) => (
        <text class="label" y={22 + n * 11.5}>
          {line}
        </text>
      ))}
      <CityOdds controller={controller} city={id} y={14 + label.length * 11.5} />
    </g>
  );
}
