// What to call a seat: now, and at an earlier place in the log.

import type { Entry } from "../../net/wire";

export type Names = Record<string, string>;

/** For each place in the log, the names that seats had there and have since lost. */
export function formerNames(log: Entry[]) {
  const found: Names[] = [];
  let names: Names = {};
  for (let place = log.length - 1; place >= 0; place--) {
    const entry = log[place];
    if (entry.kind === "note" && entry.predecessor)
      names = { ...names, [entry.predecessor.seat]: entry.predecessor.name };
    found[place] = names;
  }
  return found;
}

/** A name that two seats share gets the seat's title, so that nobody seems to give a card to herself. */
export function distinctName(seat: string, names: Names, title: string) {
  const alike = (other: string) => other !== seat && names[other].toLowerCase() === names[seat].toLowerCase();
  if (!names[seat]) return title;
  return Object.keys(names).some(alike) ? `${names[seat]} (${title})` : names[seat];
}
