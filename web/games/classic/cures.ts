// How near each cure is, from the hands that are on show.

import { leftOf, nearest, type Progress } from "../../map/sets";
import type { Guide, Player, Recipe, View } from "../../net/generated/classic";
import { DISEASES, isCity, suitOf } from "./board/geography";
import type { ClassicController } from "./controller";
import { CDC, holderAt, holders, payer } from "./hands";

export const diseasesOf = (view: View) => DISEASES.filter((colour) => colour in view.supply);

/** The cards of a hand that may be shown. On a shared device, that is only the hand in play. */
export const shownHand = ({ view, session }: ClassicController, { seat, hand }: Player) =>
  view.hands === "hidden" && seat !== CDC && !session.showsSecretsOf(seat) ? [] : hand;

function worth(view: View, { groups }: Recipe, hand: string[]) {
  const fits = (card: string, of: string) =>
    of === "any" || (of === "purple" ? view.cubes[card]?.purple : suitOf(card) === of);
  const placed = hand.filter(isCity).map((card) => groups.find(({ of }) => fits(card, of)));
  return groups.reduce((sum, group) => {
    const cards = placed.filter((each) => each === group).length;
    return sum + Math.min(group.most ?? cards, group.pairs ? Math.floor(cards / 2) : cards);
  }, 0);
}

/** By the nearest way to pay. Null if that colour is cured or is no colour, or in a review. */
export function progressWith(view: View, guide: Guide, seat: string, colour: string, hand: string[]): Progress | null {
  const needed = guide.cards_for_a_cure[seat];
  if (!needed || !DISEASES.includes(colour) || view.cured.includes(colour)) return null;
  const recipes = guide.modifiers?.recipes[seat][colour] ?? [{ needed, groups: [{ of: colour }] }];
  return nearest(recipes.map((recipe) => ({ seat, cards: worth(view, recipe, hand), needed: recipe.needed }))) ?? null;
}

/** Of the cards on show, or of those that `change` makes of them. */
export function progressOf(
  controller: ClassicController,
  seat: string,
  colour: string,
  change = (hand: string[]) => hand,
) {
  const { view, guide } = controller;
  return progressWith(view, guide, seat, colour, change(shownHand(controller, holderAt(view, seat))));
}

export const bestProgress = (controller: ClassicController, colour: string) =>
  nearest(holders(controller.view).flatMap(({ seat }) => progressOf(controller, seat, colour) ?? []));

/** What a hand would have left without a card: of a good set of its colour, or else of a whole cure of another. */
export function brokenSet(controller: ClassicController, card: string | null, seat = payer(controller.view)) {
  if (!card) return null;
  for (const colour of [suitOf(card), ...diseasesOf(controller.view)]) {
    const now = progressOf(controller, seat, colour);
    const left = progressOf(controller, seat, colour, (hand) => hand.filter((each) => each !== card));
    if (!now || !left || left.cards === now.cards) continue;
    if (colour === suitOf(card) ? leftOf(now) : now.cards === now.needed) return { ...left, colour };
  }
  return null;
}
