// What the player's clicks mean in Season 0, where a move is put together one argument at a time.

import { signal } from "@preact/signals";
import { sentence, t } from "../../app/words";
import { MapController, type Picking } from "../../map/controller";
import type { Guide, Player, Route, Wire } from "../../net/generated/season0";
import type { MoveData } from "../../net/generated/server";
import { isCity } from "./board/geography";
import { inWords } from "./phrases";

const NO_GUIDE: Required<Guide> = {
  usage: {},
  actions: [],
  refusals: {},
  routes: {},
  cover_at_stake: 0,
  stickers: {},
  rooms: {},
  completing: null,
  cards_for_a_team: {},
  next: [],
  in_reach: [],
  at_risk: [],
};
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

const LASTING = ["card", "order", "player", "objective", "briefing", "threat", "deck", "gauge"] as const;

export type DialogKind = (typeof LASTING)[number] | "city" | "more" | "end-turn";

export class Season0Controller extends MapController<Wire, DialogKind, Route> {
  /** The moves that are still in question, and the arguments that have been settled. */
  draft = signal<{ moves: MoveData[]; args: string[]; settled: boolean } | null>(null);
  protected readonly lasting = [...LASTING];

  get guide() {
    return { ...NO_GUIDE, ...this.session.state.guide };
  }

  protected get allRoutes() {
    return this.guide.routes;
  }

  player(seat: string) {
    return this.view.players.find((player) => player.seat === seat) as Player;
  }

  whereIs(piece: string) {
    return this.view.teams[piece] ?? this.player(piece)?.city;
  }

  holderOf(city: string) {
    return this.view.players.find(({ hand }) => hand.includes(city));
  }

  whereaboutsOf(city: string) {
    return this.view.threat_discard.includes(city) ? "discards" : this.guide.in_reach.includes(city) && "top";
  }

  /** Empty if one of them can be played. */
  whyNot(...verbs: string[]) {
    if (this.moves(...verbs).length) return "";
    const why = verbs.map((verb) => this.guide.refusals[verb]).find(Boolean);
    return why && this.session.isMine(this.view.turn) ? sentence(why) : t("season0-not-yours");
  }

  whyNotRoom(number: number) {
    const why = this.guide.rooms[number];
    return why && this.session.isMine(this.view.turn) ? sentence(why) : t("season0-not-yours");
  }

  /** When a discard is due, a city card goes at a click. Any other card explains itself first. */
  chooseCard(card: string, event: Event) {
    const discard = isCity(card) && this.moves("discard").find((move) => move.args[0] === card);
    if (discard) this.play(discard.text);
    else this.open("card", event, card);
  }

  cancel() {
    super.cancel();
    this.draft.value = null;
  }

  /** As far as it can be followed without a stop. */
  follow({ moves, at_once }: Route) {
    this.play(...moves.slice(0, at_once));
  }

  begin(moves: MoveData[]) {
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

  chooseWhole({ verb, args }: Pick<MoveData, "verb" | "args">) {
    const moves = this.draft.value?.moves ?? [];
    this.#narrow(
      moves.filter((move) => move.verb === verb && String(move.args) === String(args)),
      args,
      true,
    );
  }

  #narrow(moves: MoveData[], args: string[], settled = false) {
    const [only] = moves;
    const saidInFull = moves.length === 1 && only.args.length === args.length && !only.cards.length;
    if (saidInFull && only.verb !== "acquire") this.play(only.text);
    else this.draft.value = { moves, args, settled };
  }

  get picking(): Picking | null {
    const question = this.question;
    if (question?.shape !== "map") return this.asked.value;
    const { verb } = question.moves[0];
    const { args } = question;
    const prompt = t("season0-pick-city", { verb, place: args.length, move: inWords({ verb, args, cards: [] }) });
    return { prompt, cities: question.values, pick: (city) => this.chooseArgument(city) };
  }

  /** A route that costs a card or brings a symptom is shown first, and so is any route to a finger. */
  clickCity(city: string, event: Event) {
    if (this.pick(city)) return;
    if (this.session.busy) return this.session.playback.skip();
    const pointer = (event as PointerEvent).pointerType;
    const [neutralise] = this.moves("purge").concat(this.moves("neutralise"));
    const onAgents = (event.target as Element).closest(".s0-agents") && this.whereIs(this.view.turn) === city;
    const ways = this.routes[city] ?? [];
    if (pointer !== "touch" && onAgents && neutralise) return this.play(neutralise.text);
    if (pointer !== "touch" && ways.length === 1 && !ways[0].card && !ways[0].symptoms) return this.follow(ways[0]);
    this.open("city", event, city);
  }
}
