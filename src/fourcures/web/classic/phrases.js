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

/** @param {string[]} moves */
export function asking(moves) {
  const { verb, args } = parse(moves[moves.length - 1]);
  return verb === "give" || verb === "take"
    ? t(`classic-asks-${verb}`, { card: args[0] })
    : t("classic-asks-move", { city: args[0] });
}
