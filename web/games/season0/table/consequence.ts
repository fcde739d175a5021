// What agreeing to a request would mean for the player who is asked.

import { t } from "../../../app/words";
import { HAND_LIMIT } from "../../../map/sets";
import type { Wire } from "../../../net/generated/season0";
import type { MoveData } from "../../../net/generated/server";
import type { Session } from "../../../table/session";
import { isCity, suitOf } from "../board/geography";

const GIVING = ["give", "post", "dead-drop"];
const TAKING = ["take", "collect"];
const MOVING = ["escort", "extraction", "rendezvous"];

export function consequence(session: Session<Wire>, moves: MoveData[]) {
  const { view, state } = session;
  const asked = view.players.find(({ seat }) => session.isMine(seat) && state.request?.waiting.includes(seat));
  if (!asked) return "";
  const own = moves.filter(({ verb, args }) => verb === "rendezvous" || args.includes(asked.seat));
  const given = own.flatMap(({ verb, args }) => (GIVING.includes(verb) ? [args[0]] : []));
  const taken = own.flatMap(({ verb, args }) =>
    TAKING.includes(verb) ? [args[0]] : verb === "dead-drop" ? [args[2]] : [],
  );
  const hand = [...asked.hand, ...given].filter((card) => !taken.includes(card));
  const city = own.findLast(({ verb }) => MOVING.includes(verb))?.args.findLast(isCity);
  const cover = city && !view.safehouses.includes(city) && view.watched[city];
  const needed = state.guide?.cards_for_a_team?.[asked.seat] ?? 0;
  return [
    city && t("would-stand", { city, origin: asked.city }),
    cover && t("season0-would-lose-cover", { cover }),
    ...[...new Set([...given, ...taken].map(suitOf))].map((side) =>
      t("season0-would-hold", { side, needed, cards: hand.filter((card) => suitOf(card) === side).length }),
    ),
    hand.length + asked.symptoms > HAND_LIMIT && t("would-discard"),
  ]
    .filter(Boolean)
    .join(" ");
}
