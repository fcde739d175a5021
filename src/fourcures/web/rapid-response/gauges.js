// The strip that is always in sight: the sand, the time tokens, the waste and the cities supplied.

import { html } from "../vendor/bundle.js";
import { Button } from "../shell/controls.js";
import { TableButtons } from "../shell/menu.js";
import { link } from "../shell/router.js";
import { SandTimer } from "../shell/timer.js";
import { t } from "../shell/words.js";
import { Sign } from "./pieces.js";

/** @import { Children } from "../shell/types.js" */
/** @import { Hands } from "./hands.js" */
/** @import { View } from "./types.js" */

/** @param {View} view */
export const supplied = (view) =>
  `${view.delivered.length}/${view.delivered.length + view.cities.length + view.city_cards}`;

/** It opens the rules at its topic. @param {{hands: Hands, topic: string, kind: string, caption: string, children: Children}} props */
function Gauge({ hands, topic, kind, caption, children }) {
  return html`
    <button type="button" class="rr-gauge ${kind}" onClick=${() => hands.session.openRules(topic)}>
      <span class="rr-caption">${caption}</span>
      <span class="rr-reading">${children}</span>
    </button>
  `;
}

/** The spaces that activating the current room could fill are striped. @param {{hands: Hands}} props */
function WasteTrack({ hands }) {
  const { view, player } = hands;
  const { pays, waste_dice } = view.rooms[player.room];
  const reach = view.waste + (pays ? waste_dice : 0);
  return html`
    <${Gauge}
      hands=${hands}
      topic="waste"
      kind="rr-waste-track ${view.waste_that_loses - view.waste <= 3 ? "urgent" : ""}"
      caption=${t("rapid-response-waste")}
    >
      <b>${view.waste}<small>/${view.waste_that_loses}</small></b>
      <span class="rr-track"
        >${Array.from({ length: view.waste_that_loses }, (_, n) => html`<i class=${n < view.waste ? "on" : n < reach ? "at-stake" : ""}></i>`)}</span
      >
    <//>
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
      <${Gauge}
        hands=${hands}
        topic="sand"
        kind="rr-tokens ${view.tokens ? "" : "urgent"}"
        caption=${t("rapid-response-tokens")}
      >
        <b>${view.tokens}</b>${Array.from({ length: view.tokens }, () => html`<${Sign} of="token" />`)}
      <//>
      <${WasteTrack} hands=${hands} />
      <${Gauge} hands=${hands} topic="delivery" kind="rr-supplied" caption=${t("rapid-response-supplied")}>
        <b>${supplied(view)}</b>
      <//>
      <${TableButtons} session=${session}>
        <${Button} kind="quiet narrow" icon="list" label=${t("log")} onClick=${() => (session.dialog.value = "log")} />
      <//>
    </header>
  `;
}
