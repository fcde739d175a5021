// Cards: small in a hand, and large when one is drawn or looked at.

import type { Children } from "../../../app/types";
import { name, t } from "../../../app/words";
import { Land } from "../../../map/world";
import { ICON } from "../../../net/addresses";
import type { View } from "../../../net/generated/classic";
import { type ChipEvents, SmallCard } from "../../../ui/chips";
import { Icon } from "../../../ui/icons";
import { ATLAS, bySuit, cityOf, isCity, suitOf } from "../board/geography";
import { Cubes, PICTURES, SHAPES, Suit } from "../pieces";

/** With `onClick` it is a button. */
export function Chip({
  card,
  kind = "",
  children,
  ...rest
}: {
  card: string;
  kind?: string;
  onClick?: (event: MouseEvent) => void;
  children?: Children;
  "aria-pressed"?: boolean;
} & ChipEvents) {
  const suit = suitOf(card);
  const label = isCity(card) ? t("classic-city-card", { card, colour: suit }) : undefined;
  const face = (
    <>
      <Suit of={suit} />
      <span>{name(card)}</span>
      {children}
    </>
  );
  return (
    <SmallCard card={card} kind={`${suit} ${kind}`} label={label} {...rest}>
      {face}
    </SmallCard>
  );
}

export function Chips({ cards }: { cards: string[] }) {
  if (!cards.length) return <p class="hint">{t("classic-no-cards")}</p>;
  return (
    <div class="chips">
      {bySuit(cards).map((card) => (
        <Chip card={card} />
      ))}
    </div>
  );
}

/** The cubes in a city, for lists that help to choose between cities. */
export function CubesIn({ view, city }: { view: View; city: string }) {
  return (
    <span class="cubes-in">
      {Object.entries(view.cubes[city] ?? {}).map(([colour, number]) => (
        <>
          <Cubes colour={colour} number={number} />
          <span class="unseen">{t("classic-cubes", { colour, number })}</span>
        </>
      ))}
    </span>
  );
}

/** A player card, an infection card, or with no `card` the back of one. */
export function Card({ card, infection }: { card?: string; infection?: boolean }) {
  if (!card)
    return (
      <div class="card back" aria-hidden="true">
        <img src={ICON} alt="" />
      </div>
    );
  const suit = suitOf(card);
  const { x, y } = cityOf(card) ?? {};
  return (
    <div class={`card ${suit} ${infection ? "infection" : ""}`} aria-hidden="true">
      <strong>{name(card)}</strong>
      {isCity(card) ? (
        <svg
          class="picture"
          viewBox={`${x - 90} ${y - 80} 180 160`}
          preserveAspectRatio="xMidYMid slice"
          aria-hidden="true"
        >
          <Land atlas={ATLAS} />
          <circle cx={x} cy={y} r="38" />
          <path d={SHAPES[suit]} transform={`translate(${x} ${y}) scale(1.8)`} />
        </svg>
      ) : (
        <div class="picture">{suit === "event" ? <Icon of={PICTURES[card]} /> : <Suit of={suit} />}</div>
      )}
      <small>{t("classic-card-kind", { kind: infection ? "infection" : isCity(card) ? "city" : suit })}</small>
    </div>
  );
}
