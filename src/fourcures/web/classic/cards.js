// Cards: small in a hand, and large when one is drawn or looked at.

import { html } from "../vendor/bundle.js";
import { Icon } from "../shell/icons.js";
import { SmallCard } from "../shell/chips.js";
import { name, t } from "../shell/words.js";
import { Land } from "../shell/world.js";
import { ATLAS, bySuit, cityOf, isCity, suitOf } from "./geography.js";
import { Cubes, PICTURES, SHAPES, Suit } from "./pieces.js";

/** @import { Children } from "../shell/types.js" */
/** @import { View } from "./types.js" */

/** With `onClick` it is a button. @param {{card: string, kind?: string, onClick?: (event: MouseEvent) => void, children?: Children}} props */
export function Chip({ card, kind = "", children, ...rest }) {
  const suit = suitOf(card);
  const label = isCity(card) ? t("classic-city-card", { card, colour: suit }) : undefined;
  const face = html`<${Suit} of=${suit} /><span>${name(card)}</span>${children}`;
  return html`<${SmallCard} card=${card} kind="${suit} ${kind}" label=${label} ...${rest}>${face}<//>`;
}

/** @param {{cards: string[]}} props */
export function Chips({ cards }) {
  if (!cards.length) return html`<p class="hint">${t("classic-no-cards")}</p>`;
  return html`<div class="chips">${bySuit(cards).map((card) => html`<${Chip} card=${card} />`)}</div>`;
}

/** The cubes in a city, for lists that help to choose between cities. @param {{view: View, city: string}} props */
export function CubesIn({ view, city }) {
  return html`
    <span class="cubes-in">
      ${Object.entries(view.cubes[city] ?? {}).map(
        ([colour, number]) =>
          html`<${Cubes} colour=${colour} number=${number} /><span class="unseen"
              >${t("classic-cubes", { colour, number })}</span
            >`,
      )}
    </span>
  `;
}

/** A player card, an infection card, or with no `card` the back of one. @param {{card?: string, infection?: boolean}} props */
export function Card({ card, infection }) {
  if (!card) return html`<div class="card back" aria-hidden="true"><img src="/static/icon.svg" alt="" /></div>`;
  const suit = suitOf(card);
  const { x, y } = cityOf(card) ?? {};
  return html`
    <div class="card ${suit} ${infection ? "infection" : ""}" aria-hidden="true">
      <strong>${name(card)}</strong>
      ${
        isCity(card)
          ? html`
              <svg class="picture" viewBox="${x - 90} ${y - 80} 180 160" preserveAspectRatio="xMidYMid slice">
                <${Land} atlas=${ATLAS} />
                <circle cx=${x} cy=${y} r="38" />
                <path d=${SHAPES[suit]} transform="translate(${x} ${y}) scale(1.8)" />
              </svg>
            `
          : html`<div class="picture">
              ${suit === "event" ? html`<${Icon} of=${PICTURES[card]} />` : html`<${Suit} of=${suit} />`}
            </div>`
      }
      <small>${t("classic-card-kind", { kind: infection ? "infection" : isCity(card) ? "city" : suit })}</small>
    </div>
  `;
}
