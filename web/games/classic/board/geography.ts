// The cities and links of the board, by the names of the edition in play.

import { Atlas } from "../../../map/atlas";
import { CITIES, LINKS, PACIFIC } from "./layout";
import type { City } from "../types";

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

const pair = (one: City, other: City) => `${one.x},${one.y} ${other.x},${other.y}`; // by place, which Montreal and Toronto share

const LINKED = new Set(
  LINKS.map((ends) => ends.map(cityOf)).flatMap(([one, other]) => [pair(one, other), pair(other, one)]),
);

export const linkedTo = (from: string) => (to: string) => LINKED.has(pair(cityOf(from), cityOf(to)));
