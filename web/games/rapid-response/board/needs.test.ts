import { expect, test } from "vitest";
import { isCovered, needsOf, offsetOf, stillToMake } from "./needs";

const BOARD = {
  ring: ["london", "paris", "essen", "cairo", "delhi", "tokyo"],
  plane: "london",
  cities: ["essen", "paris"],
  needs: { paris: { food: 2, water: 1 }, essen: { food: 2 } },
  urgent: {},
};

const aboard = (needs: { aboard: boolean }[]) => needs.map((need) => need.aboard);

test("a crate counts towards one city, the nearer", () => {
  const { paris, essen } = needsOf({ ...BOARD, cargo: { food: 3, water: 1 }, ready: ["essen", "paris"] });
  expect([aboard(paris), aboard(essen)]).toEqual([
    [true, true, true],
    [true, false],
  ]);
  expect([isCovered(paris), isCovered(essen)]).toEqual([true, false]);
});

test("a city that can be supplied now comes before a nearer one that cannot", () => {
  const { paris, essen } = needsOf({ ...BOARD, cargo: { food: 2 }, ready: ["essen"] });
  expect([aboard(paris), aboard(essen)]).toEqual([
    [false, false, false],
    [true, true],
  ]);
});

test("an Urgent Delivery is served before the card under it", () => {
  const { essen } = needsOf({ ...BOARD, urgent: { essen: ["urgent-food"] }, cargo: { food: 2 }, ready: ["essen"] });
  expect(aboard(essen)).toEqual([true, true, false]);
  expect(isCovered(essen)).toBe(true);
});

test("what is still to make is every city's needs, less the hold", () => {
  const view = { ...BOARD, urgent: { essen: ["urgent-power"] }, cargo: { food: 1, water: 2 }, ready: [] };
  expect(stillToMake(view)).toEqual({ food: 3, power: 1 });
});

test("a city lies on the side of the shorter way", () => {
  expect(BOARD.ring.map((city) => offsetOf(BOARD, city))).toEqual([0, 1, 2, 3, -2, -1]);
});
