// What agreeing to a request would mean for the player who is asked.

import { t } from "../../../app/words";
import { HAND_LIMIT } from "../../../map/sets";
import type { MoveData, Wire } from "../../../net/generated/classic";
import type { Session } from "../../../table/session";
import { isCity, suitOf } from "../board/geography";

export function consequence(session: Session<Wire>, moves: MoveData[]) {
  const { view, state } = session;
  const asked = view.players.find(({ seat }) => session.isMine(seat) && state.request?.waiting.includes(seat));
  const own = moves.filter(({ args }) => args[1] === asked?.seat);
  if (!asked || !own.length) return "";
  const cards = (verb: string) => own.filter((move) => move.verb === verb).map((move) => move.args[0]);
  const [given, taken] = [cards("give"), cards("take")];
  const hand = [...asked.hand, ...given].filter((card) => !taken.includes(card));
  const colour = [...given, ...taken]
    .filter(isCity)
    .map(suitOf)
    .find((each) => !view.cured.includes(each));
  const needed = state.guide?.cards_for_a_cure[asked.seat] ?? 0;
  const city = own.findLast(({ verb }) => verb !== "give" && verb !== "take")?.args[0];
  return [
    city && t("would-stand", { city, origin: asked.city }),
    colour && t("classic-would-hold", { colour, needed, cards: hand.filter((card) => suitOf(card) === colour).length }),
    hand.length > HAND_LIMIT && t("would-discard"),
  ]
    .filter(Boolean)
    .join(" ");
}
