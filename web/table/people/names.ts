// What to call a seat: now, and at an earlier place in the log.

import type { Entry } from "../../net/wire";

export type Names = Record<string, string>;

/** The names and roles that seats had at some earlier time, and have since lost. */
export type Former = { names: Names; roles: Names };

export const AS_NOW: Former = { names: {}, roles: {} };

/** For each place in the log. */
export function formerly(log: Entry[]) {
  const found: Former[] = [];
  let { names, roles } = AS_NOW;
  for (let place = log.length - 1; place >= 0; place--) {
    const entry = log[place];
    if (entry.kind === "note" && entry.predecessor)
      names = { ...names, [entry.predecessor.seat]: entry.predecessor.name };
    const change = entry.kind === "move" && entry.effects.find(({ type }) => type === "role-changed");
    if (change && "seat" in change && "former" in change)
      roles = { ...roles, [String(change.seat)]: String(change.former) };
    found[place] = { names, roles };
  }
  return found;
}

/** A name that two seats share gets the seat's title, so that nobody seems to give a card to herself. */
export function distinctName(seat: string, names: Names, title: string) {
  const alike = (other: string) => other !== seat && names[other].toLowerCase() === names[seat].toLowerCase();
  if (!names[seat]) return title;
  return Object.keys(names).some(alike) ? `${names[seat]} (${title})` : names[seat];
}
