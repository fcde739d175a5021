// What agreeing to a request would mean for the player who is asked.

import { t } from "../../../app/words";
import type { Guide, MoveData, View, Wire } from "../../../net/generated/classic";
import type { Session } from "../../../table/session";
import { isCity, suitOf } from "../board/geography";
import { EVENTS } from "../contents";
import { progressWith } from "../cures";
import { handLimit, holderAt } from "../hands";
import { ANY_CARD, argumentsOf, waysOf } from "./arguments";

const ASKED_IN_FULL = ["airlift", "government-grant"];

/** A warning, if a player would give something up with their role. */
export function lostWithRole(view: View, seat: string) {
  const { role, stored } = holderAt(view, seat);
  if (stored) return t("classic-would-lose-stored", { card: stored });
  return role === "field-operative" && Object.keys(view.samples ?? {}).length ? t("classic-would-lose-samples") : "";
}

export function consequenceFor(view: View, guide: Guide, seat: string, moves: MoveData[]) {
  const asked = holderAt(view, seat);
  const all = moves.map(argumentsOf);
  const cards = (as: "giver" | "receiver") => all.flatMap((each) => (each[as] === seat && each.card) || []);
  const [gained, lost] = [cards("receiver"), cards("giver")];
  const hand = [...asked.hand, ...gained].filter((card) => !lost.includes(card));
  const colour = [...gained, ...lost]
    .filter(isCity)
    .map(suitOf)
    .find((each) => !view.cured.includes(each));
  const progress = colour && progressWith(view, guide, seat, colour, hand);
  const city = waysOf(view, moves).get(seat)?.at(-1);
  const change = all.find(({ player }) => player === seat);
  return [
    city && t("would-stand", { city, origin: asked.city }),
    city && guide.modifiers?.pinning.includes(city) && t("classic-would-be-pinned"),
    change?.role && t("classic-would-become", { role: change.role, power: t("classic-role-power", change) }),
    change?.role && lostWithRole(view, seat),
    change && !change.role && t("classic-would-be-ordered", { seat: view.turn }),
    lost.includes(ANY_CARD) && moves[0].verb === "sample-delivery" && t("classic-would-pick"),
    progress && t("classic-would-hold", { colour, ...progress }),
    gained.length > 0 && hand.length > handLimit(view, seat) && t("would-discard"),
  ]
    .filter(Boolean)
    .join(" ");
}

export function consequence(session: Session<Wire>, moves: MoveData[]) {
  const { guide, request } = session.state;
  const seat = request?.waiting.find((each) => session.isMine(each));
  const own = seat && guide && consequenceFor(session.view, guide, seat, moves);
  // A bot also offers events that touch nobody's pawn or hand.
  const event = moves.find(({ verb }) => EVENTS.includes(verb) && !ASKED_IN_FULL.includes(verb));
  return own || (event ? t(`classic-about-${event.verb}`) : "");
}
