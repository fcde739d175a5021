// What this browser remembers: preferences, and the tokens of its tables.

import { signal } from "@preact/signals";
import { recall, remember, storedKeys, watchKey } from "./storage";

const TABLE = "table.";
const TOKEN_KINDS = ["host", "seat", "invite"];
const MOST_TOKENS = 16;

/** A signal that outlives the page. */
export function preference<Value>(key: string, otherwise: Value) {
  const kept = signal<Value>(recall(key) ?? otherwise);
  kept.subscribe((value) => (value !== otherwise || recall(key) !== null) && remember(key, value));
  return kept;
}

/** One that follows changes in other tabs, so that a tab left open cannot overwrite them. */
export function sharedPreference<Value>(key: string, otherwise: Value) {
  const kept = preference(key, otherwise);
  watchKey(key, () => (kept.value = recall(key) ?? otherwise));
  return kept;
}

export const myName = preference("name", "");
/** With it, this browser can start games on a server where only the owner may. */
export const ownersKey = preference("owner", "");
/** The preference for notifications. They are allowed for one address, so it does not move to another. */
export const PUSH = "push";

export type Token = [kind: string, token: string];

/** Hears of each table whose tokens are kept or forgotten. */
export const tokenListeners = new Set<(table: string) => void>();

export function tokensOf(table: string): Token[] {
  return recall(TABLE + table)?.tokens ?? [];
}

/** Adds to a table's tokens. None is ever replaced, so a bad link cannot cost anyone their seat. */
export function keepTokens(table: string, tokens: Token[]) {
  const added = tokens.filter(([kind, token]) => TOKEN_KINDS.includes(kind) && /^[\w-]{1,64}$/.test(token));
  const all = [...new Map([...tokensOf(table), ...added].map((each) => [each[1], each])).values()];
  if (all.length > MOST_TOKENS) all.splice(MOST_TOKENS / 2, all.length - MOST_TOKENS);
  if (!all.length) return;
  remember(TABLE + table, { ...recall(TABLE + table), tokens: all, visited: Date.now() });
  for (const listener of tokenListeners) listener(table);
}

export function forgetTable(table: string) {
  remember(TABLE + table, null);
  for (const listener of tokenListeners) listener(table);
}

/** The tables that this browser has tokens for, the latest visited first. */
export function knownTables() {
  return storedKeys()
    .filter((key) => key.startsWith(TABLE) && recall(key))
    .sort((one, other) => recall(other).visited - recall(one).visited)
    .map((key) => key.slice(TABLE.length));
}

/** How much of a game over days this browser has shown. */
export const seenOf = (table: string): { entries: number; end: boolean } =>
  recall(TABLE + table)?.seen ?? { entries: 0, end: false };

export function noteSeen(table: string, entries: number, end: boolean) {
  if (recall(TABLE + table)) remember(TABLE + table, { ...recall(TABLE + table), seen: { entries, end } });
}

/** Takes in what the server's former address remembered, and replaces nothing. Returns whether any token was new. */
export function adopt(memory: object) {
  const count = () => knownTables().flatMap(tokensOf).length;
  const before = count();
  for (const [key, value] of Object.entries(memory)) {
    const table = key.startsWith(TABLE) && key.slice(TABLE.length);
    if (table && recall(key)) {
      keepTokens(table, value.tokens);
      if (value.seen) noteSeen(table, value.seen.entries, value.seen.end);
    } else if (key !== PUSH && !recall(key)) remember(key, value);
  }
  return count() > before;
}
