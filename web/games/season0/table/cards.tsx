// Cards: small in a hand, and large when one is turned.

import type { Children } from "../../../app/types";
import { name, t } from "../../../app/words";
import type { View } from "../../../net/generated/season0";
import { type ChipEvents, SmallCard } from "../../../ui/chips";
import { bySuit, cityOf, INFECTION, isCity, suitOf } from "../board/geography";
import { Picture, Shape } from "../pieces";

export function cardName(card: string) {
  const [kind, place] = card.match(/^(infection|satellite)-(.*)/)?.slice(1) ?? [];
  return kind ? t("season0-special-card", { kind, place }) : name(card);
}

/** Its keypad digit, in a game where that matters. */
export const digitOf = (view: View, card: string) =>
  view.parts.includes("infiltration") && isCity(card) ? (view.keypad[card] ?? cityOf(card).keypad) : 0;

/** With `onClick` it is a button. */
export function Chip({
  card,
  digit,
  children,
  ...rest
}: {
  card: string;
  digit?: number;
  onClick?: (event: MouseEvent) => void;
  children?: Children;
  "aria-pressed"?: boolean;
} & ChipEvents) {
  const suit = suitOf(card);
  const region = isCity(card) && cityOf(card).region;
  const face = (
    <>
      {region ? <Shape side={suit} /> : <Picture of={suit} />}
      <span>{cardName(card)}</span>
      {region && (
        <small class={`s0-region s0-${region}`} title={name(region)}>
          {t("season0-region-code", { region })}
        </small>
      )}
      {Boolean(digit) && <small class="s0-digit">{digit}</small>}
      {children}
    </>
  );
  const label = region ? [name(card), name(suit), name(region), digit].filter(Boolean).join(", ") : undefined;
  return (
    <SmallCard card={card} kind={`s0-chip s0-${suit}`} label={label} {...rest}>
      {face}
    </SmallCard>
  );
}

export function Chips({ cards }: { cards: string[] }) {
  if (!cards.length) return <p class="hint">{t("season0-none")}</p>;
  return (
    <div class="chips">
      {bySuit(cards).map((card) => (
        <Chip card={card} />
      ))}
    </div>
  );
}

/** A threat card, with how full its city is. */
export function ThreatChip({ view, card }: { view: View; card: string }) {
  const number = isCity(card) ? view.agents[card] : view.cubes[card.replace(INFECTION, "")];
  return <Chip card={card}>{number > 0 && <b class={`s0-count ${number === 3 ? "full" : ""}`}>{number}</b>}</Chip>;
}

/** `kind` is what the card is called at its foot. */
export function Card({ card, kind, children }: { card: string; kind: string; children?: Children }) {
  const suit = suitOf(card);
  return (
    <div class={`s0-card s0-${suit} ${kind}`}>
      <strong>{cardName(card)}</strong>
      {children ??
        (isCity(card) ? (
          <>
            <Shape side={suit} />
            <span>{name(cityOf(card).region)}</span>
          </>
        ) : (
          <Picture of={suit} />
        ))}
      <small>{t("season0-card-kind", { kind })}</small>
    </div>
  );
}
