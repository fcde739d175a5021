// The decks of the box, suit by suit, for naming the cards of a cardboard game.

import type { Box } from "../../app/types";
import { language, name, t } from "../../app/words";
import type { Options } from "../../net/wire";
import { COLOURS, citiesOf } from "./board/geography";
import { partsOf, ROLES } from "./contents";
import { Badge, Suit } from "./pieces";
import { Chip } from "./table/cards";

const suit = (id: string, words: string, cards: string[]) => ({
  id,
  label: (
    <>
      <Suit of={id} />
      <span>{words}</span>
    </>
  ),
  cards: cards.toSorted((one, other) => name(one).localeCompare(name(other), language())),
});

export function suits(deck: string, options: Options) {
  const { roles, events } = partsOf(options);
  if (deck === "role") return [suit("event", "", roles)];
  const cities = COLOURS.map((colour) =>
    suit(
      colour,
      name(colour),
      citiesOf(String(options.edition)).flatMap((city) => (city.colour === colour ? [city.id] : [])),
    ),
  );
  const other = (kind: string, cards: string[]) => suit(kind, t("classic-card-kind", { kind }), cards);
  return deck === "player" ? [...cities, other("event", events), other("epidemic", ["epidemic"])] : cities;
}

/** Any card of the box, roles included. */
export function AnyChip({ card, kind = "", onClick }: Parameters<Box["Chip"]>[0]) {
  if (!ROLES.includes(card)) return <Chip card={card} kind={kind} onClick={onClick} />;
  const Tag = onClick ? "button" : "span";
  return (
    <Tag class={`chip role-chip ${kind}`} data-card={card} onClick={onClick}>
      <Badge of={card} />
      <span>{name(card)}</span>
    </Tag>
  );
}
