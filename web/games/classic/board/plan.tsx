// A suggested turn: as a numbered list, and drawn on the map with the same numbers.

import { capitalised } from "../../../app/words";
import type { MoveData, View } from "../../../net/generated/classic";
import { argumentsOf, waysOf } from "../moves/arguments";
import { step } from "../moves/phrases";
import { ATLAS, cityOf, isCity } from "./geography";

/** The actions that happen where the player stands, and name no city. */
const ON_THE_SPOT = [
  ...["treat", "build", "give", "take", "cure", "store"],
  ...["quarantine", "recover", "sample", "relay", "collect", "exchange", "reassign"],
];

export function Plan({ moves }: { moves: MoveData[] }) {
  const steps = moves.filter(({ verb }) => verb !== "continue" || moves.length === 1);
  return (
    <ol class="plan">
      {steps.map((move) => (
        <li>{capitalised(step(move))}</li>
      ))}
    </ol>
  );
}

/** The legs that the pawns travel, and the numbers of the steps that end in each city. */
export function traced(view: View, moves: MoveData[]) {
  const stops: Map<string, number[]> = new Map();
  moves.forEach((move, n) => {
    const { city, infection, pawn, host } = argumentsOf(move);
    const seat = host ?? pawn ?? (ON_THE_SPOT.includes(move.verb) ? move.seat : "");
    const standing =
      waysOf(view, moves.slice(0, n + 1))
        .get(seat)
        ?.at(-1) ?? view.players.find((each) => each.seat === seat)?.city;
    const place = city ?? infection ?? standing ?? "";
    if (isCity(place)) stops.set(place, [...(stops.get(place) ?? []), n + 1]);
  });
  const line = [...waysOf(view, moves).values()].map((way) => ATLAS.trail(way)).join("");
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
