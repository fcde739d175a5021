import { expect, test } from "vitest";
import type { Entry } from "../../net/wire";
import { distinctName, formerly } from "./names";

const move: Entry = { kind: "move", seat: "p1", effects: [] };
const handedOn = (seat: string, name: string): Entry => ({
  kind: "note",
  message: { key: "note-seat-taken", args: {} },
  predecessor: { seat, name },
});

test("each move keeps the names of its own time", () => {
  const log = [move, handedOn("p2", "Jan"), move, handedOn("p2", ""), handedOn("p1", "Ola"), move];
  const names = formerly(log).map((each) => each.names);
  expect([names[0], names[2], names[5]]).toEqual([{ p1: "Ola", p2: "Jan" }, { p1: "Ola", p2: "" }, {}]);
});

test("each move keeps the roles of its own time", () => {
  const change = { type: "role-changed", seat: "p1", former: "medic", role: "pilot" };
  const roles = formerly([move, { ...move, effects: [change] }, move]).map((each) => each.roles);
  expect(roles).toEqual([{ p1: "medic" }, { p1: "medic" }, {}]);
});

test("only seats that share a name get their titles too", () => {
  const names = { p1: "Ola", p2: "ola", p3: "Jan", p4: "" };
  expect(Object.keys(names).map((seat) => distinctName(seat, names, "Medic"))).toEqual([
    "Ola (Medic)",
    "ola (Medic)",
    "Jan",
    "Medic",
  ]);
});
