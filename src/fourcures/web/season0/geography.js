// The cities of the board, and the cards that name them.

import { Atlas } from "../shell/atlas.js";
import { CITIES, LINKS, PACIFIC } from "./layout.js";

/** @import { City } from "./types.js" */

export const SIDES = ["allied", "neutral", "soviet"];
export const INFECTION = "infection-";

/** Where each region's name is printed. @type {Record<string, number[]>} */
export const REGIONS = {
  "north-america": [150, 44],
  "south-america": [158, 636],
  europe: [470, 32],
  africa: [492, 620],
  asia: [930, 36],
  "pacific-rim": [866, 626],
};

/** @type {Map<string, City>} */
const BY_ID = new Map(CITIES.map((city) => [city.id, city]));

/** @param {string} id */
export const isCity = (id) => BY_ID.has(id);

/** @param {string} id */
export const cityOf = (id) => /** @type {City} */ (BY_ID.get(id));

/** With an owner's corrections, if there are any. @param {string[][] | null} links */
export const atlasOf = (links) => new Atlas("season0", cityOf, links ?? LINKS, PACIFIC);

/** @param {string} team */
export const sideOfTeam = (team) => team.split("-")[0];

/** What a card looks like: a side, `infection`, `satellite` or `event`. @param {string} card */
export const suitOf = (card) =>
  BY_ID.get(card)?.side ?? card.match(/^(infection|satellite|escalation)/)?.[0] ?? "event";

/** Side by side, and within a side by region. @param {string[]} cards */
export function bySuit(cards) {
  const rank = (/** @type {string} */ card) => (isCity(card) ? cityOf(card).side + cityOf(card).region : "z") + card;
  return cards.toSorted((one, other) => rank(one).localeCompare(rank(other)));
}
