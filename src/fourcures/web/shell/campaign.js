// One open campaign, as this device takes part in it. Steps are rare, so it asks for news instead of keeping a socket.

import { signal } from "../vendor/bundle.js";
import { withTokens } from "./api.js";
import { pageOf } from "./games.js";
import { keepTokens, tokensOf } from "./memory.js";
import { go } from "./router.js";
import { complainOf, reasonFor } from "./toasts.js";

/** @import { CampaignState, GamePage, Message } from "./types.js" */

const ASKS_EVERY = 2000;

/** A campaign and its tables share their host and their invitation. @param {string} from @param {string} to */
export const carryTokens = (from, to) =>
  keepTokens(
    to,
    tokensOf(from).filter(([kind]) => kind !== "seat"),
  );

/** @template [View=any] */
export class CampaignSession {
  latest = signal(/** @type {CampaignState<View> | null} */ (null));
  trouble = signal(/** @type {Message | null} */ (null));
  page = /** @type {GamePage} */ ({});
  #sending = false;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  get state() {
    return /** @type {CampaignState<View>} */ (this.latest.value);
  }

  /** Returns the function that stops it. */
  watch() {
    this.#refresh();
    const asking = setInterval(() => document.hidden || this.#refresh(), ASKS_EVERY);
    return () => clearInterval(asking);
  }

  /** @param {string} route @param {string} [method] @param {unknown} [body] */
  call(route, method = "GET", body) {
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

  /** @param {CampaignState<View>} state */
  async #adopt(state) {
    this.page = await pageOf(state.game);
    keepTokens(this.id, [["invite", state.invitation]]);
    if (state.version >= (this.latest.peek()?.version ?? 0)) this.latest.value = { ...this.latest.peek(), ...state };
  }

  /** One step at a time, and only from the state that the player saw. @param {object} move @param {string[]} [seats] */
  async play(move, seats) {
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

  /** @param {string | null} table */
  visit(table = this.state.table) {
    if (!table) return;
    carryTokens(this.id, table);
    go(table);
  }
}
