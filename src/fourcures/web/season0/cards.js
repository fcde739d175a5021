// Cards: small in a hand, and large when one is turned.

import { html } from "../vendor/bundle.js";
import { SmallCard } from "../shell/chips.js";
import { name, t } from "../shell/words.js";
import { bySuit, cityOf, INFECTION, isCity, suitOf } from "./geography.js";
import { Picture, Shape } from "./pieces.js";

/** @import { Children } from "../shell/types.js" */
/** @import { View } from "./types.js" */

/** @param {string} card */
export function cardName(card) {
  const [kind, place] = card.match(/^(infection|satellite)-(.*)/)?.slice(1) ?? [];
  return kind ? t("season0-special-card", { kind, place }) : name(card);
}

/** Its keypad digit, in a game where that matters. @param {View} view @param {string} card */
export const digitOf = (view, card) =>
  view.parts.includes("infiltration") && isCity(card) ? (view.keypad[card] ?? cityOf(card).keypad) : 0;

/** With `onClick` it is a button. @param {{card: string, digit?: number, onClick?: (event: MouseEvent) => void, children?: Children}} props */
export function Chip({ card, digit, children, ...rest }) {
  const suit = suitOf(card);
  const region = isCity(card) && cityOf(card).region;
  const face = html`
    ${region ? html`<${Shape} side=${suit} />` : html`<${Picture} of=${suit} />`}<span>${cardName(card)}</span>
    ${region && html`<small class="s0-region s0-${region}" title=${name(region)}>${t("season0-region-code", { region })}</small>`}
    ${Boolean(digit) && html`<small class="s0-digit">${digit}</small>`}${children}
  `;
  const label = region ? [name(card), name(suit), name(region), digit].filter(Boolean).join(", ") : undefined;
  return html`<${SmallCard} card=${card} kind="s0-chip s0-${suit}" label=${label} ...${rest}>${face}<//>`;
}

/** @param {{cards: string[]}} props */
export function Chips({ cards }) {
  if (!cards.length) return html`<p class="hint">${t("season0-none")}</p>`;
  return html`<div class="chips">${bySuit(cards).map((card) => html`<${Chip} card=${card} />`)}</div>`;
}

/** A threat card, with how full its city is. @param {{view: View, card: string}} props */
export function ThreatChip({ view, card }) {
  const number = isCity(card) ? view.agents[card] : view.cubes[card.replace(INFECTION, "")];
  return html`<${Chip} card=${card}
    >${number > 0 && html`<b class="s0-count ${number === 3 ? "full" : ""}">${number}</b>`}<//
  >`;
}

/** @param {{card: string, kind: string, children?: Children}} props `kind` is what the card is called at its foot. */
export function Card({ card, kind, children }) {
  const suit = suitOf(card);
  return html`
    <div class="s0-card s0-${suit} ${kind}">
      <strong>${cardName(card)}</strong>
      ${children ?? (isCity(card) ? html`<${Shape} side=${suit} /><span>${name(cityOf(card).region)}</span>` : html`<${Picture} of=${suit} />`)}
      <small>${t("season0-card-kind", { kind })}</small>
    </div>
  `;
}
