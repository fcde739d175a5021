// One open table, as this device takes part in it.

import { computed, signal } from "@preact/signals";
import { pageOf } from "../app/games";
import { keepTokens, myName, tokensOf } from "../app/memory";
import type { GamePage } from "../app/types";
import { name, ownSeat, say, seatNamer, sentence, t } from "../app/words";
import { Drawing } from "../box/drawing";
import { Coach } from "../coach/coach";
import { Favours } from "../coach/favours";
import type { Review } from "../coach/review";
import type { Picking } from "../map/controller";
import { loadModes, type TableParts } from "../modes/load";
import { Connection } from "../net/connection";
import type { Feature, Pointing } from "../net/generated/server";
import type { Accepted, ActionType, Body, CommandType, Effect, Fields, News, TableState, Wire } from "../net/wire";
import { playSound } from "../ui/sound";
import { complain, hideToast, toast } from "../ui/toasts";
import { CatchUp } from "./days/catch-up";
import { standingIn } from "./log";
import { AS_NOW, distinctName } from "./people/names";
import { Playback } from "./playback";

const POINTING_LASTS = 12_000;

export class Session<G extends Wire = Wire> {
  readonly id: string;
  readonly connection: Connection;
  playback = new Playback<G>();
  /** The newest state, which the page may not have caught up with yet. */
  latest = signal<TableState<G> | null>(null);
  pointing = signal<Pointing | null>(null);
  /** Which of the shell's dialogs is open. */
  dialog = signal("");
  /** Where the rules were last asked to open. */
  topic = "";
  /** On a shared device, the seats whose hidden cards have been turned up for now. */
  peeked = signal<string[]>([]);
  coach: Coach<G> = new Coach<G>(this);
  catchUp: CatchUp<G> = new CatchUp<G>(this);
  favours: Favours = new Favours(this);
  /** Set while the map is asking for a city. */
  picking = signal<Picking | null>(null);
  drawing = new Drawing(this);
  review = signal<Review<G> | null>(null);
  page = {} as GamePage<G>;
  /** At a table of the daily deal, a puzzle or a race. */
  mode?: TableParts;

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
  /** How many moves were sent together, by the number of moves that stood after them. */
  #routes = new Map<number, number>();
  #fading = 0;

