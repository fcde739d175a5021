// A small card, as in a hand.

import type { Children } from "../app/types";

/** What a game may add to a card that is a button. */
export interface ChipEvents {
  title?: string;
  onMouseEnter?: () => void;
  onMouseLeave?: () => void;
}

/** With `onClick` it is a button, which `label` names if its face does not say everything. */
export function SmallCard({
  card,
  kind,
  label,
  onClick,
  children,
  ...rest
}: {
  card: string;
  kind: string;
  label?: string;
  onClick?: (event: MouseEvent) => void;
  children: Children;
} & ChipEvents) {
  if (!onClick) return <span class={`chip ${kind}`}>{children}</span>;
  return (
    <button type="button" class={`chip ${kind}`} aria-label={label} data-card={card} onClick={onClick} {...rest}>
      {children}
    </button>
  );
}
