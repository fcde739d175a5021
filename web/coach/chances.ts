// The chance to win at each moment of a reviewed game. The graph, its caption and the cards all read it from here.

import type { Verdicts } from "../net/generated/server";

export const stretchesOf = (verdicts: Verdicts | null) => verdicts?.turns.flatMap((turn) => turn.stretches) ?? [];

/** After `at` moves of `last`. Where a stretch starts, it is the chance before anything is decided. */
export function chanceAt(verdicts: Verdicts, at: number, last: number) {
  const stretch = stretchesOf(verdicts).findLast(({ start }) => start <= at);
  if (at === last || !stretch) return verdicts.end;
  return at === stretch.start ? stretch.chance : stretch.played;
}

/** The margin of the chance after `at` moves, where it is an estimate. */
export const marginAt = (verdicts: Verdicts, at: number, last: number) =>
  at === last ? null : stretchesOf(verdicts).findLast(({ start }) => start <= at)?.margin;

export const plusOrMinus = (margin?: number | null) => (margin ? `± ${Math.max(1, Math.round(100 * margin))}` : "");
