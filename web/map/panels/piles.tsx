// The decks and discard piles, as things on the table.

import type { Children } from "../../app/types";

/** `name` is what `FromPile` calls it. `children` are its top card. */
export function Pile({
  name,
  caption,
  cards,
  urgent,
  onClick,
  children,
}: {
  name: string;
  caption: string;
  cards: number;
  urgent?: boolean;
  onClick: () => void;
  children: Children;
}) {
  return (
    <button type="button" class={`pile ${cards ? "" : "empty"} ${urgent ? "urgent" : ""}`} onClick={onClick}>
      <span class="stacked-cards" data-pile={name} style={{ "--depth": Math.min(5, cards / 8) }}>
        {cards > 0 && children}
        <b>{cards}</b>
      </span>
      <span class="caption">{caption}</span>
    </button>
  );
}

export const Piles = ({ children }: { children: Children }) => <div class="table-piles">{children}</div>;
