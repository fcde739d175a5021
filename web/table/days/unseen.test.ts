import { expect, test } from "vitest";
import type { Entry } from "../../net/wire";
import { firstUnseen } from "./unseen";

const log = [
  { kind: "deal" },
  { kind: "move", seat: "p1" },
  { kind: "move", seat: "p1", step: true },
  { kind: "move", seat: "p2" },
  { kind: "move", seat: "p1", step: true },
] as Entry[];

test("a player sees all that this browser has not shown, even steps that the table took in their name", () => {
  expect([2, 3, 5, 9].map((seen) => firstUnseen(log, ["p1"], seen))).toEqual([2, 3, 5, 5]);
});

test("on another device it starts after their last move", () => {
  expect(firstUnseen(log, ["p1"], 0)).toBe(2);
  expect(firstUnseen(log.slice(0, 3), ["p2"], 0)).toBe(0);
});
