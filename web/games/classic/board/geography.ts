// The cities and links of the board, by the names of the edition in play.

import { Atlas } from "../../../map/atlas";
import { EMERGENCIES, MUTATIONS, STRAINS } from "../contents";
import { CITIES, LINKS, PACIFIC } from "./layout";

export interface City {
  id: string;
  colour: string;
  x: number;
  y: number;
}

export const COLOURS = ["blue", "yellow", "black", "red"];
export const DISEASES = [...COLOURS, "purple"];

const BY_ID: Map<string, City> = new Map(
  CITIES.flatMap((city) => [city.id, city.in2008 ?? city.id].map((id) => [id, { ...city, id }])),
);

export const isCity = (id: string) => BY_ID.has(id);

export const cityOf = (id: string) => BY_ID.get(id) as City;

export const citiesOf = (edition: string) =>
  CITIES.map((city) => cityOf(edition === "2008" ? (city.in2008 ?? city.id) : city.id));

const SPECIAL_SUITS = new Map(
  Object.entries({
    epidemic: ["epidemic", ...STRAINS],
    emergency: EMERGENCIES,
    purple: ["mutation", ...MUTATIONS],
  }).flatMap(([suit, cards]) => cards.map((card) => [card, suit])),
);

/** What a card looks like: a disease's colour, `event`, `epidemic` or `emergency`. */
export const suitOf = (card: string) => BY_ID.get(card)?.colour ?? SPECIAL_SUITS.get(card) ?? "event";

/** Colour by colour, and then the other cards. */
export const bySuit = (cards: string[]) =>
  [...DISEASES, "event", "emergency", "epidemic"].flatMap((suit) => cards.filter((card) => suitOf(card) === suit));

export const ATLAS = new Atlas("classic", cityOf, LINKS, PACIFIC);
