// How near each cure is, from the hands that are on show.

import type { Player } from "../../net/generated/classic";
import { suitOf } from "./board/geography";
import type { ClassicController } from "./controller";

export interface Progress {
  seat: string;
  cards: number;
  needed: number;
}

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

/** That of the player who lacks fewest cards. */
export const bestProgress = (controller: ClassicController, colour: string): Progress | undefined =>
  controller.view.players
    .flatMap(({ seat }) => progressOf(controller, seat, colour) ?? [])
    .sort(
      (one, other) =>
        Number(!one.cards) - Number(!other.cards) || one.needed - one.cards - (other.needed - other.cards),
    )[0];

/** What would be left of a set that is more than half complete, if this card of it were spent. */
export function brokenSet(controller: ClassicController, card: string | null) {
  const progress = card && progressOf(controller, controller.view.turn, suitOf(card));
  const breaks = progress && progress.cards > progress.needed / 2 && progress.cards <= progress.needed;
  return breaks ? { cards: progress.cards - 1, needed: progress.needed } : null;
}
