// Naming one card of a cardboard game in two taps: its suit, and then the card. A short list needs only one.

import { useState } from "preact/hooks";
import type { Box } from "../app/types";
import { t } from "../app/words";
import type { Options } from "../net/wire";

const SHORT_LIST = 12;

/** A card that cannot be the one is grey, but can still be pressed, to hear why. Key it by the card being asked for. */
export function CardPicker({
  box,
  options,
  deck,
  possible,
  onPick,
}: {
  box: Box;
  options: Options;
  deck: string;
  possible?: string[];
  onPick: (card: string) => void;
}) {
  const suits = box.suits(deck, options);
  const [suit, setSuit] = useState(suits.length === 1 ? suits[0] : undefined);
  const fits = (card: string) => possible?.includes(card) ?? true;
  const fitting = suits.flatMap((each) => each.cards).filter(fits);
  const cards = suit?.cards ?? (fitting.length <= SHORT_LIST ? fitting : []);
  return (
    <div class="card-picker">
      {suits.length > 1 && (
        <fieldset class="suits" aria-label={t("box-choose-suit")}>
          {suits.map((each) => (
            <button
              type="button"
              class={each.cards.some(fits) ? "" : "impossible"}
              data-suit={each.id}
              aria-pressed={each.id === suit?.id}
              onClick={() => (each.cards.length === 1 ? onPick(each.cards[0]) : setSuit(each))}
            >
              {each.label}
            </button>
          ))}
        </fieldset>
      )}
      <div class="cards">
        {cards.map((card) => (
          <box.Chip key={card} card={card} kind={fits(card) ? "" : "impossible"} onClick={() => onPick(card)} />
        ))}
        {!cards.length && <p class="hint">{t("box-choose-suit")}</p>}
      </div>
    </div>
  );
}
