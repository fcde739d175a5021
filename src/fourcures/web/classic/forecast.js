// Putting Forecast's cards in order. Everyone sees the cards; whoever played it can move them.

import { html, useLayoutEffect, useRef, useState } from "../vendor/bundle.js";
import { Button } from "../shell/controls.js";
import { t } from "../shell/words.js";
import { Chip, CubesIn } from "./cards.js";
import { Sheet } from "./move-sheets.js";

/** @import { SheetProps } from "./move-sheets.js" */

/** @param {SheetProps} props */
export function ForecastSheet({ choices }) {
  const { view, session } = choices;
  const seat = view.forecasting ?? "";
  const mine = session.isMine(seat);
  const order = choices.order.value ?? view.forecast ?? [];
  const setOrder = (/** @type {string[]} */ cities) => (choices.order.value = cities);
  const [dragged, setDragged] = useState("");
  const pressed = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => pressed.current?.focus(), [order]); // moving a row in the page drops its focus

  /** @param {string} city @param {number} place */
  const moveTo = (city, place) =>
    setOrder(order.filter((each) => each !== city).toSpliced(Math.max(0, place), 0, city));
  /** @param {string} city @param {number} place */
  const nudge = (city, place) => (/** @type {Event} */ event) => {
    pressed.current = /** @type {HTMLElement} */ (event.currentTarget);
    moveTo(city, place);
  };
  /** @param {number} place */
  const dragOver = (place) => (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    if (dragged && order[place] !== dragged) moveTo(dragged, place);
  };
  const soon = view.step === "infect" ? view.infections_left : view.rate;
  return html`
    <${Sheet} choices=${choices} title=${t("name-forecast")} kind="aside">
      <p>${mine ? t("classic-forecast-hint", { soon }) : t("classic-forecasting", { seat })}</p>
      <ol class="forecast ${mine ? "ordering" : ""}" data-repeats>
        ${order.map(
          (city, place) => html`
            <li
              key=${city}
              class=${mine && place < soon ? "soon" : ""}
              draggable=${mine}
              onDragStart=${() => setDragged(city)}
              onDragEnd=${() => setDragged("")}
              onDragOver=${dragOver(place)}
            >
              <${Chip} card=${city} /><${CubesIn} view=${view} city=${city} />
              ${
                mine &&
                html`
                  <${Button}
                    kind="quiet"
                    icon="up"
                    label=${t("classic-sooner", { city })}
                    onClick=${nudge(city, place - 1)}
                  />
                  <${Button}
                    kind="quiet"
                    icon="down"
                    label=${t("classic-later", { city })}
                    onClick=${nudge(city, place + 1)}
                  />
                `
              }
            </li>
          `,
        )}
      </ol>
      ${mine && html`<${Button} kind="primary" onClick=${() => choices.play(`${seat} order ${order.join(" ")}`)}>${t("classic-put-back")}<//>`}
    <//>
  `;
}
