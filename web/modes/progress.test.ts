import { expect, test } from "vitest";
import { dayBefore, streak, today } from "./progress";

const over = (won: boolean) => ({ table: "", yours: { won, turns: 12, cures: 2, outbreaks: 8 } });

test("a day is the player's own, from midnight to midnight", () => {
  expect(today(new Date(2027, 0, 31, 0, 0, 1))).toBe("2027-01-31");
  expect(today(new Date(2027, 0, 31, 23, 59, 59))).toBe("2027-01-31");
});

test("the day before crosses years, leap days and changes of the clocks", () => {
  expect(["2027-01-01", "2028-03-01", "2027-03-29"].map((day) => dayBefore(day))).toEqual([
    "2026-12-31",
    "2028-02-29",
    "2027-03-28",
  ]);
});

test("a streak counts finished days, won or lost, and lasts until a whole day is missed", () => {
  const played = { "2026-12-29": over(true), "2026-12-31": over(false), "2027-01-01": over(true) };
  expect(streak(played, "2027-01-01")).toBe(2);
  expect(streak({ ...played, "2027-01-02": { table: "begun" } }, "2027-01-02")).toBe(2);
  expect(streak(played, "2027-01-03")).toBe(0);
});
