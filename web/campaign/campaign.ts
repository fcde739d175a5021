// One open campaign, as this device takes part in it. Steps are rare, so it asks for news instead of keeping a socket.

import { signal } from "@preact/signals";
import { pageOf } from "../app/games";
import { keepTokens, tokensOf } from "../app/memory";
import { go } from "../app/router";
import type { GamePage } from "../app/types";
import { withTokens } from "../net/api";
import type { Assignment, MessageData, SeenHolder, Strength, Versioned } from "../net/generated/server";
import type { CampaignState, StepTaken, Wire } from "../net/wire";
import { isStrength } from "../table/people/strength";
import { complainOf, reasonFor } from "../ui/toasts";

const ASKS_EVERY = 2000; // milliseconds
const MOST_TRIES = 4;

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
  #assigning = Promise.resolve();
  #choosing = signal<Record<number, SeenHolder | Strength>>({});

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

  call(route: string, method = "GET", body?: unknown) {
    const seats = tokensOf(this.id).flatMap(([kind, token]) => (kind === "seat" ? [token] : []));
    const [path, headers] = [`campaigns/${this.id}${route}`, { "Seat-Tokens": seats.join() }];
    return withTokens(["host", "invite"], this.id, path, method, body ? JSON.stringify(body) : undefined, headers);
  }

  async #refresh() {
    try {
      const known = this.latest.peek();
      const state: CampaignState<G> | Versioned = await (
        await this.call(known && !(known.host && known.reach.tunnel) ? `?since=${known.version}` : "")
      ) // a tunnel's address can change
        .json();
      if ("view" in state) await this.#adopt(state);
      this.trouble.value = null;
    } catch (error) {
      this.trouble.value = reasonFor(error);
    }
  }

  async #adopt(state: CampaignState<G>) {
    this.page = await pageOf<G>(state.game);
    keepTokens(this.id, [["invite", state.invitation]]);
    const known = this.latest.peek();
    if (!known || state.version > known.version) this.latest.value = state;
    else if (String(state.reach.urls) !== String(known.reach.urls))
      this.latest.value = { ...known, reach: state.reach };
  }

  async #post(route: string, body: object) {
    const state: StepTaken<G> = await (await this.call(route, "POST", body)).json();
    if (state.seat) keepTokens(this.id, [["seat", state.seat]]);
    await this.#adopt(state);
  }

  /** Takes one step at a time, and only from the state that the player saw. Returns whether it was taken. */
  play(move: object) {
    return this.#step(() => move, 1);
  }

  /** For a step that holds whatever the others have just done. `move` is asked again if the campaign has moved on. */
  playOnLatest(move: (view: CampaignState<G>["view"]) => object) {
    return this.#step(move, MOST_TRIES);
  }

  async #step(move: (view: CampaignState<G>["view"]) => object, tries: number) {
    if (this.#sending) return false;
    this.#sending = true;
    try {
      for (let tried = 1; ; tried++) {
        try {
          await this.#post("/moves", { version: this.state.version, move: move(this.state.view) });
          return true;
        } catch (error) {
          await this.#refresh();
          if (tried < tries && reasonFor(error).key === "campaign-moved-on") continue;
          complainOf(error);
          return false;
        }
      }
    } finally {
      this.#sending = false;
    }
  }

  /** Who plays a character, as this device has just chosen or else as the server last said. */
  holderOf(character: number): SeenHolder | undefined {
    const chosen = this.#choosing.value[character];
    return isStrength(chosen) ? "bot" : (chosen ?? this.state.line_up[character]);
  }

  strengthOf(character: number): Strength | undefined {
    const chosen = this.#choosing.value[character];
    return isStrength(chosen) ? chosen : this.state.strengths[character];
  }

  async assign(character: number, holder: Assignment["holder"]) {
    this.#choosing.value = { ...this.#choosing.value, [character]: holder };
    // One after another, so that they are stored in order, and all use the token that the first is given.
    const stored = this.#assigning.then(() => this.#post("/line-up", { character, holder })).catch(complainOf);
    this.#assigning = stored;
    await stored;
    if (this.#assigning === stored) this.#choosing.value = {};
  }

  /** Goes to a game's table, where this device's tokens hold its characters' seats. */
  visit(table: string | null = this.state.table) {
    if (!table) return;
    keepTokens(table, tokensOf(this.id));
    go(table);
  }
}
