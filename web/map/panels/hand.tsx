// The hand of the player in focus, fanned along the bottom of the table.

import type { Children } from "../../app/types";
import { t } from "../../app/words";
import type { Session } from "../../table/session";

/** Whose hand is fanned: this device's seat that is in play, or else the one whose turn it is. */
export const featuredSeat = (session: Session) =>
  (session.review.value ? null : session.active.value) ?? session.view.turn;

export interface HeldCard {
  card: string;
  /** For a screen reader. */
  label: string;
  face: Children;
  /** Whether it is lifted, because something can be done with it now. */
  offered?: boolean;
}

/** `children` follow the cards: backs, a stored card, or a word for an empty hand. */
export function Hand({
  seat,
  cards,
  onChoose,
  onPoint,
  children,
}: {
  seat: string;
  cards: HeldCard[];
  onChoose: (card: string, event: Event) => void;
  onPoint: (card: string) => void;
  children?: Children;
}) {
  return (
    <section class="hand" style={{ "--cards": cards.length }} aria-label={t("your-hand", { seat })}>
      {cards.map(({ card, label, face, offered }, n) => (
        <button
          type="button"
          key={card}
          class={offered ? "offered" : ""}
          style={{ "--turn": n - (cards.length - 1) / 2 }}
          data-card={card}
          aria-label={label}
          onClick={(event) => onChoose(card, event)}
          onMouseEnter={() => onPoint(card)}
          onMouseLeave={() => onPoint("")}
        >
          {face}
        </button>
      ))}
      {children}
    </section>
  );
}
