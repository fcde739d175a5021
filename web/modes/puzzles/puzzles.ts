// A game's puzzles, and this browser's tries at them.

import { preference } from "../../app/memory";
import { go } from "../../app/router";
import { get, open, remove } from "../../net/api";
import type { PuzzleData } from "../../net/generated/server";
import { complainOf } from "../../ui/toasts";
import { puzzleMarks } from "../progress";

export type Puzzle = PuzzleData & { number: number };

/** Each try has a table of its own, and the next try deletes it. */
export const latestTry = preference("puzzle-try", { table: "", puzzle: "", hints: 0, solution: false });

const lists = new Map<string, Puzzle[]>();

export async function puzzlesOf(game: string) {
  const list =
    lists.get(game) ?? (await get<PuzzleData[]>(`puzzles?game=${game}`)).map((each, n) => ({ ...each, number: n + 1 }));
  lists.set(game, list);
  return list;
}

/** The first that is still open after this number, or else before it. */
export function nextOpen(game: string, puzzles: Puzzle[], after = 0) {
  const open = puzzles.filter((each) => !puzzleMarks.of(game)[each.id]);
  return open.find((each) => each.number > after) ?? open.find((each) => each.number !== after);
}

export async function begin(game: string, puzzle: string, solution = false) {
  const earlier = latestTry.value;
  try {
    const table = await open("puzzles", JSON.stringify({ game, id: puzzle }));
    latestTry.value = { table, puzzle, solution, hints: earlier.puzzle === puzzle ? earlier.hints : 0 };
    if (solution && !puzzleMarks.of(game)[puzzle]) puzzleMarks.set(game, puzzle, "seen");
    if (location.pathname.endsWith(`/${earlier.table}`) && earlier.table) history.replaceState(null, "", table);
    go(table);
    if (earlier.table && earlier.table !== table) remove(earlier.table).catch(() => {}); // it may be gone already
  } catch (error) {
    complainOf(error);
  }
}
