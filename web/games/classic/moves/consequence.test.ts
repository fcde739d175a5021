import { expect, test, vi } from "vitest";
import type { Guide, View } from "../../../net/generated/classic";
import { move } from "../../../table/fake-session";
import { waysOf } from "./arguments";
import { consequenceFor } from "./consequence";
import { asking } from "./phrases";

vi.mock("../../../app/words", () => ({
  t: (key: string, args = {}) => `${key}(${Object.values(args)})`,
  name: String,
  seatNames: String,
  seatNamer: { value: String },
}));

const VIEW = {
  turn: "p1",
  cured: [],
  epidemic_city: "cairo",
  samples: { red: 2 },
  hand_limits: { p2: 2 },
  players: [
    { seat: "p1", role: "pilot", city: "paris", hand: [] },
    { seat: "p2", role: "field-operative", city: "paris", hand: ["milan", "essen"] },
    { seat: "p3", role: "medic", city: "lima", hand: [] },
  ],
} as unknown as View;
const GUIDE = {
  cards_for_a_cure: { p2: 5 },
  modifiers: { recipes: { p2: {} }, pinning: ["cairo"] },
} as unknown as Guide;

const moves = (...texts: string[]) => texts.map((text) => move(text));
const forP2 = (...texts: string[]) => consequenceFor(VIEW, GUIDE, "p2", moves(...texts));

test("each pawn's way is followed through flights, conferences and responses", () => {
  const ways = waysOf(
    VIEW,
    moves("p1 fly milan p2", "p1 emergency-conference p2 p3", "p1 emergency-response p1 black"),
  );
  expect(Object.fromEntries(ways)).toEqual({
    p1: ["paris", "milan", "cairo"],
    p2: ["paris", "milan"],
    p3: ["lima", "milan"],
  });
});

test("a passenger is asked once, and told where they would stand and that they could not leave", () => {
  const flight = ["p1 fly milan p2", "p1 fly cairo p2"];
  expect(asking(moves(...flight)).trim()).toBe("classic-asks-fly(cairo)");
  expect(forP2(...flight)).toBe("would-stand(cairo,paris) classic-would-be-pinned()");
});

test("a card that comes or goes is told as the cure's count, and against the player's own hand limit", () => {
  expect(forP2("p1 collect milan p2")).toBe("classic-would-hold(blue,p2,1,5)");
  expect(forP2("p3 sample-delivery london p1 p2")).toBe("classic-would-hold(blue,p2,3,5) would-discard()");
});

test("a new role says what is lost with the old one, and only to its player", () => {
  expect(forP2("p1 new-assignment scientist p2")).toMatch(/^classic-would-become.* classic-would-lose-samples/);
  expect(forP2("p1 new-assignment scientist p3")).toBe("");
});
