// Moves in words, for buttons and for asking consent.

import { capitalised, t } from "../shell/words.js";
import { parse } from "./choices.js";

/** @import { Move } from "./types.js" */

/** "Drive to Miami, then take the shuttle to Cairo". @param {string[]} moves */
export function journey(moves) {
  const all = moves.map(parse);
  // A run of drives is told by where it ends.
  const legs = all.filter((move, n) => move.verb !== "drive" || all[n + 1]?.verb !== "drive");
  return capitalised(
    legs.map(({ verb, args }) => t("classic-leg", { verb, city: args[0] })).join(`${t("classic-then")} `),
  );
}

/** @param {Move} move */
export function sharing({ seat, verb, args: [card, other] }) {
  const [giver, receiver] = verb === "give" ? [seat, other] : [other, seat];
  return t("classic-sharing", { giver, receiver, card });
}

/** A run of journeys is asked for by where it ends. @param {string[]} moves */
export function asking(moves) {
  const passes = (/** @type {Move | undefined} */ move) => move && ["give", "take"].includes(move.verb);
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
