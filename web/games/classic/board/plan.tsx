// A suggested turn: as a numbered list, and drawn on the map with the same numbers.

import { capitalised, name, t } from "../../../app/words";
import type { View } from "../../../net/generated/classic";
import type { MoveData } from "../../../net/generated/server";
import { ATLAS, cityOf, suitOf } from "./geography";

const TRAVEL = ["drive", "direct", "charter", "shuttle", "join", "deploy"];
const NAMING_A_CITY = ["government-grant", "resilient-population"];

const pawnOf = ({ seat, verb, args }: MoveData) => (verb === "deploy" ? seat : (args[1] ?? seat));

function inWords(move: MoveData) {
  const { seat, verb, args } = move;
  if (TRAVEL.includes(verb)) {
    const way = t("classic-leg", { verb, city: args[0] });
    if (verb === "deploy") return t("classic-step-paying", { way, card: args[1] });
    return pawnOf(move) === seat ? way : t("classic-step-dispatched", { way, seat: pawnOf(move) });
  }
  if (verb === "order") return args.map((city) => name(city)).join(", ");
  const thing = verb === "cure" ? suitOf(args[0]) : (args[0] ?? "");
  return t("classic-step", { verb, thing, seat, other: args[1] ?? "" });
}

export function Plan({ moves }: { moves: MoveData[] }) {
  const steps = moves.filter(({ verb }) => verb !== "continue" || moves.length === 1);
  return (
    <ol class="plan">
      {steps.map((move) => (
        <li>{capitalised(inWords(move))}</li>
      ))}
    </ol>
  );
}

/** The legs that the pawns travel, and the numbers of the steps that end in each city. */
export function traced(view: View, moves: MoveData[]) {
  const where = Object.fromEntries(view.players.map(({ seat, city }) => [seat, city]));
  const stops: Map<string, number[]> = new Map();
  let line = "";
  moves.forEach((move, n) => {
    const travels = TRAVEL.includes(move.verb) || move.verb === "airlift";
    const city = travels || NAMING_A_CITY.includes(move.verb) ? move.args[0] : where[move.seat];
    if (travels) {
      line += ATLAS.leg(where[pawnOf(move)], city);
      where[pawnOf(move)] = city;
    }
    if (!["continue", "discard", "order", "forecast", "one-quiet-night"].includes(move.verb))
      stops.set(city, [...(stops.get(city) ?? []), n + 1]);
  });
  return { line, stops };
}

export type Sketches = { sketches: ({ kind: string } & ReturnType<typeof traced>)[] };

/** They lie under the cities. */
export function SketchLines({ sketches }: Sketches) {
  return sketches.map(({ kind, line }) => <path class={`trail sketch ${kind}`} d={line} />);
}

export function SketchStops({ sketches }: Sketches) {
  return sketches.map(({ kind, stops }) =>
    [...stops].map(([city, numbers]) => {
      const [width, { x, y }] = [8 + numbers.length * 10, cityOf(city)];
      return (
        <g
          class={`stop ${kind}`}
          transform={`translate(${x + (kind === "played" ? -14 - width : 12)} ${y - 32})`}
          aria-hidden="true"
        >
          <rect width={width} height="17" rx="8.5" />
          <text x={width / 2} y="13">
            {numbers.join(" ")}
          </text>
        </g>
      );
    }),
  );
}
