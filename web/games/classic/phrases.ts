// Moves in words, for buttons and for asking consent.

import { capitalised, t } from "../../app/words";
import type { RouteData } from "../../net/generated/classic";
import type { MoveData } from "../../net/generated/server";

/** "Drive to Miami, then take the shuttle to Cairo". */
export function journey({ verbs, path }: RouteData) {
  // A run of drives is told by where it ends.
  const legs = verbs.flatMap((verb, n) =>
    verb === "drive" && verbs[n + 1] === "drive" ? [] : [t("classic-leg", { verb, city: path[n] })],
  );
  return capitalised(legs.join(`${t("classic-then")} `));
}

/** It stands for a card that its holder is to pick. */
export const ANY_CARD = "?";

export const askingFor = ({ args: [card, seat] }: MoveData) =>
  card === ANY_CARD ? t("classic-ask-for-any", { seat }) : t("classic-ask-for", { card, seat });

export function sharing({ seat, verb, args: [card, other] }: MoveData) {
  const [giver, receiver] = verb === "give" ? [seat, other] : [other, seat];
  return t("classic-sharing", { giver, receiver, card });
}

/** A run of journeys is asked for by where it ends. */
export function asking(moves: MoveData[]) {
  const passes = (move: MoveData | undefined) => move && ["give", "take"].includes(move.verb);
  return moves
    .map((move, n, all) => {
      const [thing] = move.args;
      if (thing === ANY_CARD) return t("classic-asks-pick");
      if (passes(move)) return t(`asks-${move.verb}`, { card: thing });
      if (move.verb === "government-grant") return t("classic-asks-grant", { city: thing });
      if (move.verb === "airlift") return t("classic-asks-airlift", { city: thing, seat: move.args[1] });
      return all[n + 1] && !passes(all[n + 1]) ? "" : t("asks-move", { city: thing });
    })
    .join(" ");
}
