import { expect, test } from "vitest";
import { chanceAt } from "./chances";

test("a moment has one chance: the bot's where a stretch starts, and the players' inside it", () => {
  const stretches = [
    { start: 0, chance: 0.85, played: 0.64, better: null },
    { start: 3, chance: 0.69, played: 0.48, better: null },
  ];
  const turn = { seat: "p1", start: 0, chance: 0.85, decisions: -0.42, luck: 0.03, better: null, stretches };
  const verdicts = { turns: [turn], end: 0.46, costliest: [] };
  expect([0, 1, 2, 3, 4, 5].map((at) => chanceAt(verdicts, at, 5))).toEqual([0.85, 0.64, 0.64, 0.69, 0.48, 0.46]);
});
