import { expect, test } from "vitest";
import type { Effect, View } from "../../net/generated/season0";
import { apply, present } from "./effects";

const BEFORE = { agents: { lima: 2 }, incidents: { lima: 1 }, supply: { agents: 34, tokens: 6 } } as View;

test("agents and incidents are counted by city", () => {
  const effects: Effect[] = [
    { type: "agents-placed", city: "lima", number: 1, now: 3, by: "card" },
    { type: "incident", city: "lima", left: 5 },
  ];
  expect(effects.reduce(apply, BEFORE)).toMatchObject({
    agents: { lima: 3 },
    incidents: { lima: 2 },
    supply: { tokens: 5 },
  });
});

test("an objective's end is good news only if it was completed", () => {
  const styles = ["completed", "failed"].map((status) => present({ type: "objective-ended", number: 1, status }).style);
  expect(styles).toEqual(["good", "bad"]);
});
