// How to play, on one page.

import { html } from "../vendor/bundle.js";
import { Icon } from "../shell/icons.js";
import { entry, paragraph } from "../shell/rules.js";
import { name, selectables, t } from "../shell/words.js";
import { Badge, EVENTS, PICTURES, ROLES } from "./pieces.js";

const ACTIONS = ["travel", "treat", "build", "share", "cure"];

/** @param {string[]} topics */
const paragraphs = (...topics) => topics.map((topic) => paragraph("classic", topic));

/** @param {string} of */
const icon = (of) => html`<${Icon} of=${PICTURES[of]} />`;

/** @param {{options: Record<string, string>}} props */
export function Rules({ options }) {
  return html`
    <div class="rules">
      <section>
        ${paragraphs("goal", "turn")}
        <h3 data-topic="actions">${t("actions")}</h3>
        ${ACTIONS.map((action) => entry(action, icon(action), t("classic-action", { action }), t(`classic-rules-${action}`)))}
        ${paragraphs("epidemics", "outbreaks")}
      </section>
      <section>
        ${paragraphs("table")}
        <h3>${t("classic-option-roles")}</h3>
        ${ROLES.map((role) => entry(role, html`<${Badge} of=${role} />`, name(role), t(`classic-about-${role}`, selectables(options))))}
        ${paragraphs("events")}${EVENTS.map((card) => entry(card, icon(card), name(card), t(`classic-about-${card}`)))}
      </section>
    </div>
  `;
}
