// The HTTP routes. Play itself goes over the socket: see connection.ts.

import { forgetTable, keepTokens, ownersKey, tokensOf } from "../app/memory";
import { ROOT } from "./addresses";
import type { MessageData, Opened, OpenedCampaign, Refused as RefusedBody } from "./generated/server";

export class Refused extends Error {
  readonly status: number;
  readonly reason: MessageData;

  constructor(status: number, reason: MessageData) {
    super(reason.key);
    this.status = status;
    this.reason = reason;
  }
}

const UNREACHABLE: MessageData = { key: "server-unreachable", args: {} };

async function call(path: string, init?: RequestInit) {
  const response = await fetch(`${ROOT}api/${path}`, init).catch(() => {
    throw new Refused(0, UNREACHABLE);
  });
  if (response.ok) return response;
  const body: RefusedBody | null = await response.json().catch(() => null);
  throw new Refused(response.status, body?.message ?? UNREACHABLE);
}

const bearing = (token: string) => ({ headers: { Authorization: `Bearer ${token}` } });

export const get = async <Answer>(path: string, token?: string): Promise<Answer> =>
  (await call(path, token ? bearing(token) : {})).json();

let posting: { path: string; body: BodyInit; answer: Promise<unknown> } | null = null;

/** The same request again, while the first is under way, gets the first one's answer: two presses make one table. */
export function post<Answer>(path: string, body: BodyInit) {
  if (posting?.path !== path || posting.body !== body) {
    const answer = call(path, { method: "POST", body, ...(ownersKey.peek() && bearing(ownersKey.peek())) })
      .then((response) => response.json())
      .finally(() => {
        if (posting?.answer === answer) posting = null;
      });
    posting = { path, body, answer };
  }
  return posting.answer as Promise<Answer>;
}

const asHost = (table: string, path: string, method = "GET") => withTokens(["host"], table, path, method);

/** One of a table's own routes, with whichever token allows it. */
export const asMember = async <Answer>(table: string, route: string): Promise<Answer> =>
  (await withTokens(["seat", "host", "invite"], table, `tables/${table}/${route}`, "GET")).json();

/** A browser can hold tokens that no longer work, so this tries each. */
export async function withTokens(
  kinds: string[],
  table: string,
  path: string,
  method: string,
  body?: string,
  headers = {},
) {
  for (const [, token] of tokensOf(table).filter(([kind]) => kinds.includes(kind))) {
    try {
      return await call(path, { method, body, headers: { ...headers, ...bearing(token).headers } });
    } catch (error) {
      if (!(error instanceof Refused) || ![401, 403].includes(error.status)) throw error;
    }
  }
  return call(path, { method, body, headers });
}

/** Makes a table, a lobby or a campaign, keeps its tokens, and returns its id. */
export const open = async (path: string, body: BodyInit) => keep(await post(path, body));

export function keep({ id, host, seats = {} }: OpenedCampaign & Partial<Opened>) {
  keepTokens(id, [["host", host], ...Object.values(seats).map((token) => ["seat", token] as [string, string])]);
  return id;
}

export const isHost = (table: string) => tokensOf(table).some(([kind]) => kind === "host");

/** For everyone if this browser is its host, and otherwise for this browser alone. */
export async function remove(table: string) {
  if (isHost(table)) await asHost(table, `tables/${table}`, "DELETE");
  forgetTable(table);
}

/** What the page reads of a game's record. The rest is passed on as it is. */
export interface GameRecord {
  game: string;
  position: { players: unknown[] };
  moves: string[];
}

/** A finished game's record. Its seed is kept as text, since a number could lose digits. */
export async function recordOf(table: string): Promise<GameRecord> {
  const text = await (await call(`tables/${table}/record`)).text();
  return JSON.parse(text.replace(/"seed": (\d+)/, '"seed": "$1"'));
}

export const downloadRecord = async (table: string, game: string) =>
  save(await asHost(table, `tables/${table}/record`), `fourcures-${game}-${table.slice(0, 6)}.json`);

export async function save(response: Response, name: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
