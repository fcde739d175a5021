// The strip that is always in sight: the sand, the time tokens, the waste and the cities supplied.

import { html } from "../vendor/bundle.js";
import { Button } from "../shell/controls.js";
import { TableButtons } from "../shell/menu.js";
import { link } from "../shell/router.js";
import { SandTimer } from "../shell/timer.js";
import { t } from "../shell/words.js";
import { Sign } from "./pieces.js";

/** @import { Hands } from "./hands.js" */
/** @import { View } from "./types.js" */

/** @param {View} view */
export const supplied = (view) =>
  `${view.delivered.length}/${view.delivered.length + view.cities.length + view.city_cards}`;

/** The spaces that activating the current room could fill are striped. @param {{hands: Hands}} props */
function WasteTrack({ hands: { view, player } }) {
  const { pays, waste_dice } = view.rooms[player.room];
  const reach = view.waste + (pays ? waste_dice : 0);
  return html`
    <div class="rr-gauge rr-waste-track ${view.waste_that_loses - view.waste <= 3 ? "urgent" : ""}">
      <span>${t("rapid-response-waste")}</span>
      <p>
        <b>${view.waste}<small>/${view.waste_that_loses}</small></b>
        <span class="rr-track"
          >${Array.from({ length: view.waste_that_loses }, (_, n) => html`<i class=${n < view.waste ? "on" : n < reach ? "at-stake" : ""}></i>`)}</span
        >
      </p>
    </div>
  `;
}

/** @param {{hands: Hands}} props */
export function Gauges({ hands }) {
  const { session, view } = hands;
  return html`
    <header class="rr-gauges">
      <a class="home" ...${link()}><img src="/static/icon.svg" alt=${t("start-page")} /></a>
      <h1 class="unseen">Four Cures</h1>
      <${SandTimer} session=${session} full=${view.timer_seconds} />
      <div class="rr-gauge rr-tokens ${view.tokens ? "" : "urgent"}">
        <span>${t("rapid-response-tokens")}</span>
        <p><b>${view.tokens}</b>${Array.from({ length: view.tokens }, () => html`<${Sign} of="token" />`)}</p>
      </div>
      <${WasteTrack} hands=${hands} />
      <div class="rr-gauge rr-supplied">
        <span>${t("rapid-response-supplied")}</span>
        <p><b>${supplied(view)}</b></p>
      </div>
      <${TableButtons} session=${session}>
        <${Button} kind="quiet narrow" icon="list" label=${t("log")} onClick=${() => (session.dialog.value = "log")} />
      <//>
    </header>
  `;
}
