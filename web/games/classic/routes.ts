// Joins the legs that the server allows into the sensible routes to each city.

import { linkedTo } from "./board/geography";
import type { Leg, Route, Travel } from "./types";

export type Way = Route & { city: string; cleared: number };

/**
 * By city: the shortest free route, if any, and then for each card a shorter one that spends it. No route spends two
 * cards. Of two that cost the same, the one that clears more cubes is kept.
 */
export function routes({ legs, clears }: Travel, start: string, actions: number, cities: string[]) {
  const ends = ({ to }: Leg, from: string) =>
    to === "anywhere" ? cities : to === "linked" ? cities.filter(linkedTo(from)) : to;

  const found: Record<string, Route[]> = {};
  let front: Way[] = [{ city: start, card: null, moves: [], cleared: 0 }];
  for (let taken = 0; taken < actions; taken++) {
    const further = front.flatMap((way) =>
      legs
        .filter((leg) => [way.city, "anywhere"].includes(leg.from) && !(way.card && leg.card))
        .flatMap((leg) =>
          ends(leg, way.city).map((city) => ({
            city,
            card: way.card ?? leg.card,
            moves: [...way.moves, leg.move.replace("*", city)],
            cleared: way.cleared + (clears[city] ?? 0),
          })),
        ),
    );
    further.sort(
      (one, other) => Number(Boolean(one.card)) - Number(Boolean(other.card)) || other.cleared - one.cleared,
    );
    front = [];
    for (const way of further) {
      const known = found[way.city] ?? [];
      if (way.city === start || known.some(({ card }) => !card || card === way.card)) continue;
      found[way.city] = way.card ? [...known, way] : [way, ...known];
      front.push(way);
    }
  }
  return found;
}
