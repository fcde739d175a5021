import { expect, test } from "vitest";
import { EMPTY_TRAY, keptIn, settle, type Tray, toggled } from "./tray";

const faces = (tray: Tray) => tray.map((die) => die?.face ?? "-").join(" ");
const ROLL = ["plane", "vaccine", "food", "power", "power", "water"];
const rolled = settle(EMPTY_TRAY, ROLL, ROLL, 1);

test("kept dice stay in their places through a reroll, and the new ones take the others", () => {
  const tray = toggled(rolled, keptIn(rolled, []), 3);
  const thrown = ["plane", "power", "water", "water"];
  const after = settle(tray, ["plane", "power", "power", "power", "water", "water"], thrown, 2);
  expect(faces(after)).toBe("plane power water power power water");
  expect(after.map((die) => die?.thrownAt)).toEqual([2, 2, 2, 1, 1, 2]);
  expect(keptIn(after, [])).toEqual([false, true, false, true, true, false]);
});

test("a spent die leaves a gap, and of two alike the one that was let go is spent", () => {
  const tray = toggled(rolled, keptIn(rolled, ["power", "power"]), 3);
  expect(keptIn(tray, ["power", "power"])).toEqual([false, false, false, false, true, false]);
  expect(faces(settle(tray, ["plane", "food", "power", "water"], [], 2))).toBe("plane - food - power water");
});

test("the guide's suggestion stays with the die that had it", () => {
  const after = settle(rolled, ["power", "power", "water", "water"], ["water"], 2);
  expect(faces(after)).toBe("water - - power power water");
  expect(keptIn(after, ["water"])).toEqual([false, false, false, false, false, true]);
});
