// The decks of the box, suit by suit, for naming the cards of a cardboard game.

import { html } from "../vendor/bundle.js";
import { language, name, t } from "../shell/words.js";
import { Chip } from "./cards.js";
import { citiesOf, COLOURS } from "./geography.js";
import { Badge, EVENTS, ROLES, Suit } from "./pieces.js";

/** @import { Box } from "../shell/types.js" */

/** @param {string} id @param {string} words @param {string[]} cards */
const suit = (id, words, cards) => ({
  id,
  label: html`<${Suit} of=${id} /><span>${words}</span>`,
  cards: cards.toSorted((one, other) => name(one).localeCompare(name(other), language())),
});

/** @type {Box["suits"]} */
export function suits(deck, { edition }) {
  if (deck === "role") return [suit("event", "", ROLES)];
  const cities = COLOURS.map((colour) =>
    suit(
      colour,
      name(colour),
      citiesOf(edition).flatMap((city) => (city.colour === colour ? [city.id] : [])),
    ),
  );
  const other = (/** @type {string} */ kind, /** @type {string[]} */ cards) =>
    suit(kind, t("classic-card-kind", { kind }), cards);
  return deck === "player" ? [...cities, other("event", EVENTS), other("epidemic", ["epidemic"])] : cities;
}

/** Any card of the box, roles included. @type {Box["Chip"]} */
export function AnyChip({ card, kind = "", onClick }) {
  if (!ROLES.includes(card)) return html`<${Chip} ...${{ card, kind, onClick }} />`;
  return html`<${onClick ? "button" : "span"} class="chip role-chip ${kind}" data-card=${card} onClick=${onClick}
    ><${Badge} of=${card} /><span>${name(card)}</span><//
  >`;
}
