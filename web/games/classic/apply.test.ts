import { expect, test } from "vitest";
import type { Effect, View } from "../../net/generated/classic";
import { apply } from "./apply";

const BEFORE = {
  turn: "p1",
  players: [
    { seat: "p1", city: "atlanta", hand: ["lima", "paris"], hand_size: 2 },
    { seat: "p2", city: "atlanta", hand: [], hand_size: 3 },
  ],
  cubes: { lima: { yellow: 1 } },
  supply: { yellow: 23 },
} as View;

const after = (...effects: Effect[]) => effects.reduce(apply, BEFORE);

test("a dispatched flight moves one player's pawn and spends another's card", () => {
  const { players } = after(
    { type: "pawn-moved", pawn: "p2", origin: "atlanta", city: "lima", verb: "direct" },
    { type: "cards-spent", seat: "p1", cards: ["lima"] },
  );
  expect(players).toMatchObject([{ city: "atlanta", hand: ["paris"], hand_size: 1 }, { city: "lima" }]);
});

test("cubes come from the supply and go back to it, and the earlier view stays as it was", () => {
  const cubes = { city: "lima", colour: "yellow" };
  const placed: Effect = { type: "cubes-placed", ...cubes, number: 2, cubes: 3, cause: "epidemic", origin: "lima" };
  expect(after(placed)).toMatchObject({ cubes: { lima: { yellow: 3 } }, supply: { yellow: 21 } });
  const cleared = after(placed, { type: "cubes-treated", seat: "p1", ...cubes, number: 3, cubes: 0 });
  expect([cleared.cubes.lima, cleared.supply.yellow, BEFORE.cubes.lima]).toEqual([{}, 24, { yellow: 1 }]);
});

test("a sample leaves its city but stays out of the supply until it is returned", () => {
  const sampled: Effect = { type: "cube-removed", city: "lima", colour: "yellow", cubes: 0, by: "field-operative" };
  expect(after(sampled)).toMatchObject({ samples: { yellow: 1 }, supply: { yellow: 23 } });
  const returned = after(sampled, { type: "samples-returned", seat: "p1", colour: "yellow", number: 1 });
  expect([returned.samples, returned.supply.yellow]).toEqual([{}, 24]);
});

test("a marker is turned over, and then goes", () => {
  const worn = (strength: number): Effect => ({ type: "marker-changed", city: "lima", strength });
  const placed: Effect = { type: "marker-placed", city: "lima" };
  const sides = [after(placed), after(placed, worn(1)), after(placed, worn(1), worn(0))];
  expect(sides.map((view) => view.quarantines)).toEqual([{ lima: 2 }, { lima: 1 }, {}]);
});
