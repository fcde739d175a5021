// How to play, on one page.

import { html } from "../vendor/bundle.js";
import { entry, paragraph } from "../shell/rules.js";
import { name, t } from "../shell/words.js";
import { Badge, ROLES } from "./pieces.js";

const CRISES = [
  "distraction",
  "turbulence",
  "extreme-winds",
  "equipment-failure",
  "supply-spill",
  "evacuation",
  "safety-drill",
];

/** @param {string[]} topics */
const paragraphs = (...topics) => topics.map((topic) => paragraph("rapid-response", topic));

export function Rules() {
  return html`
    <div class="rules">
      <section>${paragraphs("goal", "turn", "rooms", "waste", "delivery", "sand", "keys")}</section>
      <section>
        <h3>${t("rapid-response-option-roles")}</h3>
        ${ROLES.map((role) => entry(role, html`<${Badge} of=${role} />`, name(role), t(`rapid-response-about-${role}`)))}
        ${paragraphs("crises")}
        ${CRISES.map((crisis) => entry(crisis, null, name(crisis), t("rapid-response-about-crisis", { crisis })))}
      </section>
    </div>
  `;
}
