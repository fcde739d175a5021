// Moves in words, for buttons and for asking consent.

import { capitalised, t } from "../../app/words";
import { parse } from "./choices";
import type { Move } from "./types";

/** "Drive to Miami, then take the shuttle to Cairo". */
export function journey(moves: string[]) {
  const all = moves.map(parse);
  // A run of drives is told by where it ends.
  const legs = all.filter((move, n) => move.verb !== "drive" || all[n + 1]?.verb !== "drive");
  return capitalised(
    legs.map(({ verb, args }) => t("classic-leg", { verb, city: args[0] })).join(`${t("classic-then")} `),
  );
}

export function sharing({ seat, verb, args: [card, other] }: Move) {
  const [giver, receiver] = verb === "give" ? [seat, other] : [other, seat];
  return t("classic-sharing", { giver, receiver, card });
}

/** A run of journeys is asked for by where it ends. */
export function asking(moves: string[]) {
  const passes = (move: Move | undefined) => move && ["give", "take"].includes(move.verb);
  return moves
    .map(parse)
    .map((move, n, all) => {
      const [thing] = move.args;
      if (passes(move)) return t(`classic-asks-${move.verb}`, { card: thing });
      if (move.verb === "government-grant") return t("classic-asks-grant", { city: thing });
      if (move.verb === "airlift") return t("classic-asks-airlift", { city: thing, seat: move.args[1] });
      return all[n + 1] && !passes(all[n + 1]) ? "" : t("classic-asks-move", { city: thing });
    })
    .join(" ");
}
