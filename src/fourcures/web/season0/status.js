// The strip that is always in sight: the mission, the incidents, the threat and the decks.

import { html } from "../vendor/bundle.js";
import { Icon } from "../shell/icons.js";
import { Dial, StatusStrip } from "../shell/status.js";
import { t, written } from "../shell/words.js";
import { Picture } from "./pieces.js";

/** @import { Children } from "../shell/types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { View } from "./types.js" */

// As printed on the board, and as the box holds.
const THREAT_TRACK = [2, 2, 2, 3, 3, 4];
const TOKENS = 7;
const CUBES = 28;
const FEW = 6;

/** @param {View} view */
export const cardsLeft = (view) => view.player_piles.reduce((sum, pile) => sum + pile.cards, 0);

/** @param {Record<string, number>} numbers */
const total = (numbers) => Object.values(numbers).reduce((sum, number) => sum + number, 0);

/** @param {{desk: Desk}} props */
export function Status({ desk }) {
  const { view, session } = desk;
  const used = TOKENS - view.supply.tokens;
  const [cards, cubes] = [cardsLeft(view), CUBES - total(view.cubes)];
  const inForce = view.restrictions.length + view.lasting.length;
  /** @param {string} gauge @param {string | number} spoken @param {boolean} urgent @param {Children} reading */
  const dial = (gauge, spoken, urgent, reading) => {
    const open = (/** @type {Event} */ event) =>
      ["threat", "deck", "briefing"].includes(gauge) ? desk.open(gauge) : desk.open("gauge", event, gauge);
    return html`<${Dial}
      kind="s0-gauge-${gauge}"
      caption=${t("season0-gauge", { gauge })}
      spoken=${String(spoken)}
      urgent=${urgent}
      onClick=${open}
      >${reading}<//
    >`;
  };
  return html`
    <${StatusStrip} session=${session}>
      ${dial("briefing", written(view.mission.title), false, html`<b>${written(view.mission.title)}</b>`)}
      ${dial(
        "incidents",
        `${used}/${TOKENS}`,
        used >= TOKENS - 1,
        html`<b>${used}<small>/${TOKENS}</small></b
          ><span class="pips"
            >${Array.from({ length: TOKENS }, (_, n) => html`<i class=${n < used ? "on" : ""}></i>`)}</span
          >`,
      )}
      ${dial("threat", view.threat_level, false, html`<span class="track">${THREAT_TRACK.map((level, step) => html`<i class=${step === view.escalations ? "on" : ""}>${level}</i>`)}</span>`)}
      ${dial("agents", view.supply.agents, view.supply.agents <= FEW, html`<${Picture} of="neutralise" /><b>${view.supply.agents}</b>`)}
      ${view.parts.includes("disease") && dial("cubes", cubes, cubes <= FEW, html`<${Picture} of="infection" /><b>${cubes}</b>`)}
      ${dial("deck", cards, cards <= FEW, html`<${Icon} of="cards" /><b>${cards}</b>`)}
      ${inForce > 0 && dial("in-force", inForce, false, html`<${Picture} of=${view.restrictions.length ? "restriction" : "event"} /><b>${inForce}</b>`)}
    <//>
  `;
}
