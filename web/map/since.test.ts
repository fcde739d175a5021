import { expect, test } from "vitest";
import type { Entry } from "../net/wire";
import { sinceLastTurn, turnsIn } from "./since";

const began = (seat: string) => ({ type: "turn-began", seat });
const LOG = [
  { kind: "deal", effects: [{ type: "dealt" }, began("p1")] },
  { kind: "move", effects: [{ type: "drew" }, began("p2")] },
  { kind: "move", effects: [{ type: "mistake" }] },
  { kind: "undo" },
  { kind: "move", effects: [{ type: "treated" }, began("p1")] },
] as Entry[];

const seen = (seat: string) => sinceLastTurn(turnsIn(LOG), seat).map((turn) => turn.effects.map(({ type }) => type));

test("a player is shown their last turn and all since, without the deal or what was taken back", () => {
  expect(seen("p1")).toEqual([["drew"], ["treated"], []]);
  expect(seen("p2")).toEqual([["treated"], []]);
});
