// Cards: small in a hand, and large when one is drawn or looked at.

import type { Children } from "../../../app/types";
import { name, t } from "../../../app/words";
import { CardBack, Locality, PlayingCard } from "../../../map/pieces/card";
import { ICON } from "../../../net/addresses";
import type { View } from "../../../net/generated/classic";
import { type ChipEvents, SmallCard } from "../../../ui/chips";
import { ATLAS, bySuit, cityOf, isCity, suitOf } from "../board/geography";
import { Scene } from "../pictures";
import { Cubes, SHAPES, Suit } from "../pieces";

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
export function CubesIn({ view, city, only }: { view: View; city: string; only?: string }) {
  return (
    <span class="cubes-in">
      {Object.entries(view.cubes[city] ?? {})
        .filter(([colour]) => colour === (only ?? colour))
        .map(([colour, number]) => (
          <>
            <Cubes colour={colour} number={number} />
            <span class="unseen">{t("classic-cubes", { colour, number })}</span>
          </>
        ))}
    </span>
  );
}

/** A card that is not a city's, with what it does. */
export const About = ({ card, note }: { card: string; note?: string }) => (
  <span class="about">
    <Scene of={card} />
    <b>{name(card)}</b>
    <span class="hint">{t(`classic-about-${card}`)}</span>
    {note && <span class="warning">{note}</span>}
  </span>
);

export const Back = ({ of }: { of: "player" | "infection" }) => (
  <CardBack kind={of === "infection" ? of : ""}>
    {of === "player" ? <img src={ICON} alt="" /> : <Suit of="epidemic" />}
  </CardBack>
);

export function Card({ card, kind = "" }: { card: string; kind?: "" | "infection" | "stored" | "turned" }) {
  const [suit, title] = [suitOf(card), name(card)];
  return (
    <PlayingCard
      kind={`${suit} ${kind}`}
      sign={<Suit of={suit} />}
      title={title}
      foot={t("classic-card-kind", { kind: kind === "infection" ? kind : isCity(card) ? "city" : suit })}
    >
      {isCity(card) ? <Locality atlas={ATLAS} at={cityOf(card)} sign={SHAPES[suit]} /> : <Scene of={card} />}
    </PlayingCard>
  );
}
