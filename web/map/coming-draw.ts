// When the next epidemic or escalation can come, from the piles of the player deck.

export const CARDS_A_TURN = 2;

export interface ComingDraw {
  when: "none" | "certain" | "possible" | "later";
  /** How many draws cannot hold one. */
  safe: number;
  /** The draw by which one is sure to have come. The next is 1. */
  latest: number;
  /** How many are still in the deck. */
  left: number;
}

/** Each pile, from the top, has its size and how many such cards it holds. */
export function comingDraw(piles: [cards: number, special: number][], perDraw = CARDS_A_TURN): ComingDraw {
  const left = piles.reduce((sum, [, special]) => sum + special, 0);
  const first = piles.findIndex(([, special]) => special);
  if (first < 0) return { when: "none", safe: 0, latest: 0, left };
  const above = piles.slice(0, first).reduce((sum, [cards]) => sum + cards, 0);
  const [cards, special] = piles[first];
  const safe = Math.floor(above / perDraw);
  const latest = Math.ceil((above + cards - special + 1) / perDraw);
  return { when: safe ? "later" : latest === 1 ? "certain" : "possible", safe, latest, left };
}
