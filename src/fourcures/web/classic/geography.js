// The cities and links of the board, by the names of the edition in play.

import { Atlas } from "../shell/atlas.js";
import { CITIES, LINKS, PACIFIC } from "./layout.js";

/** @import { City } from "./types.js" */

export const COLOURS = ["blue", "yellow", "black", "red"];

/** @type {Map<string, City>} */
const BY_ID = new Map(CITIES.flatMap((city) => [city.id, city.in2008 ?? city.id].map((id) => [id, { ...city, id }])));

/** @param {string} id */
export const isCity = (id) => BY_ID.has(id);

/** @param {string} id */
export const cityOf = (id) => /** @type {City} */ (BY_ID.get(id));

/** @param {string} edition */
export const citiesOf = (edition) =>
  CITIES.map((city) => cityOf(edition === "2008" ? (city.in2008 ?? city.id) : city.id));

/** What a card looks like: a disease's colour, `event` or `epidemic`. @param {string} card */
export const suitOf = (card) => BY_ID.get(card)?.colour ?? (card === "epidemic" ? card : "event");

/** Colour by colour, with events last. @param {string[]} cards */
export const bySuit = (cards) => [...COLOURS, "event"].flatMap((suit) => cards.filter((card) => suitOf(card) === suit));

export const ATLAS = new Atlas("classic", cityOf, LINKS, PACIFIC);

/** @param {City} one @param {City} other */
const pair = (one, other) => `${one.x},${one.y} ${other.x},${other.y}`; // by place, which Montreal and Toronto share

const LINKED = new Set(
  LINKS.map((ends) => ends.map(cityOf)).flatMap(([one, other]) => [pair(one, other), pair(other, one)]),
);

/** @param {string} from */
export const linkedTo = (from) => (/** @type {string} */ to) => LINKED.has(pair(cityOf(from), cityOf(to)));
