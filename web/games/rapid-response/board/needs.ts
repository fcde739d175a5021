// What the cities need, set against what the hold has.

import type { View } from "../../../net/generated/rapid-response";

export interface Need {
  crate: string;
  urgent: boolean;
  /** Whether a crate of the hold is counted towards it. */
  aboard: boolean;
}

type Board = Pick<View, "ring" | "plane" | "cities" | "needs" | "urgent" | "cargo" | "ready">;

/** `{food: 2}` as `["food", "food"]`. */
export const spread = (counts: Record<string, number>) =>
  Object.entries(counts).flatMap(([kind, number]) => Array<string>(number).fill(kind));

/** How many cities to the right of the plane it lies, by the shorter way. To the left is negative. */
export function offsetOf({ ring, plane }: Pick<View, "ring" | "plane">, city: string) {
  const steps = (ring.indexOf(city) - ring.indexOf(plane) + ring.length) % ring.length;
  return steps > ring.length / 2 ? steps - ring.length : steps;
}

export const distanceTo = (view: Board, city: string) => Math.abs(offsetOf(view, city));

export const nearestFirst = (view: Board) =>
  view.cities.toSorted((one, other) => distanceTo(view, one) - distanceTo(view, other));

/**
 * Each city's needs, urgent ones first. A crate is counted once: towards the nearest city that can be supplied now,
 * and what is left towards the others, nearest first.
 */
export function needsOf(view: Board): Record<string, Need[]> {
  const left = { ...view.cargo };
  const take = (crate: string, urgent: boolean) => ({ crate, urgent, aboard: left[crate]-- > 0 });
  const cities = nearestFirst(view);
  const first = cities.filter((city) => view.ready.includes(city)).slice(0, 1);
  return Object.fromEntries(
    [...new Set([...first, ...cities])].map((city) => [
      city,
      [
        ...(view.urgent[city] ?? []).map((crisis) => take(crisis.replace("urgent-", ""), true)),
        ...spread(view.needs[city]).map((crate) => take(crate, false)),
      ],
    ]),
  );
}

/** Whether the next delivery there is covered: its top Urgent Delivery, or else the city's card. */
export const isCovered = (needs: Need[]) => (needs[0]?.urgent ? needs[0].aboard : needs.every((need) => need.aboard));

/** By kind, the crates that the cities in need still lack. */
export function stillToMake(view: Board) {
  const lacking: Record<string, number> = {};
  for (const { crate, aboard } of Object.values(needsOf(view)).flat()) {
    if (!aboard) lacking[crate] = (lacking[crate] ?? 0) + 1;
  }
  return lacking;
}
