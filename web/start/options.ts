// Which values a game's options can have together, from what the server says of them.

import { preference } from "../app/memory";
import type { GamePage } from "../app/types";
import { sentence } from "../app/words";
import type { ListedGame, OptionData } from "../net/generated/server";
import type { Options } from "../net/wire";

export const RANDOM = "random";
const LATER = "later";

/** What a seat can have in place of a choice. The first is the default. */
export const unchosen = (option: OptionData) => (option.later ? [LATER, RANDOM] : [RANDOM]);

export const seatsFor = (players: unknown) => Array.from({ length: Number(players) }, (_, n) => `p${n + 1}`);

export const defaults = (kind: ListedGame): Options =>
  Object.fromEntries(kind.options.map((option) => [option.name, option.later ? LATER : option.default]));

/** The value of an option that is a list. A table leaves an empty one out. */
export const listOf = (value: unknown) => (Array.isArray(value) ? (value as string[]) : []);

const holds = (options: Options, option: string, choice: unknown) => [options[option]].flat().includes(choice);

/** Why the rules forbid these options together, or "". */
export function whyNot(kind: ListedGame, options: Options) {
  const found = kind.conflicts.find(({ between }) =>
    between.every(({ option, choice }) => holds(options, option, choice)),
  );
  return found ? sentence(found.reason) : "";
}

export function allowed(option: OptionData, options: Options): unknown[] {
  if (option.kind === "seat") return seatsFor(options.players);
  const narrowed = Object.entries(option.narrowed ?? {}).map(([other, lists]) => lists[String(options[other])]);
  return option.choices.filter(
    (choice) =>
      narrowed.every((list) => list?.includes(String(choice)) ?? true) &&
      Object.entries(option.needs?.[String(choice)] ?? {}).every(([other, needed]) => holds(options, other, needed)),
  );
}

export function eachSeats(option: OptionData, options: Options): string[] {
  const value = options[option.name];
  const possible = [...unchosen(option), ...allowed(option, options)];
  return seatsFor(options.players)
    .map((_, n) => (Array.isArray(value) ? value[n] : value))
    .map((choice) => (possible.includes(choice) ? choice : possible[0]));
}

/** Whether the player has given a file in place of one of the choices. */
export const isOwn = (option: OptionData, options: Options) =>
  Boolean(option.or_file) && options[option.name] instanceof Object;

/** The options with any choice put back to its default that another has made impossible. */
export function consistent(kind: ListedGame, options: Options) {
  const result = { ...options };
  for (const option of kind.options) {
    if (option.kind === "one-each") {
      const chosen = eachSeats(option, result);
      result[option.name] = unchosen(option).find((word) => chosen.every((each) => each === word)) ?? chosen;
    } else if (option.kind === "some-of") {
      result[option.name] = option.choices.filter((choice) => holds(result, option.name, choice));
    } else if (
      option.kind !== "file" &&
      !isOwn(option, result) &&
      !allowed(option, result).includes(result[option.name])
    ) {
      result[option.name] = option.default;
    }
  }
  return result;
}

/** The options that this player has ever set, each as `GAME.OPTION`. */
const chosenBefore = preference("chosen-options", [] as string[]);

export function noteChosen(kind: ListedGame, option: string) {
  chosenBefore.value = [...new Set([...chosenBefore.value, `${kind.id}.${option}`])];
}

/** What the game suggests for a lobby after a change. It never overrides the player's own choice. */
export function proposals(kind: ListedGame, page: GamePage, options: Options, changed: string): Options {
  const proposed = Object.entries(page.proposed(options, changed));
  return Object.fromEntries(proposed.filter(([option]) => !chosenBefore.value.includes(`${kind.id}.${option}`)));
}
