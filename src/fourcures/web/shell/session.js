// One open table, as this device takes part in it.

import { computed, signal } from "../vendor/bundle.js";
import { Drawing } from "./box.js";
import { Coach } from "./coach.js";
import { Connection } from "./connection.js";
import { pageOf } from "./games.js";
import { keepTokens, myName, tokensOf } from "./memory.js";
import { Playback } from "./playback.js";
import { playSound } from "./sound.js";
import { complain, toast } from "./toasts.js";
import { name, ownSeat, say, seatNamer, sentence, t } from "./words.js";

/** @import { Review } from "./review.js" */
/** @import { Effect, GamePage, Pointing, TableState } from "./types.js" */

const POINTING_LASTS = 12_000;

/** @template [View=any] */
export class Session {
  /** @type {Playback<View>} */
  playback = new Playback();
  /** The newest state, which the page may not have caught up with yet. */
  latest = signal(/** @type {TableState<View> | null} */ (null));
  pointing = signal(/** @type {Pointing | null} */ (null));
  /** Which of the shell's dialogs is open. */
  dialog = signal("");
  /** Where the rules were last asked to open. */
  topic = "";
  /** On a shared device, the seats whose hidden cards have been turned up for now. */
  peeked = signal(/** @type {string[]} */ ([]));
  coach = new Coach(this);
  drawing = new Drawing(this);
  review = signal(/** @type {Review | null} */ (null));
  page = /** @type {GamePage<View>} */ ({});

  /** The seat of ours that is in play: on a shared device, only its secrets are on show. */
  active = computed(() => {
    const { you, waiting, moment } = this.state;
    const deciding = moment ? undefined : waiting.find((seat) => you.seats.includes(seat));
    this.#lastActive = deciding ?? (you.seats.includes(this.#lastActive) ? this.#lastActive : you.seats[0]);
    return this.#lastActive;
  });

  heardAt = 0;

  #lastActive = "";
  #logLength = 0;
  #sending = false;
  #fading = 0;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    const tokens = () => tokensOf(id).map(([, token]) => token);
    const hello = () => ({ tokens: tokens(), name: myName.peek(), log_from: this.#logLength, paced: true });
    this.connection = new Connection(id, hello, (message) => this.#receive(message));
    seatNamer.value = (seat) => this.nameOf(seat);
    keepTokens(id, []);
  }

  close() {
    this.connection.close();
    this.playback.skip();
  }

  /** The state on show. Nothing that reads it is drawn before the first one arrives. */
  get state() {
    return /** @type {TableState<View>} */ (this.playback.state.value);
  }

  /** The game as it is drawn. @returns {View} */
  get view() {
    return this.review.value?.step.view ?? this.playback.view.value;
  }

  /** Turns to draw on the board: a hint; or in a review, what was played beside what the bot would have. */
  get sketches() {
    const { played, plan } = /** @type {{played?: string[], plan?: string[]}} */ (
      this.review.value?.better ?? this.coach.hint ?? {}
    );
    return Object.entries({ played, plan }).flatMap(([kind, moves]) => (moves ? [{ kind, moves }] : []));
  }

  /** @param {Effect} effect */
  headsTurn = (effect) => this.page.logged(effect).style === "heading";

  /** What a bot has said last in this turn, or "". @param {string} seat */
  intentOf(seat) {
    const last = this.playback.log.value.findLast((entry) =>
      entry.kind === "intent" ? entry.seat === seat : entry.kind === "move" && entry.effects.some(this.headsTurn),
    );
    return last?.kind === "intent" ? say(last.message) : "";
  }

  /** The sand as the server told it at `heardAt`. */
  get timer() {
    return this.latest.value?.timer ?? null;
  }

  get busy() {
    return this.playback.scene.value.length > 0;
  }

  /** Whether any person but this device's is, or could be, at the table. */
  get hasCompany() {
    const { you, seats, spectators } = this.state;
    return spectators.length > 0 || Object.values(seats).filter((seat) => !seat.bot).length > you.seats.length;
  }

  openRules(topic = "") {
    this.topic = topic;
    this.dialog.value = "rules";
  }

  /** @param {string} seat */
  isMine(seat) {
    return this.state.you.seats.includes(seat);
  }

  /** @param {string} seat */
  showsSecretsOf(seat) {
    if (this.review.value) return true;
    return this.isMine(seat) && (seat === this.active.value || this.peeked.value.includes(seat));
  }

  /** Whether an effect may be on show now. @param {Effect} effect */
  shows = (effect) => effect.seen_by?.some((seat) => this.showsSecretsOf(seat)) ?? true;

  /** @param {string} seat */
  nameOf(seat) {
    const state = this.playback.state.value;
    if (!state?.seats[seat]) return seat;
    const unnamed = state.view ? name(this.page.roleOf(state.view, seat)) : t("seat-number", { number: seat.slice(1) });
    return state.seats[seat].name || unnamed;
  }

  /** @param {{seat: string | null, name: string}} speaker */
  speakerName(speaker) {
    return speaker.name || (speaker.seat ? this.nameOf(speaker.seat) : t("a-spectator"));
  }

  /** Sends a command, and says why if it is refused. Returns the reply only if it is not. @param {string} type */
  async send(type, body = {}) {
    const reply = await this.connection.send(type, body);
    if (!reply.message) return reply;
    complain(sentence(reply.message));
    return null;
  }

  /** A command that changes the game: one at a time, and only from the state that the player saw. @param {string} type */
  async act(type, body = {}) {
    if (this.#sending) return;
    this.#sending = true;
    await this.send(type, { version: this.state.version, ...body });
    this.#sending = false;
  }

  /** @param {string[]} moves */
  async play(...moves) {
    this.coach.noteOwnMoves(moves);
    await (this.state.box && moves.length === 1 ? this.drawing.name(moves[0], []) : this.act("move", { moves }));
    this.coach.forgetOwnMoves();
  }

  /** @param {string} seat */
  async sit(seat) {
    const reply = await this.send("sit", { seat, name: myName.peek() });
    if (reply) keepTokens(this.id, [["seat", reply.token]]);
    return Boolean(reply);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "state") this.#update(message);
    if (message.type === "notice") toast(sentence(message.message));
    if (message.type === "pointing") {
      this.pointing.value = message;
      playSound("card");
      clearTimeout(this.#fading);
      this.#fading = setTimeout(() => (this.pointing.value = null), POINTING_LASTS);
    }
  }

  /** @param {TableState<View>} state */
  async #update(state) {
    this.heardAt = performance.now();
    this.#logLength = state.log_from + state.log.length;
    if (state.invitation) keepTokens(this.id, [["invite", state.invitation]]);
    this.page = await pageOf(state.game);
    if (String(state.waiting) !== String(this.latest.peek()?.waiting)) this.peeked.value = [];
    ownSeat.value = state.you.seats.length === 1 ? state.you.seats[0] : "";
    this.latest.value = state;
    this.playback.add(this.page, state);
  }
}
