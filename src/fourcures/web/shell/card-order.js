// Some cards in a list, to be put in order by dragging or with buttons.

import { html, useLayoutEffect, useRef, useState } from "../vendor/bundle.js";
import { Button } from "./controls.js";
import { t } from "./words.js";

/** @import { Children } from "./types.js" */

/**
 * The first `soon` are marked as about to be turned. Without `onChange` it only shows the cards.
 * @param {{order: string[], soon: number, nameOf: (card: string) => string, row: (card: string) => Children, onChange?: (order: string[]) => void}} props
 */
export function CardOrder({ order, soon, nameOf, row, onChange }) {
  const [dragged, setDragged] = useState("");
  const pressed = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => pressed.current?.focus(), [order]); // moving a row in the page drops its focus

  /** @param {string} card @param {number} place */
  const moveTo = (card, place) =>
    onChange?.(order.filter((each) => each !== card).toSpliced(Math.max(0, place), 0, card));
  /** @param {string} card @param {number} place */
  const nudge = (card, place) => (/** @type {Event} */ event) => {
    pressed.current = /** @type {HTMLElement} */ (event.currentTarget);
    moveTo(card, place);
  };
  /** @param {number} place */
  const dragOver = (place) => (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    if (dragged && order[place] !== dragged) moveTo(dragged, place);
  };
  return html`
    <ol class="card-order ${onChange ? "ordering" : ""}" data-repeats>
      ${order.map(
        (card, place) => html`
          <li
            key=${card}
            class=${onChange && place < soon ? "soon" : ""}
            draggable=${Boolean(onChange)}
            onDragStart=${() => setDragged(card)}
            onDragEnd=${() => setDragged("")}
            onDragOver=${dragOver(place)}
          >
            ${row(card)}
            ${
              onChange &&
              html`
                <${Button}
                  kind="quiet"
                  icon="up"
                  label=${t("card-sooner", { card: nameOf(card) })}
                  onClick=${nudge(card, place - 1)}
                />
                <${Button}
                  kind="quiet"
                  icon="down"
                  label=${t("card-later", { card: nameOf(card) })}
                  onClick=${nudge(card, place + 1)}
                />
              `
            }
          </li>
        `,
      )}
    </ol>
  `;
}
