// What this browser remembers of the daily deals, the puzzles and its latest race. Each is kept by game.

import { sharedPreference } from "../app/memory";
import type { Score } from "../net/generated/server";

/** A day's first try. It has scores once it is over. */
export type Day = { table: string; yours?: Score; bots?: Score };
export type Days = Record<string, Day>;
/** `seen` if the solution was shown, and the puzzle has not been solved without it since. */
export type PuzzleMark = "solved" | "seen";

function byGame<Value>(key: string) {
  const kept = sharedPreference(key, {} as Record<string, Record<string, Value>>);
  return {
    of: (game: string) => kept.value[game] ?? {},
    set(game: string, entry: string, value: Value) {
      kept.value = { ...kept.peek(), [game]: { ...kept.peek()[game], [entry]: value } };
    },
  };
}

export const days = byGame<Day>("daily");
export const puzzleMarks = byGame<PuzzleMark>("puzzles");
/** The race that this browser has a part in, until it is over. */
export const openRace = sharedPreference("race", "");

/** By the player's own calendar, as in 2027-01-31. */
export const today = (now = new Date()) =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);

export const dayBefore = (day: string, number = 1) =>
  new Date(Date.parse(day) - number * 86_400_000).toISOString().slice(0, 10);

/** The days in a row, up to this one, whose first try was played to its end. A day that is still open breaks nothing. */
export function streak(played: Days, day: string) {
  const last = played[day]?.yours ? day : dayBefore(day);
  let length = 0;
  while (played[dayBefore(last, length)]?.yours) length++;
  return length;
}
