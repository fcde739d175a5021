// What the player is in the middle of choosing, and what their clicks mean. The legal moves come from the server.

import { computed, effect, signal, untracked } from "../vendor/bundle.js";
import { complain } from "../shell/toasts.js";
import { sentence, t } from "../shell/words.js";
import { pointing } from "../shell/world.js";
import { citiesOf } from "./geography.js";
import { routes } from "./routes.js";

/** @import { ClassicSession, Guide, Move, Player, Route } from "./types.js" */

/**
 * @typedef {object} Sheet A small dialog.
 * @property {string} kind One of those in sheets.js.
 * @property {Element | null} [near]
 * @property {string} [about] A city, card or seat.
 * @property {boolean} [stays] Whether it outlasts a change of the game.
 */

/**
 * @typedef {object} Picking The map is asking for a city.
 * @property {string} prompt
 * @property {string[] | null} cities Null for any.
 * @property {(city: string) => void} pick
 * @property {boolean} [stays]
 */

const ACTIONS = ["travel", "treat", "build", "share", "cure", "store"];

/** @param {string} text @returns {Move} */
export function parse(text) {
  const [seat, verb, ...args] = text.split(" ");
  return { text, seat, verb, args };
}

export class Choices {
  sheet = signal(/** @type {Sheet | null} */ (null));
  picking = signal(/** @type {Picking | null} */ (null));
  /** The cities of the route under the pointer. */
  preview = signal(/** @type {string[]} */ ([]));
  /** The city of the card under the pointer. */
  spotlight = signal("");
  /** The order given to a forecast so far, kept while its dialog is closed for a look at the map. */
  order = signal(/** @type {string[] | null} */ (null));
  #dispatched = signal("");
  #legal = computed(() => (this.session.state.request || this.session.busy ? [] : this.session.state.legal.map(parse)));
  #routes = computed(() => {
    const travel = this.#legal.value.length ? this.guide.travel[this.pawn] : undefined;
    const cities = citiesOf(this.session.state.options.edition).map((city) => city.id);
    return travel ? routes(travel, this.player(this.pawn).city, this.view.actions_left, cities) : {};
  });

  /** @param {ClassicSession} session */
  constructor(session) {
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

  /** @returns {Guide} */
  get guide() {
    return this.session.state.guide ?? { travel: {}, refusals: {} };
  }

  /** @param {string} seat */
  player(seat) {
    return /** @type {Player} */ (this.view.players.find((each) => each.seat === seat));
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

  /** @returns {Record<string, Route[]>} */
  get routes() {
    return this.#routes.value;
  }

  /** This device's legal moves with any of these verbs. @param {string[]} verbs */
  moves(...verbs) {
    return this.#legal.value.filter((move) => verbs.includes(move.verb));
  }

  /** Why an action or event cannot be played now, or "" if it can. @param {string} action */
  whyNot(action) {
    const { result, you } = this.session.state;
    if (result) return sentence({ key: "game-is-over", args: {} });
    if (!you.seats.length) return sentence({ key: "needs-a-seat", args: {} });
    const { refusals } = this.guide;
    const reason = refusals[action] ?? (ACTIONS.includes(action) ? refusals.actions : undefined);
    return reason ? sentence(reason) : "";
  }

  /** The cities that a route passes, from where the pawn stands. @param {Route} route */
  path(route) {
    return [this.player(this.pawn).city, ...route.moves.map((move) => parse(move).args[0])];
  }

  /** @param {string} kind @param {Event | null} [event] what it opens beside @param {string} [about] */
  open(kind, event, about, stays = false) {
    const source = /** @type {Element | null} */ (event?.currentTarget ?? null);
    const near = source?.closest("dialog") ? this.sheet.peek()?.near : source;
    this.sheet.value = { kind, near, about, stays };
  }

  close = () => {
    this.sheet.value = null;
    this.preview.value = [];
  };

  /** @param {string[]} moves */
  play(...moves) {
    this.close();
    this.picking.value = null;
    if (!parse(moves[0]).args.includes(this.pawn)) this.#dispatched.value = ""; // done with the other's pawn
    this.session.play(...moves);
  }

  /**
   * Asks on the map for the city that tells some moves apart; and again, if a station must be named too.
   * @param {string} prompt
   * @param {Move[]} moves
   */
  pickCity(prompt, moves, argument = 0) {
    this.close();
    /** @param {string} city */
    const pick = (city) => {
      const left = moves.filter((move) => move.args[argument] === city);
      if (left.length === 1) this.play(left[0].text);
      else this.pickCity(t("classic-pick-station"), left, argument + 1);
    };
    this.picking.value = { prompt, cities: moves.map((move) => move.args[argument]), pick };
  }

  startPointing() {
    this.picking.value = pointing(this.session);
  }

  /** @param {string} city @param {Event} event @param {string} [colour] of the cubes that were hit */
  clickCity(city, event, colour) {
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

  /** Plays an action or event at once if it can go only one way, and otherwise asks. @param {string} action @param {Event} event */
  begin(action, event) {
    const moves = this.moves(action);
    if (action === "build" && moves.length && moves[0].args.length) this.pickCity(t("classic-pick-station"), moves);
    else if (action === "government-grant") this.pickCity(t("classic-pick-grant"), moves);
    else if (moves.length === 1 && action !== "store" && action !== "resilient-population") this.play(moves[0].text);
    else if (moves.length || action === "share") this.open(action, event);
  }
}
