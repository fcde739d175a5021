// Putting Forecast's cards in order. Everyone sees the cards; whoever played it can move them.

import { html } from "../vendor/bundle.js";
import { CardOrder } from "../shell/card-order.js";
import { Button } from "../shell/controls.js";
import { name, t } from "../shell/words.js";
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
  const soon = view.step === "infect" ? view.infections_left : view.rate;
  return html`
    <${Sheet} choices=${choices} topic="forecast" title=${t("name-forecast")} kind="aside">
      <p>${mine ? t("classic-forecast-hint", { soon }) : t("classic-forecasting", { seat })}</p>
      <${CardOrder}
        ...${{ order, soon }}
        nameOf=${name}
        row=${(/** @type {string} */ city) => html`<${Chip} card=${city} /><${CubesIn} view=${view} city=${city} />`}
        onChange=${mine ? setOrder : undefined}
      />
      ${mine && html`<${Button} kind="primary" onClick=${() => choices.play(`${seat} order ${order.join(" ")}`)}>${t("put-back")}<//>`}
    <//>
  `;
}
