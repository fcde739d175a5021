// What this browser remembers: preferences, and the tokens of its tables.

import { signal } from "@preact/signals";

const PREFIX = "fourcures.";
const TABLE = "table.";
const TOKEN_KINDS = ["host", "seat", "invite"];
const MOST_TOKENS = 16;

/** Stands in where the browser refuses storage, so that a game still lasts as long as its tab. */
const unsaved = new Map();

function recall(key: string) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

function remember(key: string, value: unknown) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/** A signal that outlives the page. */
export function preference<Value>(key: string, otherwise: Value) {
  const kept = signal<Value>(recall(key) ?? otherwise);
  kept.subscribe((value) => (value !== otherwise || recall(key) !== null) && remember(key, value));
  return kept;
}

export const myName = preference("name", "");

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
  remember(TABLE + table, { tokens: all, visited: Date.now() });
  for (const listener of tokenListeners) listener(table);
}

export function forgetTable(table: string) {
  remember(TABLE + table, null);
  for (const listener of tokenListeners) listener(table);
}

/** The tables that this browser has tokens for, the latest visited first. */
export function knownTables() {
  let keys = [...unsaved.keys()];
  try {
    keys = keys.concat(Object.keys(localStorage).map((key) => key.replace(PREFIX, "")));
  } catch {
    // Without storage there are only the unsaved ones.
  }
  return [...new Set(keys)]
    .filter((key) => key.startsWith(TABLE) && recall(key))
    .sort((one, other) => recall(other).visited - recall(one).visited)
    .map((key) => key.slice(TABLE.length));
}
