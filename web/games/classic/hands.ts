// Whoever holds cards: the players, and in the solo game the CDC.

import { CARDS_A_TURN } from "../../map/coming-draw";
import { HAND_LIMIT } from "../../map/sets";
import type { Player, View } from "../../net/generated/classic";

export const CDC = "cdc";

/** The CDC is drawn as a player who stands with the solo player. Its `hand` is the view's own list. */
export function holders({ players, cdc }: View): Player[] {
  if (!cdc) return players;
  const { hand } = cdc;
  return [...players, { seat: CDC, role: CDC, city: players[0].city, hand, hand_size: hand.length, stored: null }];
}

export const holderAt = (view: View, seat: string) => holders(view).find((each) => each.seat === seat) as Player;

/** Whose cards pay for the next action. */
export const payer = (view: View) => (view.cdc?.acting ? CDC : view.turn);

export const handLimit = (view: View, seat: string) => view.hand_limits?.[seat] ?? HAND_LIMIT;

export const cardsPerDraw = (view: View) => view.cards_per_draw ?? CARDS_A_TURN;
