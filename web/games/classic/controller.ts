// What the player's clicks mean in the classic game. The legal moves and the routes come from the server.

import { signal } from "@preact/signals";
import { sentence, t } from "../../app/words";
import { MapController } from "../../map/controller";
import type { Guide, MoveData, Player, RouteData, Wire } from "../../net/generated/classic";
import { isCity } from "./board/geography";
import { shownHand } from "./cures";

const ACTIONS = ["travel", "treat", "build", "share", "cure", "store"];
const NO_GUIDE: Guide = {
  routes: {},
  asks: [],
  refusals: {},
  next: [],
  in_reach: [],
  at_risk: [],
  cards_for_a_cure: {},
};

/** These ask how an action or event should go, and are named after it. */
const ASKING = ["treat", "share", "cure", "store", "airlift", "resilient-population"] as const;
const EXPLAINING = ["role", "diseases", "outbreaks", "rate", "player-deck", "infection-deck"] as const;

export type DialogKind =
  (typeof ASKING | typeof EXPLAINING)[number] | "city" | "card" | "events" | "end-turn" | "order";

export class ClassicController extends MapController<Wire, DialogKind, RouteData> {
  /** The order given to a forecast so far, kept while its dialog is closed for a look at the map. */
  order = signal<string[] | null>(null);
  protected readonly lasting = [...EXPLAINING];

  /** A review shows the past, of which the guide says nothing. */
  get guide() {
    return (!this.session.review.value && this.session.state.guide) || NO_GUIDE;
  }

  protected get allRoutes() {
    return this.guide.routes;
  }

  player(seat: string) {
    return this.view.players.find((each) => each.seat === seat) as Player;
  }

  whereIs(seat: string) {
    return this.player(seat).city;
  }

  holderOf(city: string) {
    return this.view.players.find((player) => shownHand(this, player).includes(city));
  }

  whereaboutsOf(city: string) {
    return this.view.infection_discard.includes(city) ? "discards" : this.guide.in_reach.includes(city) && "top";
  }

  /** The cities that a pawn would pass if the request on the table were granted. */
  get requested() {
    const moves = (this.session.state.request?.moves_data ?? []).filter(({ verb }) => !["give", "take"].includes(verb));
    const start = moves.length && this.player(moves[0].args[1])?.city; // a Government Grant moves no pawn
    return [...(start ? [start] : []), ...moves.map((move) => move.args[0])];
  }

  /** The moves that ask for a card of a hidden hand. */
  get asks() {
    return this.waits ? [] : this.guide.asks;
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

  /** Asks on the map for the city that tells some moves apart; and again, if a station must be named too. */
  pickCity(prompt: string, moves: MoveData[], argument = 0) {
    this.close();
    const pick = (city: string) => {
      const left = moves.filter((move) => move.args[argument] === city);
      if (left.length === 1) this.playMove(left[0]);
      else this.pickCity(t("classic-pick-station"), left, argument + 1);
    };
    this.asked.value = { prompt, cities: moves.map((move) => move.args[argument]), pick };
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
    const treat = this.moves("treat").find((move) => move.args[0] === colour && this.whereIs(move.seat) === city);
    if (this.session.busy) this.session.playback.skip();
    else if (treat) this.playMove(treat);
    else if (ways.length === 1 && !ways[0].card && (event as PointerEvent).pointerType !== "touch")
      this.play(...ways[0].moves);
    else this.open("city", event, city);
  }

  /** Plays an action or event at once if it can go only one way, and otherwise asks. */
  begin(action: string, event: Event) {
    const moves = this.moves(action);
    const dialog = ASKING.find((kind) => kind === action);
    if (action === "build" && moves.length && moves[0].args.length) this.pickCity(t("classic-pick-station"), moves);
    else if (action === "government-grant") this.pickCity(t("classic-pick-grant"), moves);
    else if (moves.length === 1 && action !== "store" && action !== "resilient-population") this.playMove(moves[0]);
    else if (dialog && (moves.length || action === "share")) this.open(dialog, event);
  }

  protected reset() {
    super.reset();
    this.order.value = null;
  }
}
