// Moves in words: for buttons, for a suggested turn, and for asking consent.

import { capitalised, name, seatNamer, seatNames, t } from "../../../app/words";
import type { MoveData, Route } from "../../../net/generated/classic";
import { EVENTS } from "../contents";
import { ANY_CARD, type Arguments, argumentsOf, TRAVEL } from "./arguments";

/** "Drive to Miami, then take the shuttle to Cairo". */
export function journey({ verbs, path }: Route) {
  // A run of drives is told by where it ends.
  const legs = verbs.flatMap((verb, n) =>
    verb === "drive" && verbs[n + 1] === "drive" ? [] : [t("classic-leg", { verb, city: path[n] })],
  );
  return capitalised(legs.join(`${t("classic-then")} `));
}

export const askingFor = ({ args: [card, seat] }: MoveData) =>
  card === ANY_CARD ? t("classic-ask-for-any", { seat }) : t("classic-ask-for", { card, seat });

export const sharing = (move: MoveData) => t("classic-sharing", argumentsOf(move));

/** What an action's button or an event's card is called. */
export const titleOf = (verb: string) => (EVENTS.includes(verb) ? name(verb) : t("classic-action", { action: verb }));

/** Some arguments as bare names, which need no grammar: "Lima, Anna → Ben". */
export function particulars({ giver, receiver, host, guests, pawn, player, ...things }: Arguments) {
  const seat = (each?: string) => each && seatNamer.value(each);
  const [from, to] = guests ? [seatNames(guests.split(" ")), seat(host)] : [seat(giver), seat(receiver ?? host)];
  if (player && things.role) return `${seat(player)} → ${name(things.role)}`;
  const names = [...new Set(Object.values(things))].flatMap((thing) => (thing === ANY_CARD ? [] : name(thing)));
  return [seat(pawn ?? player), ...names, [from, to].filter(Boolean).join(" → ")].filter(Boolean).join(", ");
}

const OWN_STEPS = ["build", "give", "take", "cure", "store", "discard", "airlift", "continue", "done"];

/** One step of a suggested turn. */
export function step(move: MoveData) {
  const { seat, verb, args } = move;
  const { city, card, pawn, passenger, colour } = argumentsOf(move);
  if (city && pawn && TRAVEL.includes(verb)) {
    const way = t("classic-leg", { verb, city });
    if (card) return t("classic-step-paying", { way, card });
    if (passenger) return `${way} ${t("classic-with-passenger", { seat: passenger })}`;
    return pawn === seat ? way : t("classic-step-dispatched", { way, seat: pawn });
  }
  if (verb === "order") return args.map((each) => name(each)).join(", ");
  const details = particulars(argumentsOf(move));
  if (OWN_STEPS.includes(verb) || (verb === "treat" && !city) || (EVENTS.includes(verb) && !details))
    return t("classic-step", { verb, thing: colour ?? args[0] ?? "", seat, other: args[1] ?? "" });
  return details ? `${titleOf(verb)}: ${details}` : titleOf(verb);
}

const MOVES_A_PAWN = [...TRAVEL, "send"];

/** A run of journeys is asked for by where it ends. */
export function asking(moves: MoveData[]) {
  return moves
    .map((move, n) => {
      const { verb, seat } = move;
      const { card = "", city = "", pawn = "", giver } = argumentsOf(move);
      if (verb === "government-grant") return t("classic-asks-grant", { city });
      if (verb === "airlift") return t("classic-asks-airlift", { city, seat: pawn });
      if (MOVES_A_PAWN.includes(verb)) {
        if (MOVES_A_PAWN.includes(moves[n + 1]?.verb)) return "";
        return t(verb === "fly" ? "classic-asks-fly" : "asks-move", { city });
      }
      if (giver && !EVENTS.includes(verb))
        return card === ANY_CARD ? t("classic-asks-pick") : t(giver === seat ? "asks-give" : "asks-take", { card });
      const details = particulars(argumentsOf(move));
      return t("classic-asks-use", { what: details ? `${titleOf(verb)} (${details})` : titleOf(verb) });
    })
    .join(" ");
}
