// The cities and links of the board, by the names of the edition in play.

import { Atlas } from "../../../map/atlas";
import { CITIES, LINKS, PACIFIC } from "./layout";

export interface City {
  id: string;
  colour: string;
  x: number;
  y: number;
}

export const COLOURS = ["blue", "yellow", "black", "red"];

const BY_ID: Map<string, City> = new Map(
  CITIES.flatMap((city) => [city.id, city.in2008 ?? city.id].map((id) => [id, { ...city, id }])),
);

export const isCity = (id: string) => BY_ID.has(id);

export const cityOf = (id: string) => BY_ID.get(id) as City;

export const citiesOf = (edition: string) =>
  CITIES.map((city) => cityOf(edition === "2008" ? (city.in2008 ?? city.id) : city.id));

/** What a card looks like: a disease's colour, `event` or `epidemic`. */
export const suitOf = (card: string) => BY_ID.get(card)?.colour ?? (card === "epidemic" ? card : "event");

/** Colour by colour, with events last. */
export const bySuit = (cards: string[]) =>
  [...COLOURS, "event"].flatMap((suit) => cards.filter((card) => suitOf(card) === suit));

export const ATLAS = new Atlas("classic", cityOf, LINKS, PACIFIC);
