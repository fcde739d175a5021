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
