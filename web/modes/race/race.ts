// One race, as this device follows it. Its news is small and public, so the page asks for it instead of keeping a socket.

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { keepTokens, myName, tokensOf } from "../../app/memory";
import { go } from "../../app/router";
import { withTokens } from "../../net/api";
import type { MessageData, RaceData, RaceEntry } from "../../net/generated/server";
import { usualStrength } from "../../table/people/strength";
import { complainOf, reasonFor } from "../../ui/toasts";
import { openRace } from "../progress";

const ASKS_EVERY = 1000; // milliseconds

export class Race {
  readonly id: string;
  latest = signal<RaceData | null>(null);
  trouble = signal<MessageData | null>(null);
  heardAt = 0;
  #table: string;
  #requests: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  /** At a team's table, that table's tokens count too. */
  constructor(id: string, table = "") {
    this.id = id;
    this.#table = table;
  }

  get state() {
    return this.latest.value as RaceData;
  }

  get ownTeam() {
    return this.latest.value?.teams.find((team) => Object.values(team.seats).some((seat) => seat.yours));
  }

  /** Returns the function that stops it. */
  watch() {
    this.refresh();
    const asking = setInterval(() => {
      if (!this.#waiting && this.latest.peek()?.stage !== "over") this.refresh();
    }, ASKS_EVERY);
    return () => clearInterval(asking);
  }

  refresh() {
    this.#request("", "GET").catch((error) => {
      this.trouble.value = reasonFor(error);
      if (this.trouble.value.key !== "no-such-race") return;
      this.latest.value = null;
      this.#note(false);
    });
  }

  fill = (team: number, seat: string, holder: RaceEntry["holder"]) =>
    this.#request("/seats", "POST", { team, seat, holder, name: myName.peek() }).catch(complainOf);

  start = () => this.#request(`/start?bots=${usualStrength.value}`, "POST").catch(complainOf);

  remove = () =>
    this.#call("", "DELETE").then(() => {
      this.#note(false);
      go();
    }, complainOf);

  /** Goes to a team's table, where this device's seats have the same tokens. */
  visit(table: string) {
    if (table === this.ownTeam?.table)
      keepTokens(
        table,
        tokensOf(this.id).filter(([kind]) => kind === "seat"),
      );
    go(table);
  }

  #call(route: string, method: string, body?: object) {
    const tokens = new Set([...tokensOf(this.#table), ...tokensOf(this.id)].map(([, token]) => token));
    const headers = { "Seat-Tokens": [...tokens].join() };
    return withTokens([], this.id, `races/${this.id}${route}`, method, body && JSON.stringify(body), headers);
  }

  /** One after another, so that no answer overtakes a later one, and each request has the last one's token. */
  #request(route: string, method: string, body?: object) {
    this.#waiting++;
    const done = this.#requests
      .then(async () => this.#adopt(await (await this.#call(route, method, body)).json()))
      .finally(() => this.#waiting--);
    this.#requests = done.catch(() => {});
    return done;
  }

  #adopt(state: RaceData) {
    if (state.token) keepTokens(this.id, [["seat", state.token]]);
    this.heardAt = performance.now();
    this.latest.value = state;
    this.trouble.value = null;
    this.#note(state.stage !== "over" && (state.host || Boolean(this.ownTeam)));
  }

  #note(open: boolean) {
    if (open || openRace.peek() === this.id) openRace.value = open ? this.id : "";
  }
}

export function useRace(id: string, table = "") {
  const race = useMemo(() => new Race(id, table), [id]);
  useEffect(() => race.watch(), [race]);
  return race;
}
