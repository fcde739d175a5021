// How near each cure is, from the hands that are on show.

import { leftOf, nearest, type Progress } from "../../map/sets";
import type { Player } from "../../net/generated/classic";
import { suitOf } from "./board/geography";
import type { ClassicController } from "./controller";

/** The cards of a hand that may be shown. On a shared device, that is only the hand in play. */
export const shownHand = ({ view, session }: ClassicController, { seat, hand }: Player) =>
  view.hands === "hidden" && !session.showsSecretsOf(seat) ? [] : hand;

/** Null if that colour is cured or is no colour, or if the game is over. */
export function progressOf(controller: ClassicController, seat: string, colour: string): Progress | null {
  const needed = controller.guide.cards_for_a_cure[seat];
  if (!needed || colour === "event" || controller.view.cured.includes(colour)) return null;
  const cards = shownHand(controller, controller.player(seat)).filter((card) => suitOf(card) === colour).length;
  return { seat, cards, needed };
}

export const bestProgress = (controller: ClassicController, colour: string) =>
  nearest(controller.view.players.flatMap(({ seat }) => progressOf(controller, seat, colour) ?? []));

export const brokenSet = (controller: ClassicController, card: string | null) =>
  card ? leftOf(progressOf(controller, controller.view.turn, suitOf(card))) : null;
