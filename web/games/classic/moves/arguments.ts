// What the arguments of each verb stand for.

import type { MoveData, View } from "../../../net/generated/classic";
import { COLOURS, isCity, suitOf } from "../board/geography";

/** In the order in which a player is asked for them. */
export const ARGUMENTS = [
  "pawn",
  "passenger",
  "host", // to whose city the guests go
  "guests", // seats, joined by spaces
  "player",
  "giver",
  "city",
  "trade", // the CDC's card in an exchange
  "card",
  "infection", // a card of the infection deck
  "receiver",
  "colour",
  "role",
  "station", // the city that one is moved from
  "marker", // likewise
] as const;

export type Argument = (typeof ARGUMENTS)[number];
export type Arguments = Partial<Record<Argument, string>>;

/** It stands for a card that its holder is to pick. */
export const ANY_CARD = "?";

/** The actions that move a pawn to the city that they name. */
export const TRAVEL = ["drive", "direct", "charter", "shuttle", "join", "deploy", "fly", "rush"];

type Shape = [verbs: string[], written: Argument[], own?: Argument];

/** `own` is the player's seat, unless the move names another. */
const SHAPES: Shape[] = [
  [["drive", "direct", "charter", "shuttle", "join", "rush", "airlift", "send"], ["city", "pawn"], "pawn"],
  [["fly"], ["city", "passenger"], "pawn"],
  [["deploy"], ["city", "card"], "pawn"],
  [["give", "relay"], ["card", "receiver"], "giver"],
  [["take", "collect"], ["card", "giver"], "receiver"],
  [["sample-delivery"], ["card", "giver", "receiver"]],
  [["re-examined-research"], ["card", "receiver"]],
  [["exchange"], ["card", "trade"]],
  [["store", "discard", "resolve"], ["card"]],
  [["resilient-population", "dismiss"], ["infection"]],
  [["treat"], ["colour", "city"]],
  [["sample", "release"], ["colour"]],
  [["respond"], ["colour"], "pawn"],
  [["emergency-response"], ["pawn", "colour"]],
  [["suppress"], ["city", "card"]],
  [
    ["dispense", "remote-treatment", "rapid-vaccine-deployment", "remove"],
    ["city", "colour"],
  ],
  [["build"], ["station"]],
  [["government-grant"], ["city", "station"]],
  [["quarantine"], ["marker"]],
  [["local-initiative"], ["city", "marker"]],
  [["impose"], ["city", "card", "marker"]],
  [
    ["new-assignment", "reassign"],
    ["role", "player"],
  ],
  [["special-orders"], ["player"]],
];
const BY_VERB = new Map(SHAPES.flatMap((shape) => shape[0].map((verb) => [verb, shape])));

export function argumentsOf(move: MoveData): Arguments {
  const { seat, verb, args } = move;
  if (verb === "emergency-conference") return { host: args[0], guests: args.slice(1).join(" ") };
  if (verb === "cure") return { colour: cureOf(move).colour };
  const [, written = [], own] = BY_VERB.get(verb) ?? [];
  const named = written.slice(0, args.length).map((argument, n) => [argument, args[n]]);
  return Object.fromEntries(own ? [[own, seat], ...named] : named);
}

/** A cure names its colour only if most of its cards have another. */
export function cureOf({ args }: MoveData) {
  const cards = args.filter(isCity);
  const held = (colour: string) => cards.filter((card) => suitOf(card) === colour).length;
  return { cards, colour: isCity(args[0]) ? COLOURS.toSorted((one, other) => held(other) - held(one))[0] : args[0] };
}

/** Each pawn that some moves would move, with the cities of its way, from where it stands. */
export function waysOf(view: View, moves: MoveData[]) {
  const ways = new Map(view.players.map(({ seat, city }) => [seat, [city]]));
  for (const move of moves) {
    const { pawn, passenger, guests, host, city } = argumentsOf(move);
    const goal = host ? ways.get(host)?.at(-1) : (city ?? view.epidemic_city);
    for (const seat of guests?.split(" ") ?? [pawn, passenger]) {
      const way = ways.get(seat ?? "");
      if (way && goal && way.at(-1) !== goal) way.push(goal);
    }
  }
  return new Map([...ways].filter(([, way]) => way.length > 1));
}
