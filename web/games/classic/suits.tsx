// The decks of the box, suit by suit, for naming the cards of a cardboard game.

import type { Box } from "../../app/types";
import { language, name, t } from "../../app/words";
import type { Options } from "../../net/wire";
import { COLOURS, citiesOf, DISEASES } from "./board/geography";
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
  const { roles, events, strains, emergencies, mutations, purple } = partsOf(options);
  if (deck === "role") return [suit("event", "", roles)];
  if (deck === "colour") return [suit("event", "", purple ? DISEASES : COLOURS)];
  const cities = COLOURS.map((colour) =>
    suit(
      colour,
      name(colour),
      citiesOf(String(options.edition)).flatMap((city) => (city.colour === colour ? [city.id] : [])),
    ),
  );
  const others =
    deck === "player"
      ? { event: events, epidemic: strains.length ? strains : ["epidemic"], emergency: emergencies, purple: mutations }
      : { purple: purple ? ["mutation"] : [] };
  return [
    ...cities,
    ...Object.entries(others).flatMap(([kind, cards]) =>
      cards.length ? [suit(kind, t("classic-card-kind", { kind }), cards)] : [],
    ),
  ];
}

/** Any card of the box, a role, or a disease's colour. */
export function AnyChip({ card, kind = "", onClick }: Parameters<Box["Chip"]>[0]) {
  const isRole = ROLES.includes(card);
  if (!isRole && !DISEASES.includes(card)) return <Chip card={card} kind={kind} onClick={onClick} />;
  const Tag = onClick ? "button" : "span";
  return (
    <Tag class={`chip ${isRole ? "role-chip" : card} ${kind}`} data-card={card} onClick={onClick}>
      {isRole ? <Badge of={card} /> : <Suit of={card} />}
      <span>{name(card)}</span>
    </Tag>
  );
}
