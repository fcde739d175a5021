// Which part of a table's log a returning player has yet to see.

import type { Entry } from "../../net/wire";

/** `seen` is how much this browser has shown. If they have since played on another device, it starts after that. */
export function firstUnseen(log: Entry[], seats: string[], seen: number) {
  const lastOwn = log.findLastIndex((entry) => entry.kind === "move" && !entry.step && seats.includes(entry.seat));
  return Math.max(Math.min(seen, log.length), lastOwn + 1);
}