  constructor(id: string) {
    this.id = id;
    const tokens = () => tokensOf(id).map(([, token]) => token);
    const hello = () => ({
      tokens: tokens(),
      name: myName.peek(),
      log_from: this.#logLength,
      paced: true,
      legal_data: true,
    });
    this.connection = new Connection(id, hello, (message) => this.#receive(message));
    seatNamer.value = (seat) => this.nameOf(seat);
    keepTokens(id, []);
  }

  close() {
    this.connection.close();
    this.playback.skip();
    hideToast();
  }

  /** The state on show. Nothing that reads it is drawn before the first one arrives. */
  get state() {
    return this.playback.state.value as TableState<G>;
  }

  /** The game as it is drawn. */
  get view() {
    return (this.review.value?.step.view ?? this.playback.view.value) as G["view"];
  }

  /** Turns to draw on the board: a hint or a bot's next turn; or in a review, what was played beside what the bot would have. */
  get sketches() {
    const better = this.review.value?.better;
    const [played, plan] = [better?.played_data, (better ?? this.coach.hint ?? this.favours.nextTurn)?.plan_data];
    return Object.entries({ played, plan }).flatMap(([kind, moves]) => (moves ? [{ kind, moves }] : []));
  }

  headsTurn = (effect: Effect) => this.page.present(effect).style === "heading";

  /** What a bot has said last in this turn, or "". */
  intentOf(seat: string) {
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
    return this.playback.scene.value.length > 0 || this.playback.replaying.value;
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

  /** Whether the table's mode, if it has one, allows it. */
  allows(feature: Feature) {
    return !this.state.mode?.forbids.includes(feature);
  }

  isMine(seat: string) {
    return this.state.you.seats.includes(seat);
  }

  showsSecretsOf(seat: string) {
    if (this.review.value) return true;
    return this.isMine(seat) && (seat === this.active.value || this.peeked.value.includes(seat));
  }

  /** Whether an effect may be on show now. */
  shows = (effect: Effect) => effect.seen_by?.some((seat) => this.showsSecretsOf(seat)) ?? true;

  /** Whether this device plays a seat, or is the host's. */
  get hasASay() {
    return this.state.you.host || this.state.you.seats.length > 0;
  }

  /** A seat's role, or its number while it has none of its own: in a lobby, or before the roles are chosen. */
  titleOf(seat: string) {
    const { view, seats } = this.state;
    const roleOf = (each: string) => view && this.page.roleOf(view, each);
    const role = roleOf(seat);
    const isOwn = role && Object.keys(seats).every((other) => other === seat || roleOf(other) !== role);
    return isOwn ? name(role) : t("seat-number", { number: seat.slice(1) });
  }

  nameOf(seat: string, former = AS_NOW) {
    const seats = this.playback.state.value?.seats;
    if (!seats?.[seat]) return name(seat); // a hand without a seat, such as the solo game's CDC
    const names = Object.fromEntries(Object.entries(seats).map(([each, { name }]) => [each, name]));
    const title = former.roles[seat] ? name(former.roles[seat]) : this.titleOf(seat);
    return distinctName(seat, { ...names, ...former.names }, title);
  }

  /** A spectator is always called one, since they can give any name. */
  speakerName({ seat, name }: { seat: string | null; name: string }, former = AS_NOW) {
    if (seat)
      return this.state.seats[seat] ? this.nameOf(seat, { ...former, names: { ...former.names, [seat]: name } }) : name;
    return name ? t("spectator-named", { name }) : t("a-spectator");
  }

  /** Sends a command, and says why if it is refused. Returns the reply only if it is not. */
  async send<Type extends CommandType>(type: Type, ...body: Body<Fields<Type>>) {
    const reply = await this.connection.send(type, ...body);
    if (!reply.message) return reply as Accepted<Type>;
    complain(sentence(reply.message));
    return null;
  }

  /** A command that changes the game: one at a time, and only from the state that the player saw. */
  async act<Type extends ActionType>(type: Type, ...[body]: Body<Omit<Fields<Type>, "version">>) {
    if (this.#sending) return;
    this.#sending = true;
    await this.send<ActionType>(type, { version: this.state.version, ...body });
    this.#sending = false;
  }

  async play(...moves: string[]) {
    this.coach.noteOwnMoves(moves);
    this.#routes.set(standingIn(this.playback.log.peek()).length + moves.length, moves.length);
    await (this.state.box && moves.length === 1 ? this.drawing.name(moves[0], []) : this.act("move", { moves }));
    this.coach.forgetOwnMoves();
  }

  /** Takes back the last move, or all the moves that were sent with it, as the legs of a route are. */
  undo() {
    const played = standingIn(this.playback.log.peek()).length;
    const steps = this.#routes.get(played) ?? 1;
    this.#routes.delete(played);
    return this.act("undo", { steps });
  }

  /** Tells the table what a spectator is called. */
  rename = () => void this.send("rename", { name: myName.peek() });

  /** Takes an open seat, or asks for one that is taken. */
  async sit(seat: string, how: "sit" | "claim" = "sit") {
    const reply = await this.send(how, { seat, name: myName.peek() });
    if (reply) keepTokens(this.id, [["seat", reply.token]]);
    return Boolean(reply);
  }

  #receive(message: News) {
    if (message.type === "state") this.#update(message as TableState<G>);
    if (message.type === "notice") toast(sentence(message.message));
    if (message.type === "pointing") {
      this.pointing.value = message;
      playSound("card");
      clearTimeout(this.#fading);
      this.#fading = setTimeout(() => (this.pointing.value = null), POINTING_LASTS);
    }
  }

  async #update(state: TableState<G>) {
    this.heardAt = performance.now();
    this.#logLength = state.log_from + state.log.length;
    if (state.invitation) keepTokens(this.id, [["invite", state.invitation]]);
    const [page, modes] = await Promise.all([pageOf<G>(state.game), state.mode && loadModes()]);
    this.page = page;
    if (modes && state.mode) this.mode = modes.tables[state.mode.kind];
    if (String(state.waiting) !== String(this.latest.peek()?.waiting)) this.peeked.value = [];
    ownSeat.value = state.you.seats.length === 1 ? state.you.seats[0] : "";
    this.connection.beatQuickly(Boolean(state.timer?.by_the_clock) && state.you.seats.length > 0);
    this.latest.value = state;
    this.catchUp.add(state);
  }
}
