// What the player is in the middle of choosing, and what their clicks mean. The legal moves come from the server.

import { computed, effect, signal, untracked } from "@preact/signals";
import { complain } from "../../ui/toasts";
import { sentence, t } from "../../app/words";
import { pointing } from "../../map/world";
import { citiesOf } from "./board/geography";
import { routes } from "./routes";
import type { ClassicSession, Guide, Move, Player, Route } from "./types";

/** A small dialog. */
export interface Sheet {
  /** One of those in sheets.js. */
  kind: string;
  near?: Element | null;
  /** A city, card or seat. */
  about?: string;
  /** Whether it outlasts a change of the game. */
  stays?: boolean;
}

/** The map is asking for a city. */
export interface Picking {
  prompt: string;
  /** Null for any. */
  cities: string[] | null;
  pick: (city: string) => void;
  stays?: boolean;
}

const ACTIONS = ["travel", "treat", "build", "share", "cure", "store"];

export function parse(text: string): Move {
  const [seat, verb, ...args] = text.split(" ");
  return { text, seat, verb, args };
}

export class Choices {
  readonly session: ClassicSession;
  sheet = signal<Sheet | null>(null);
  picking = signal<Picking | null>(null);
  /** The cities of the route under the pointer. */
  preview = signal<string[]>([]);
  /** The city of the card under the pointer. */
  spotlight = signal("");
  /** The order given to a forecast so far, kept while its dialog is closed for a look at the map. */
  order = signal<string[] | null>(null);
  #dispatched = signal("");
  #legal = computed(() => (this.session.state.request || this.session.busy ? [] : this.session.state.legal.map(parse)));
  #routes = computed(() => {
    const travel = this.#legal.value.length ? this.guide.travel[this.pawn] : undefined;
    const cities = citiesOf(this.session.state.options.edition).map((city) => city.id);
    return travel ? routes(travel, this.player(this.pawn).city, this.view.actions_left, cities) : {};
  });

  constructor(session: ClassicSession) {
    this.session = session;
  }

  /** Drops half-made choices when the game moves on. Returns the function that stops it. */
  watch() {
    const version = computed(() => this.session.state.version);
    return effect(() => {
      version.value;
      untracked(() => {
        if (!this.sheet.value?.stays) this.sheet.value = null;
        if (!this.picking.value?.stays) this.picking.value = null;
        if (this.view.step !== "actions" || !this.guide.travel[this.#dispatched.value]) this.#dispatched.value = "";
        this.preview.value = [];
        this.order.value = null;
        this.spotlight.value = "";
      });
    });
  }

  get view() {
    return this.session.view;
  }

  get guide(): Guide {
    return this.session.state.guide ?? { travel: {}, refusals: {} };
  }

  player(seat: string) {
    return this.view.players.find((each) => each.seat === seat) as Player;
  }

  /** The cities that a pawn would pass if the request on the table were granted. */
  get requested() {
    const moves = (this.session.state.request?.moves ?? [])
      .map(parse)
      .filter(({ verb }) => verb !== "give" && verb !== "take");
    const start = moves.length && this.player(moves[0].args[1])?.city; // a Government Grant moves no pawn
    return [...(start ? [start] : []), ...moves.map((move) => move.args[0])];
  }

  /** Whose pawn a click on the map moves. */
  get pawn() {
    return this.#dispatched.value || this.view.turn;
  }

  set pawn(seat) {
    this.#dispatched.value = seat;
  }

  get routes(): Record<string, Route[]> {
    return this.#routes.value;
  }

  /** This device's legal moves with any of these verbs. */
  moves(...verbs: string[]) {
    return this.#legal.value.filter((move) => verbs.includes(move.verb));
  }

  /** Why an action or event cannot be played now, or "" if it can. */
  whyNot(action: string) {
    const { result, you } = this.session.state;
    if (result) return sentence({ key: "game-is-over", args: {} });
    if (!you.seats.length) return sentence({ key: "needs-a-seat", args: {} });
    const { refusals } = this.guide;
    const reason = refusals[action] ?? (ACTIONS.includes(action) ? refusals.actions : undefined);
    return reason ? sentence(reason) : "";
  }

  /** The cities that a route passes, from where the pawn stands. */
  path(route: Route) {
    return [this.player(this.pawn).city, ...route.moves.map((move) => parse(move).args[0])];
  }

  /** `event`: what it opens beside */
  open(kind: string, event?: Event | null, about?: string, stays = false) {
    const source = (event?.currentTarget ?? null) as Element | null;
    const near = source?.closest("dialog") ? this.sheet.peek()?.near : source;
    this.sheet.value = { kind, near, about, stays };
  }

  close = () => {
    this.sheet.value = null;
    this.preview.value = [];
  };

  play(...moves: string[]) {
    this.close();
    this.picking.value = null;
    if (!parse(moves[0]).args.includes(this.pawn)) this.#dispatched.value = ""; // done with the other's pawn
    this.session.play(...moves);
  }

  /** Asks on the map for the city that tells some moves apart; and again, if a station must be named too. */
  pickCity(prompt: string, moves: Move[], argument = 0) {
    this.close();
    const pick = (city: string) => {
      const left = moves.filter((move) => move.args[argument] === city);
      if (left.length === 1) this.play(left[0].text);
      else this.pickCity(t("classic-pick-station"), left, argument + 1);
    };
    this.picking.value = { prompt, cities: moves.map((move) => move.args[argument]), pick };
  }

  startPointing() {
    this.picking.value = pointing(this.session);
  }

  /** `colour`: of the cubes that were hit */
  clickCity(city: string, event: Event, colour?: string) {
    const picking = this.picking.value;
    const ways = this.routes[city] ?? [];
    const treat = this.moves("treat").find((move) => move.args[0] === colour && this.player(move.seat).city === city);
    if (picking) {
      if (picking.cities?.includes(city) ?? true) picking.pick(city);
      else complain(t("pick-a-lit-city"));
    } else if (this.session.busy) {
      this.session.playback.skip();
    } else if (treat) {
      this.play(treat.text);
    } else if (ways.length === 1 && !ways[0].card) {
      this.play(...ways[0].moves);
    } else {
      this.open("city", event, city);
    }
  }

  /** Plays an action or event at once if it can go only one way, and otherwise asks. */
  begin(action: string, event: Event) {
    const moves = this.moves(action);
    if (action === "build" && moves.length && moves[0].args.length) this.pickCity(t("classic-pick-station"), moves);
    else if (action === "government-grant") this.pickCity(t("classic-pick-grant"), moves);
    else if (moves.length === 1 && action !== "store" && action !== "resilient-population") this.play(moves[0].text);
    else if (moves.length || action === "share") this.open(action, event);
  }
}
