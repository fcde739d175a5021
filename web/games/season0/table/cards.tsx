// Cards: small in a list, and large in the hand or when one is turned.

import type { Children } from "../../../app/types";
import { name, t } from "../../../app/words";
import { CardBack, Locality, PlayingCard } from "../../../map/pieces/card";
import type { View } from "../../../net/generated/season0";
import { type ChipEvents, SmallCard } from "../../../ui/chips";
import { ATLAS, bySuit, cityOf, INFECTION, isCity, suitOf } from "../board/geography";
import { PICTURES, Picture, SHAPES, Shape } from "../pieces";

export function cardName(card: string) {
  const [kind, place] = card.match(/^(infection|satellite)-(.*)/)?.slice(1) ?? [];
  return kind ? t("season0-special-card", { kind, place }) : name(card);
}

/** Its keypad digit, in a game where that matters. */
export const digitOf = (view: View, card: string) =>
  view.parts.includes("infiltration") && isCity(card) ? (view.keypad[card] ?? cityOf(card).keypad) : 0;

/** For a screen reader. */
export const cardLabel = (card: string, digit?: number) =>
  isCity(card)
    ? [name(card), name(suitOf(card)), name(cityOf(card).region), digit].filter(Boolean).join(", ")
    : cardName(card);

const RegionCode = ({ region }: { region: string }) => (
  <b class={`s0-region s0-${region}`} title={name(region)}>
    {t("season0-region-code", { region })}
  </b>
);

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
      <span class="s0-chip-name">{cardName(card)}</span>
      {region && <RegionCode region={region} />}
      {Boolean(digit) && <small class="s0-digit">{digit}</small>}
      {children}
    </>
  );
  return (
    <SmallCard card={card} kind={`s0-chip s0-${suit}`} label={region ? cardLabel(card, digit) : undefined} {...rest}>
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

export const Back = ({ of }: { of: "player" | "threat" }) => (
  <CardBack kind={`s0-card ${of}-card`}>
    <Picture of={of === "player" ? "attache" : "neutralise"} />
  </CardBack>
);

/** `kind` says which deck it is from, or what it was turned for. `children` take the place of its picture. */
export function Card({
  card,
  kind = "player",
  digit,
  children,
}: {
  card: string;
  kind?: "player" | "threat" | "incident" | "target";
  digit?: number;
  children?: Children;
}) {
  const suit = suitOf(card);
  const city = isCity(card) && cityOf(card);
  const sign = city && (
    <>
      <Shape side={suit} />
      <RegionCode region={city.region} />
      {Boolean(digit) && <b class="s0-digit">{digit}</b>}
    </>
  );
  return (
    <PlayingCard
      kind={`s0-card s0-${suit} ${city ? `s0-${city.region}` : ""} ${kind}-card`}
      title={cardName(card)}
      sign={sign}
      foot={city && kind === "player" ? "" : t("season0-card-kind", { kind: suit === "event" ? suit : kind })}
    >
      {children ??
        (city ? (
          <Locality atlas={ATLAS} at={city} sign={SHAPES[suit]} />
        ) : (
          <Picture of={card in PICTURES ? card : suit} />
        ))}
    </PlayingCard>
  );
}
