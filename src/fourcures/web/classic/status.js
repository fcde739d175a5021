// The strip that is always in sight: cures, cubes, outbreaks, the rate and the decks.

import { html } from "../vendor/bundle.js";
import { Icon } from "../shell/icons.js";
import { Dial, StatusStrip } from "../shell/status.js";
import { t } from "../shell/words.js";
import { COLOURS } from "./geography.js";
import { PICTURES, Vial } from "./pieces.js";

/** @import { Choices } from "./choices.js" */
/** @import { View } from "./types.js" */

// As printed on the board.
const RATE_TRACK = [2, 2, 2, 3, 3, 4, 4];
export const OUTBREAK_TRACK = 8;

const FEW_CUBES = 5;
const FEW_CARDS = 6;

/** @param {View} view */
export const fullCities = (view) =>
  Object.keys(view.cubes).filter((city) => Object.values(view.cubes[city]).includes(3));

/** @param {View} view */
export const cardsLeft = (view) => view.player_piles.reduce((sum, pile) => sum + pile.cards, 0);

/** @param {Pick<View, "cured"> & Partial<View>} view @param {string} colour */
export const statusOf = (view, colour) =>
  view.eradicated?.includes(colour) ? "eradicated" : view.cured.includes(colour) ? "cured" : "active";

/** @param {{choices: Choices, kind: string}} props */
function Gauge({ choices, ...rest }) {
  /** @param {Event} event */
  const explain = (event) => choices.open(rest.kind, rest.kind.endsWith("deck") ? null : event, undefined, true);
  return html`<${Dial} onClick=${explain} ...${rest} />`;
}

/** @param {{choices: Choices}} props */
export function Status({ choices }) {
  const { view, session } = choices;
  const cards = cardsLeft(view);
  const full = fullCities(view);
  const diseases = COLOURS.map((colour) => ({ colour, status: statusOf(view, colour), left: view.supply[colour] }));
  return html`
    <${StatusStrip} session=${session}>
      <${Gauge}
        choices=${choices}
        kind="diseases"
        caption=${t("classic-gauge-diseases")}
        spoken=${diseases.map((each) => t("classic-disease-status", each)).join(" ")}
      >
        ${diseases.map(
          ({ colour, status, left }) => html`
            <span class="disease ${left <= FEW_CUBES ? "urgent" : ""}"
              ><${Vial} colour=${colour} status=${status} /><b>${left}</b></span
            >
          `,
        )}
      <//>
      <${Gauge}
        choices=${choices}
        kind="outbreaks"
        caption=${t("classic-gauge-outbreaks")}
        spoken=${`${view.outbreaks}/${OUTBREAK_TRACK}. ${t("classic-full-cities")}: ${full.length}`}
        urgent=${view.outbreaks >= OUTBREAK_TRACK - 2}
      >
        <b>${view.outbreaks}<small>/${OUTBREAK_TRACK}</small></b>
        <span class="pips"
          >${Array.from({ length: OUTBREAK_TRACK }, (_, n) => html`<i class=${n < view.outbreaks ? "on" : ""}></i>`)}</span
        >
        ${full.length > 0 && html`<span class="full-cities" title=${t("classic-full-cities")}><${Icon} of="warning" />${full.length}</span>`}
      <//>
      <${Gauge}
        choices=${choices}
        kind="rate"
        caption=${t("classic-gauge-rate")}
        spoken=${`${view.rate}${view.quiet_night ? `. ${t("classic-quiet-night-pending")}` : ""}`}
      >
        <span class="track"
          >${RATE_TRACK.map((rate, step) => html`<i class=${step === view.rate_step ? "on" : step < view.rate_step ? "past" : ""}>${rate}</i>`)}</span
        >
        ${view.quiet_night && html`<span class="quiet-night" title=${t("classic-quiet-night-pending")}><${Icon} of=${PICTURES["one-quiet-night"]} /></span>`}
      <//>
      <${Gauge}
        choices=${choices}
        kind="player-deck"
        caption=${t("classic-gauge-player-deck")}
        spoken=${t("classic-cards-left", { cards })}
        urgent=${cards <= FEW_CARDS}
      >
        <${Icon} of="cards" /><b>${cards}</b
        ><small class="roomy">${t("classic-discarded", { cards: view.player_discard.length })}</small>
      <//>
      <${Gauge}
        choices=${choices}
        kind="infection-deck"
        caption=${t("classic-gauge-infection-deck")}
        spoken=${String(view.infection_discard.length)}
      >
        <${Icon} of="cards" /><b>${view.infection_discard.length}</b>
      <//>
    <//>
  `;
}
