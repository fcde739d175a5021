// One city on the map: its station, its cubes, its name, and what it costs to go there.

import { listed, name, seatNames, t } from "../../../app/words";
import { asButton } from "../../../map/world";
import type { RouteData as Route } from "../../../net/generated/classic";
import type { ClassicController } from "../controller";
import { CUBE_SIZE, Cube, Spot, STATION } from "../pieces";
import type { City } from "./geography";
import { COLOURS } from "./geography";
import { CityOdds, oddsInWords } from "./odds";

const LONGEST_LINE = 14;
const PITCH = CUBE_SIZE + 0.6;
const ASIDE = 26; // from the city to the middle of a stack

/** Where the cubes of a stack of one, two or three lie. */
// prettier-ignore
const HEAPS = [[], [[-0.5, 0]], [[-0.5, 0], [0.5, 0]], [[-0.5, 0.42], [0.5, 0.42], [0, -0.58]]];

function lines(label: string) {
  const words = label.split(" ");
  if (label.length <= LONGEST_LINE || words.length === 1) return [label];
  return [words.slice(0, -1).join(" "), words[words.length - 1]];
}

/** The city's own colour lies to its right and another to its left; further ones make them all smaller. */
function Stack({
  colour,
  number,
  place,
  crowded,
  critical,
  treatable,
}: {
  colour: string;
  number: number;
  place: number;
  crowded: boolean;
  critical: boolean;
  treatable: boolean;
}) {
  const side = place % 2 ? -1 : 1;
  const spot = crowded ? `translate(${side * (place < 2 ? 19 : 32.5)} 0) scale(.5)` : `translate(${side * ASIDE} 0)`;
  return (
    <g
      class={`stack ${colour} ${number === 3 ? "full" : ""} ${critical ? "critical" : ""} ${treatable ? "treatable" : ""}`}
      data-colour={colour}
      transform={spot}
    >
      <circle class="aura" r="18" />
      <g class="heap">
        {HEAPS[number].map(([x, y], n) => (
          <Cube key={n} colour={colour} x={x * side * PITCH} y={y * PITCH} />
        ))}
      </g>
    </g>
  );
}

/** The actions that it takes to get here: on a disc, or on a little card if it takes a card too. */
function Cost({ route }: { route: Route }) {
  return (
    <g class="cost" transform="translate(-10 -10)">
      {route.card ? <rect x="-5" y="-6.5" width="10" height="13" rx="1.5" /> : <circle r="6.3" />}
      <text y="3.7">{route.moves.length}</text>
    </g>
  );
}

/** What the infection step of this turn holds for the city, or "". */
export function outlook({ guide }: ClassicController, city: string) {
  const [next, atRisk] = [guide.next.includes(city), guide.at_risk.includes(city)];
  return next || atRisk ? t("classic-outlook", { fate: next ? (atRisk ? "outbreak" : "next") : "risk" }) : "";
}

function spoken(controller: ClassicController, id: string, route: Route | undefined) {
  const { view } = controller;
  const seats = view.players.filter((player) => player.city === id).map((player) => player.seat);
  const cubes = Object.entries(view.cubes[id] ?? {}).map(([colour, number]) => t("classic-cubes", { colour, number }));
  const cost = route && t(route.card ? "classic-cost-with-card" : "classic-cost", { actions: route.moves.length });
  return [
    name(id),
    listed(cubes),
    view.stations.includes(id) && t("classic-station"),
    seatNames(seats),
    cost,
    outlook(controller, id),
    oddsInWords(controller, id),
  ]
    .filter(Boolean)
    .join(". ");
}

export function CitySpot({
  controller,
  city,
  tabStop,
}: {
  controller: ClassicController;
  city: City;
  tabStop: boolean;
}) {
  const { id, colour } = city;
  const { view } = controller;
  const picking = controller.picking;
  const route = picking ? undefined : controller.routes[id]?.[0];
  const lit = picking
    ? picking.cities?.includes(id)
      ? "offered"
      : ""
    : route
      ? route.card
        ? "by-card"
        : "by-land"
      : "";
  const { next, at_risk } = controller.guide;
  const cubes = view.cubes[id] ?? {};
  const stacks = [colour, ...COLOURS.filter((each) => each !== colour)].filter((each) => cubes[each]);
  const treatable =
    !picking && controller.player(view.turn).city === id ? controller.moves("treat").map((move) => move.args[0]) : [];

  const click = (event: Event) => {
    const stack = (event.target as Element).closest(".stack");
    controller.clickCity(id, event, stack?.getAttribute("data-colour") ?? undefined);
  };
  const hover = (over: boolean) => controller.hover(over ? route : undefined);
  return (
    <g
      class={`city ${colour} ${lit}`}
      {...asButton(city, tabStop, click, hover)}
      aria-label={spoken(controller, id, route)}
    >
      <rect class="reach-of" x="-34" y="-24" width="68" height="52" rx="14" />
      <circle class="halo" r="11.5" />
      {view.stations.includes(id) && <path class="station" d={STATION} />}
      {next.includes(id) && <circle class="drawn-next" r="15" />}
      <Spot colour={colour} />
      {stacks.map((each, place) => (
        <Stack
          key={each}
          colour={each}
          number={cubes[each]}
          place={place}
          crowded={stacks.length > 2}
          critical={each === colour && at_risk.includes(id)}
          treatable={treatable.includes(each)}
        />
      ))}
      {route && <Cost route={route} />}
      {lines(name(id)).map((line, n) => (
        <text class="label" y={24 + n * 11.5}>
          {line}
        </text>
      ))}
      <CityOdds controller={controller} city={id} y={16 + lines(name(id)).length * 11.5} />
    </g>
  );
}
