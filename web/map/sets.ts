// Cards in hand: how many a player may hold, and sets towards a cure or a team.

export const HAND_LIMIT = 7;

export interface Progress {
  seat: string;
  cards: number;
  needed: number;
}

/** That of the player who lacks fewest cards. */
export const nearest = (sets: Progress[]): Progress | undefined =>
  sets.toSorted(
    (one, other) => Number(!one.cards) - Number(!other.cards) || one.needed - one.cards - (other.needed - other.cards),
  )[0];

/** What would be left of a set that is more than half complete, if one of its cards were spent. */
export const leftOf = (set: Progress | null) =>
  set && set.cards > set.needed / 2 && set.cards <= set.needed ? { cards: set.cards - 1, needed: set.needed } : null;
