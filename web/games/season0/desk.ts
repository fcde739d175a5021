// What this device is in the middle of: the piece that the map moves, and a move that is being put together.

import { computed, effect, signal, untracked } from "@preact/signals";
import { complain } from "../../ui/toasts";
import { sentence, t } from "../../app/words";
import { pointing } from "../../map/world";
import { inWords, parse } from "./phrases";
import type { Picking } from "../../map/world";
import type { Guide, Move, Player, Route, Season0Session } from "./types";

const NO_GUIDE: Guide = { usage: {}, actions: [], refusals: {}, routes: {}, cover_at_stake: 0, stickers: {} };
const LISTED_WHOLE = 8; // choices; more are narrowed down one argument at a time

/** These are played at a press if there is just one way. Any other move is shown first. */
const AT_ONCE = [
  "scratch",
  "neutralise",
  "purge",
  "disinfect",
  "spend-token",
  "treatment",
  "build",
  "infiltrate",
  "exit",
  "carry",
  "photograph",
];

export class Desk {
  readonly session: Season0Session;
  sheet = signal<{ kind: string; about: string; near: Element | null } | null>(null);
  /** The moves that are still in question, and the arguments that have been settled. */
  draft = signal<{ moves: Move[]; args: string[]; settled: boolean } | null>(null);
  preview = signal<string[]>([]);
  spotlight = signal("");
  #pointing = signal<Picking | null>(null);
  #piece = signal("");

  legal = computed(() => this.session.state.legal.map(parse));

  constructor(session: Season0Session) {
    this.session = session;
  }

  /** Whatever was begun lapses when the game moves on. Returns the function that stops it. */
  watch() {
    const version = computed(() => this.session.state.version);
    const turn = computed(() => this.session.state.view.turn);
    const first = version.peek();
    const stops = [
      effect(() => {
        if (version.value === first) return;
        this.draft.value = null;
        this.preview.value = [];
        untracked(() => ["city", "more", "end-turn"].includes(this.sheet.value?.kind ?? "") && this.close());
      }),
      effect(() => void (turn.value && (this.#piece.value = ""))),
    ];
    return () => stops.forEach((stop) => stop());
  }

  get view() {
    return this.session.view;
  }

  get guide(): Guide {
    const { guide } = this.session.state;
    return guide?.usage ? guide : NO_GUIDE;
  }

  player(seat: string) {
    return this.view.players.find((player) => player.seat === seat) as Player;
  }

  whereIs = (piece: string) => this.view.teams[piece] ?? this.player(piece)?.city;

  /** What a click on the map moves. */
  get piece() {
    return this.guide.routes[this.#piece.value] ? this.#piece.value : this.view.turn;
  }

  set piece(piece) {
    this.#piece.value = piece;
  }

  get routes(): Record<string, Route[]> {
    return (!this.session.busy && !this.session.state.request && this.guide.routes[this.piece]) || {};
  }

  moves(...verbs: string[]) {
    return this.legal.value.filter((move) => verbs.includes(move.verb));
  }

  /** Empty if one of them can be played. */
  whyNot(...verbs: string[]) {
    if (this.moves(...verbs).length) return "";
    const why = verbs.map((verb) => this.guide.refusals[verb]).find(Boolean);
    return why && this.session.isMine(this.view.turn) ? sentence(why) : t("season0-not-yours");
  }

  open(kind: string, event?: Event | null, about = "") {
    this.sheet.value = { kind, about, near: (event?.currentTarget ?? null) as Element | null };
  }

  close = () => {
    this.sheet.value = null;
    this.preview.value = [];
  };

  giveUp = () => {
    this.draft.value = this.#pointing.value = null;
  };

  play(...moves: string[]) {
    this.close();
    this.giveUp();
    this.session.play(...moves);
  }

  /** As far as it can be followed without a stop. */
  follow({ moves, at_once }: Route) {
    this.play(...moves.slice(0, at_once));
  }

  begin(moves: Move[]) {
    this.close();
    if (moves.length === 1 && AT_ONCE.includes(moves[0].verb)) this.play(moves[0].text);
    else this.draft.value = { moves, args: [], settled: false };
  }

  /** What the draft needs next: one of a few whole moves, one more argument, or the cards to pay with. */
  get question() {
    const draft = this.draft.value;
    if (!draft) return null;
    const { moves, args } = draft;
    const whole = [...new Map(moves.map((move) => [`${move.verb} ${move.args}`, move])).values()];
    const kind = this.guide.usage[moves[0].verb]?.[args.length];
    const values = [...new Set(moves.flatMap((move) => move.args.slice(args.length, args.length + 1)))];
    const onMap = kind === "CITY" && values.length > 1;
    const shape =
      draft.settled || whole.length === 1
        ? "cards"
        : onMap
          ? "map"
          : whole.length <= LISTED_WHOLE || whole.some(({ verb }) => verb !== moves[0].verb)
            ? "list"
            : "argument";
    return {
      shape,
      kind,
      values,
      whole,
      moves,
      args,
      complete: moves.some((move) => move.args.length === args.length),
    };
  }

  chooseArgument(value: string) {
    const { moves, args } = this.draft.value as NonNullable<typeof this.draft.value>;
    this.#narrow(
      moves.filter((move) => move.args[args.length] === value),
      [...args, value],
    );
  }

  chooseWhole({ verb, args }: Pick<Move, "verb" | "args">) {
    const moves = this.draft.value?.moves ?? [];
    this.#narrow(
      moves.filter((move) => move.verb === verb && String(move.args) === String(args)),
      args,
      true,
    );
  }

  #narrow(moves: Move[], args: string[], settled = false) {
    const [only] = moves;
    const saidInFull = moves.length === 1 && only.args.length === args.length && !only.cards.length;
    if (saidInFull && only.verb !== "acquire") this.play(only.text);
    else this.draft.value = { moves, args, settled };
  }

  startPointing() {
    this.#pointing.value = pointing(this.session);
  }

  get picking(): Picking | null {
    const question = this.question;
    if (question?.shape !== "map") return this.#pointing.value;
    const { verb } = question.moves[0];
    const { args } = question;
    const prompt = t("season0-pick-city", { verb, place: args.length, move: inWords({ verb, args, cards: [] }) });
    return { prompt, cities: question.values, pick: (city) => this.chooseArgument(city) };
  }

  clickCity(city: string, event: Event) {
    const picking = this.picking;
    if (picking) return (picking.cities?.includes(city) ?? true) ? picking.pick(city) : complain(t("pick-a-lit-city"));
    const pointer = (event as PointerEvent).pointerType;
    const [neutralise] = this.moves("purge").concat(this.moves("neutralise"));
    const onAgents = (event.target as Element).closest(".s0-agents") && this.whereIs(this.view.turn) === city;
    const ways = this.routes[city] ?? [];
    if (pointer !== "touch" && onAgents && neutralise) return this.play(neutralise.text);
    if (pointer !== "touch" && ways.length === 1 && !ways[0].card) return this.follow(ways[0]);
    this.open("city", event, city);
  }
}
