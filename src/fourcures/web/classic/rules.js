// How to play, on one page.

import { html } from "../vendor/bundle.js";
import { Icon } from "../shell/icons.js";
import { name, selectables, t } from "../shell/words.js";
import { Badge, PICTURES } from "./pieces.js";

const ACTIONS = ["travel", "treat", "build", "share", "cure"];
const ROLES = [
  "contingency-planner",
  "dispatcher",
  "medic",
  "operations-expert",
  "quarantine-specialist",
  "researcher",
  "scientist",
];
const EVENTS = ["airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"];

/** @param {string} topic */
const paragraph = (topic) =>
  html`<h3>${t(`classic-rules-${topic}`)}</h3>
    <p>${t(`classic-rules-${topic}`, {}, "text")}</p>`;

/** @param {unknown} picture @param {string} term @param {string} meaning */
const entry = (picture, term, meaning) =>
  html`<p class="entry">
    ${picture}<span><b>${term}.</b> ${meaning}</span>
  </p>`;

/** @param {string} of */
const icon = (of) => html`<${Icon} of=${PICTURES[of]} />`;

/** @param {{options: Record<string, string>}} props */
export function Rules({ options }) {
  return html`
    <div class="rules">
      <section>
        ${paragraph("goal")}${paragraph("turn")}
        <h3>${t("actions")}</h3>
        ${ACTIONS.map((action) => entry(icon(action), t("classic-action", { action }), t(`classic-rules-${action}`)))}
        ${paragraph("epidemics")}${paragraph("outbreaks")}
      </section>
      <section>
        ${paragraph("table")}
        <h3>${t("classic-option-roles")}</h3>
        ${ROLES.map((role) => entry(html`<${Badge} of=${role} />`, name(role), t(`classic-about-${role}`, selectables(options))))}
        ${paragraph("events")}${EVENTS.map((card) => entry(icon(card), name(card), t(`classic-about-${card}`)))}
      </section>
    </div>
  `;
}
