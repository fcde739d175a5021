// The cities of the board, and the cards that name them.

import { Atlas } from "../../../map/atlas";
import type { View } from "../../../net/generated/season0";
import { CITIES, LINKS, PACIFIC } from "./layout";

export interface City {
  id: string;
  region: string;
  side: string;
  keypad: number;
  x: number;
  y: number;
}

/** What of the board lasts from game to game. */
export type Scars = Pick<View, "watched" | "exposed" | "safehouses" | "contaminated" | "control_centres" | "bugs">;

export const SIDES = ["allied", "neutral", "soviet"];
export const INFECTION = "infection-";

/** Where each region's name is printed. */
export const REGIONS: Record<string, number[]> = {
  "north-america": [150, 44],
  "south-america": [318, 408],
  europe: [455, 42],
  africa: [452, 560],
  asia: [930, 42],
  "pacific-rim": [866, 616],
};

const BY_ID: Map<string, City> = new Map(CITIES.map((city) => [city.id, city]));

export const isCity = (id: string) => BY_ID.has(id);

export const cityOf = (id: string) => BY_ID.get(id) as City;

/** With an owner's corrections, if there are any. */
export const atlasOf = (links: string[][] | null) => new Atlas("season0", cityOf, links ?? LINKS, PACIFIC);

export const ATLAS = atlasOf(null);

export const sideOfTeam = (team: string) => team.split("-")[0];

/** What a card looks like: a side, `infection`, `satellite` or `event`. */
export const suitOf = (card: string) =>
  BY_ID.get(card)?.side ?? card.match(/^(infection|satellite|escalation)/)?.[0] ?? "event";

/** Side by side, and within a side by region. */
export function bySuit(cards: string[]) {
  const rank = (card: string) => (isCity(card) ? cityOf(card).side + cityOf(card).region : "z") + card;
  return cards.toSorted((one, other) => rank(one).localeCompare(rank(other)));
}
