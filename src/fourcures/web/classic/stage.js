// The cards of the moment, shown large over the map while a draw or an epidemic plays out.

import { html } from "../vendor/bundle.js";
import { t } from "../shell/words.js";
import { Card } from "./cards.js";
import { Vial } from "./pieces.js";

/** @import { Effect } from "../shell/types.js" */
/** @import { ClassicSession } from "./types.js" */

const OPENS_A_SHOT = [
  "cards-drawn",
  "epidemic-struck",
  "infection-turned",
  "intensified",
  "quiet-night-passed",
  "cure-discovered",
];

/** @param {ClassicSession} session @param {Effect[]} shot */
function shown(session, [first, ...rest]) {
  switch (first.type) {
    case "cards-drawn": {
      const cards = rest
        .filter((effect) => effect.type.endsWith("-drawn") && session.shows(effect))
        .map((effect) => effect.card ?? "epidemic");
      return [0, 1].map((n) => html`<${Card} key=${`${n}${cards[n]}`} card=${cards[n]} />`);
    }
    case "epidemic-struck":
      return html`<${Card} card="epidemic" /><${Card} card=${first.city} infection />`;
    case "infection-turned":
      return html`<${Card} card=${first.city} infection />`;
    case "intensified":
      return html`<div class="shuffling"><${Card} /><${Card} /><${Card} /></div>`;
    case "quiet-night-passed":
      return html`<${Card} card="one-quiet-night" />`;
    default:
      return html`<div class="discovery">
        <${Vial} colour=${first.colour} status="cured" /><strong>${t("classic-cure-found")}</strong>
      </div>`;
  }
}

/** @param {{session: ClassicSession}} props */
export function Stage({ session }) {
  const scene = session.playback.scene.value;
  const start = scene.findLastIndex((effect) => OPENS_A_SHOT.includes(effect.type));
  const alarming = ["epidemic-drawn", "outbreak"].includes(scene.at(-1)?.type ?? "");
  return html`
    ${alarming && html`<div key=${`alarm${scene.length}`} class="alarm"></div>`}
    ${start >= 0 && html`<div key=${start} class="stage" aria-hidden="true">${shown(session, scene.slice(start))}</div>`}
  `;
}
