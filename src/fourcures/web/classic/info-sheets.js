// The small dialogs that explain something on the table.

import { html } from "../vendor/bundle.js";
import { name, selectables, t } from "../shell/words.js";
import { Chip, Chips, CubesIn } from "./cards.js";
import { bySuit, COLOURS } from "./geography.js";
import { Sheet } from "./move-sheets.js";
import { Badge, Vial } from "./pieces.js";
import { cardsLeft, fullCities, statusOf } from "./status.js";

/** @import { SheetProps } from "./move-sheets.js" */

/** @param {SheetProps} props */
export function RoleSheet({ choices, about: seat }) {
  const { role } = choices.player(seat);
  const { options } = choices.session.state;
  return html`
    <${Sheet} choices=${choices} topic=${role} title=${html`<${Badge} of=${role} />${name(role)}`}>
      <p>${t(`classic-about-${role}`, selectables(options))}</p>
      ${options.hands === "hidden" && html`<p class="hint">${t("classic-hidden-hands")}</p>`}
    <//>
  `;
}

/** @param {SheetProps} props */
export function DiseasesSheet({ choices }) {
  const { view } = choices;
  return html`
    <${Sheet} choices=${choices} topic="goal" title=${t("classic-gauge-diseases")}>
      ${COLOURS.map((colour) => {
        const status = statusOf(view, colour);
        return html`<p class="price">
          <${Vial}
            colour=${colour}
            status=${status}
          />${t("classic-disease-status", { colour, status, left: view.supply[colour] })}
        </p>`;
      })}
      <p class="hint">${t("classic-explain-diseases")}</p>
    <//>
  `;
}

/** @param {SheetProps} props */
export function OutbreaksSheet({ choices }) {
  return html`
    <${Sheet} choices=${choices} topic="outbreaks" title=${t("classic-gauge-outbreaks")}>
      <p>${t("classic-explain-outbreaks")}</p>
      <h3>${t("classic-full-cities")}</h3>
      <${Chips} cards=${fullCities(choices.view)} />
    <//>
  `;
}

/** @param {SheetProps} props */
export function RateSheet({ choices }) {
  return html`
    <${Sheet} choices=${choices} topic="epidemics" title=${t("classic-gauge-rate")}>
      <p>${t("classic-explain-rate", { rate: choices.view.rate })}</p>
      ${choices.view.quiet_night && html`<p>${t("classic-quiet-night-pending")}</p>`}
    <//>
  `;
}

/** @param {SheetProps} props */
export function PlayerDeckSheet({ choices }) {
  const { view } = choices;
  return html`
    <${Sheet} choices=${choices} topic="turn" title=${t("classic-gauge-player-deck")} kind="wide reading">
      <p>${t("classic-cards-left", { cards: cardsLeft(view) })} ${t("classic-explain-player-deck")}</p>
      <ol class="piles">
        ${view.player_piles.map((pile) => html`<li class=${pile.epidemics ? "armed" : ""}>${t("classic-pile", pile)}</li>`)}
      </ol>
      <h3>${t("classic-discard-pile")}</h3>
      <${Chips} cards=${view.player_discard} />
      ${
        view.player_removed.length > 0 &&
        html`<h3>${t("classic-out-of-game")}</h3>
          <${Chips} cards=${view.player_removed} />`
      }
    <//>
  `;
}

/** @param {SheetProps} props */
export function InfectionDeckSheet({ choices }) {
  const { view } = choices;
  /** @param {string[]} cities */
  const withCubes = (cities) =>
    cities.length
      ? html`<div class="chips">
          ${bySuit(cities).map((city) => html`<${Chip} card=${city}><${CubesIn} view=${view} city=${city} /><//>`)}
        </div>`
      : html`<${Chips} cards=${cities} />`;
  const known = view.infection_layers.slice(0, -1);
  return html`
    <${Sheet} choices=${choices} topic="epidemics" title=${t("classic-gauge-infection-deck")} kind="wide reading">
      <p>${t("classic-explain-infection-deck")}</p>
      ${withCubes(view.infection_discard)}
      ${
        known.length > 0 &&
        html`
          <h3>${t("classic-known-layers")}</h3>
          <ol class="layers">
            ${known.map((layer) => html`<li>${withCubes(layer)}</li>`)}
          </ol>
        `
      }
      ${
        view.infection_removed.length > 0 &&
        html`<h3>${t("classic-out-of-game")}</h3>
          <${Chips} cards=${view.infection_removed} />`
      }
    <//>
  `;
}
