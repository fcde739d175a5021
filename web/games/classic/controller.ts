// What the player's clicks mean in the classic game. The legal moves and the routes come from the server.

import { signal } from "@preact/signals";
import { sentence } from "../../app/words";
import { MapController } from "../../map/controller";
import type { Guide, MoveData, Route, Wire } from "../../net/generated/classic";
import { isCity, suitOf } from "./board/geography";
import { shownHand } from "./cures";
import { CDC, holderAt, holders } from "./hands";
import { type Arguments, argumentsOf, cureOf, waysOf } from "./moves/arguments";
import { nextQuestion, ON_THE_MAP, promptOf, type Question } from "./moves/questions";

/** These are refused together, for one reason, when no action can be taken. */
const ACTIONS = [
  ...["travel", "treat", "build", "share", "cure", "store", "quarantine", "draw", "exchange", "reassign"],
  ...["recover", "sample", "relay", "suppress", "dispense", "impose"],
];
/** The actions that are done to a city from elsewhere. */
const FROM_AFAR = ["treat", "dispense", "suppress", "impose"];
const NO_GUIDE: Guide = {
  routes: {},
  asks: [],
  refusals: {},
  next: [],
  in_reach: [],
  at_risk: [],
  cards_for_a_cure: {},
};

const EXPLAINING = ["role", "diseases", "outbreaks", "rate", "player-deck", "infection-deck", "in-force"] as const;

export type DialogKind =
  | (typeof EXPLAINING)[number]
  | ("city" | "card" | "events" | "question" | "share" | "cure" | "draw" | "end-turn" | "order");

function isMixed(cure: MoveData) {
  const { cards, colour } = cureOf(cure);
  return cards.some((card) => suitOf(card) !== colour);
}

export class ClassicController extends MapController<Wire, DialogKind, Route> {
  /** The order given to a forecast so far, kept while its dialog is closed for a look at the map. */
  order = signal<string[] | null>(null);
  /** What the dialog of that name asks. */
  question = signal<Question | null>(null);
  protected readonly lasting = [...EXPLAINING];

  /** A review shows the past, of which the guide says nothing. */
  get guide() {
    return (!this.session.review.value && this.session.state.guide) || NO_GUIDE;
  }

  protected get allRoutes() {
    return this.session.state.moment ? {} : this.guide.routes; // a journey would end a stop after a cure
  }

  player(seat: string) {
    return holderAt(this.view, seat);
  }

  whereIs(seat: string) {
    return this.player(seat).city;
  }

  holderOf(city: string) {
    return holders(this.view).find((player) => shownHand(this, player).includes(city));
  }

  whereaboutsOf(city: string) {
    return this.view.infection_discard.includes(city) ? "discards" : this.guide.in_reach.includes(city) && "top";
  }

  /** The events that this device's seats hold or store. */
  get ourEvents() {
    return holders(this.view)
      .filter(({ seat }) => this.session.isMine(seat === CDC ? this.view.turn : seat))
      .flatMap(({ hand, stored }) => (stored ? [...hand, stored] : hand))
      .filter((card) => suitOf(card) === "event");
  }

  /** If the request on the table were granted: the cities that each pawn would pass, or else the city concerned. */
  get requested() {
    const moves = this.session.state.request?.moves_data ?? [];
    const ways = [...waysOf(this.view, moves).values()];
    return ways.length ? ways : moves.flatMap((move) => argumentsOf(move).city ?? []).map((city) => [city]);
  }

  /** The moves that ask for a card of a hidden hand. */
  get asks() {
    return this.waits ? [] : this.guide.asks;
  }

  /** A verb's legal moves, and those that would ask for a hidden card. */
  uses(verb: string) {
    return [...this.moves(verb), ...this.asks.filter((move) => move.verb === verb)];
  }

  /** By verb, the moves that act on a city from elsewhere. */
  fromAfar(city: string) {
    return FROM_AFAR.map((verb) => this.moves(verb).filter((move) => argumentsOf(move).city === city)).filter(
      (moves) => moves.length,
    );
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

  /** After anything but a journey of another's pawn, the map moves the player's own again. */
  playMove({ text, args }: MoveData) {
    if (!args.includes(this.piece)) this.piece = "";
    this.play(text);
  }

  /** Asks, on the map or in a dialog, for whatever tells one verb's moves apart, and then plays the one that is left. */
  ask(moves: MoveData[], event?: Event, given: Arguments = {}) {
    const question = nextQuestion(this.view, this.guide, moves, given);
    if (!question) return this.playMove(moves[0]);
    if (ON_THE_MAP.includes(question.argument)) {
      this.close();
      const pick = (city: string) => this.answer(question, city);
      this.asked.value = { prompt: promptOf(question), cities: [...question.answers.keys()], pick };
    } else {
      this.cancel();
      this.question.value = question;
      this.open("question", event, question.argument);
    }
  }

  answer({ argument, answers, known }: Question, answer: string, event?: Event) {
    this.ask(answers.get(answer) as MoveData[], event, { ...known, [argument]: answer });
  }

  /** Over the hand limit, a city card is discarded at a click. Any other card explains itself first. */
  chooseCard(card: string, event: Event) {
    const discard = isCity(card) && this.moves("discard").find((move) => move.args[0] === card);
    if (discard) this.playMove(discard);
    else this.open("card", event, card);
  }

  /** `colour` is that of the cubes that were hit. A finger cannot point, so its first tap shows the route. */
  clickCity(city: string, event: Event, colour?: string) {
    if (this.pick(city)) return;
    const ways = this.routes[city] ?? [];
    const treat = this.moves("treat").find((move) => String(move.args) === colour && this.whereIs(move.seat) === city);
    const plain = ways.length === 1 && !ways[0].card && !this.guide.modifiers?.pinning.includes(city);
    const aimed = (event as PointerEvent).pointerType !== "touch" && !(colour && this.fromAfar(city).length);
    if (this.session.busy) this.session.playback.skip();
    else if (treat) this.ask([treat], event);
    else if (plain && aimed) this.play(...ways[0].moves);
    else this.open("city", event, city);
  }

  /** Plays an action or event at once if it can go only one way, and otherwise asks. */
  begin(action: string, event: Event) {
    const moves = action === "share" ? [...this.moves("give"), ...this.uses("take")] : this.uses(action);
    if (!moves.length) return;
    if (action === "share") this.open(action, event);
    else if (action === "cure" && (moves.length > 1 || isMixed(moves[0]))) this.open(action, event);
    else if (action === "draw" && !this.session.state.box) this.open(action, event);
    else this.ask(moves, event);
  }

  protected reset() {
    super.reset();
    this.order.value = null;
  }
}
