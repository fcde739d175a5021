// One open campaign, as this device takes part in it. Steps are rare, so it asks for news instead of keeping a socket.

import { signal } from "@preact/signals";
import { pageOf } from "../app/games";
import { keepTokens, tokensOf } from "../app/memory";
import { go } from "../app/router";
import type { GamePage } from "../app/types";
import { withTokens } from "../net/api";
import type { MessageData } from "../net/generated/server";
import type { CampaignState, Wire } from "../net/wire";
import { complainOf, reasonFor } from "../ui/toasts";

const ASKS_EVERY = 2000;

/** A campaign and its tables share their host and their invitation. */
export const carryTokens = (from: string, to: string) =>
  keepTokens(
    to,
    tokensOf(from).filter(([kind]) => kind !== "seat"),
  );

export class CampaignSession<G extends Wire = Wire> {
  readonly id: string;
  latest = signal<CampaignState<G> | null>(null);
  trouble = signal<MessageData | null>(null);
  page = {} as GamePage<G>;
  #sending = false;

  constructor(id: string) {
    this.id = id;
  }

  get state() {
    return this.latest.value as CampaignState<G>;
  }

  /** Returns the function that stops it. */
  watch() {
    this.#refresh();
    const asking = setInterval(() => document.hidden || this.#refresh(), ASKS_EVERY);
    return () => clearInterval(asking);
  }

  call(route: string, method: string = "GET", body?: unknown) {
    return withTokens(
      ["host", "invite"],
      this.id,
      `campaigns/${this.id}${route}`,
      method,
      body ? JSON.stringify(body) : undefined,
    );
  }

  async #refresh() {
    try {
      const known = this.latest.peek();
      const state = await (await this.call(known ? `?since=${known.version}` : "")).json();
      if (state.view) await this.#adopt(state);
      this.trouble.value = null;
    } catch (error) {
      this.trouble.value = reasonFor(error);
    }
  }

  async #adopt(state: CampaignState<G>) {
    this.page = await pageOf<G>(state.game);
    keepTokens(this.id, [["invite", state.invitation]]);
    if (state.version >= (this.latest.peek()?.version ?? 0)) this.latest.value = { ...this.latest.peek(), ...state };
  }

  /** One step at a time, and only from the state that the player saw. */
  async play(move: object, seats?: string[]) {
    if (this.#sending) return false;
    this.#sending = true;
    try {
      const state = await (await this.call("/moves", "POST", { version: this.state.version, move, seats })).json();
      if (state.seat) keepTokens(state.table, [["seat", state.seat]]);
      await this.#adopt(state);
      return true;
    } catch (error) {
      complainOf(error);
      await this.#refresh();
      return false;
    } finally {
      this.#sending = false;
    }
  }

  visit(table: string | null = this.state.table) {
    if (!table) return;
    carryTokens(this.id, table);
    go(table);
  }
}
