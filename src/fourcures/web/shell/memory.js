// What this browser remembers: preferences, and the tokens of its tables.

import { signal } from "../vendor/bundle.js";

const PREFIX = "fourcures.";
const TABLE = "table.";
const TOKEN_KINDS = ["host", "seat", "invite"];
const MOST_TOKENS = 16;

/** Stands in where the browser refuses storage, so that a game still lasts as long as its tab. */
const unsaved = new Map();

/** @param {string} key */
function recall(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * A signal that outlives the page.
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 */
export function preference(key, otherwise) {
  const kept = signal(/** @type {Value} */ (recall(key) ?? otherwise));
  kept.subscribe((value) => (value !== otherwise || recall(key) !== null) && remember(key, value));
  return kept;
}

export const myName = preference("name", "");

/** @typedef {[kind: string, token: string]} Token */

/** @param {string} table @returns {Token[]} */
export function tokensOf(table) {
  return recall(TABLE + table)?.tokens ?? [];
}

/**
 * Adds to a table's tokens. None is ever replaced, so a bad link cannot cost anyone their seat.
 * @param {string} table
 * @param {Token[]} tokens
 */
export function keepTokens(table, tokens) {
  const added = tokens.filter(([kind, token]) => TOKEN_KINDS.includes(kind) && /^[\w-]{1,64}$/.test(token));
  const all = [...new Map([...tokensOf(table), ...added].map((each) => [each[1], each])).values()];
  if (all.length > MOST_TOKENS) all.splice(MOST_TOKENS / 2, all.length - MOST_TOKENS);
  if (all.length) remember(TABLE + table, { tokens: all, visited: Date.now() });
}

/** @param {string} table */
export function forgetTable(table) {
  remember(TABLE + table, null);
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
