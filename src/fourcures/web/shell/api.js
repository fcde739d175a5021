// The HTTP routes. Play itself goes over the socket: see connection.js.

import { forgetTable, keepTokens, tokensOf } from "./memory.js";

/** @import { Message } from "./types.js" */

export class Refused extends Error {
  /** @param {number} status @param {Message} reason */
  constructor(status, reason) {
    super(reason.key);
    this.status = status;
    this.reason = reason;
  }
}

/** @type {Message} */
const UNREACHABLE = { key: "server-unreachable", args: {} };

/** @param {string} path @param {RequestInit} [init] */
async function call(path, init) {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Refused(0, UNREACHABLE);
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw new Refused(response.status, body?.message ?? UNREACHABLE);
}

/** @param {string} token */
const bearing = (token) => ({ headers: { Authorization: `Bearer ${token}` } });

/** @param {string} path @param {string} [token] */
export const get = async (path, token) => (await call(path, token ? bearing(token) : {})).json();

/** @param {string} path @param {BodyInit} body */
export const post = async (path, body) => (await call(path, { method: "POST", body })).json();

/** @param {string} table @param {string} path */
const asHost = (table, path, method = "GET") => withTokens(["host"], table, path, method);

/** One of a table's own routes, with whichever token allows it. @param {string} table @param {string} route */
export const asMember = (table, route) =>
  withTokens(["seat", "host", "invite"], table, `tables/${table}/${route}`, "GET");

/** A browser can hold tokens that no longer work, so this tries each. @param {string[]} kinds @param {string} table @param {string} path @param {string} method @param {string} [body] */
export async function withTokens(kinds, table, path, method, body) {
  for (const [, token] of tokensOf(table).filter(([kind]) => kinds.includes(kind))) {
    try {
      return await call(path, { method, body, ...bearing(token) });
    } catch (error) {
      if (!(error instanceof Refused) || ![401, 403].includes(error.status)) throw error;
    }
  }
  return call(path, { method, body });
}

/** Makes a table, a lobby or a campaign, keeps its tokens, and returns its id. @param {string} path @param {BodyInit} body */
export const open = async (path, body) => keep(await post(path, body));

/** @param {{id: string, host: string, seats?: Record<string, string>}} opened */
export function keep({ id, host, seats = {} }) {
  keepTokens(id, [
    ["host", host],
    ...Object.values(seats).map((token) => /** @type {[string, string]} */ (["seat", token])),
  ]);
  return id;
}

/** @param {string} table */
export const isHost = (table) => tokensOf(table).some(([kind]) => kind === "host");

/** For everyone if this browser is its host, and otherwise for this browser alone. @param {string} table */
export async function remove(table) {
  if (isHost(table)) await asHost(table, `tables/${table}`, "DELETE");
  forgetTable(table);
}

/** A finished game's record. Its seed is kept as text, since a number could lose digits. @param {string} table */
export async function recordOf(table) {
  const text = await (await call(`tables/${table}/record`)).text();
  return JSON.parse(text.replace(/"seed": (\d+)/, '"seed": "$1"'));
}

/** @param {string} table @param {string} game */
export const downloadRecord = async (table, game) =>
  save(await asHost(table, `tables/${table}/record`), `fourcures-${game}-${table.slice(0, 6)}.json`);

/** @param {Response} response @param {string} name */
export async function save(response, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
