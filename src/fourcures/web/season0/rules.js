// The rules in our own words. Only the parts in play are shown, so as to spoil none of a campaign's.

import { html } from "../vendor/bundle.js";
import { hasWords, name, t } from "../shell/words.js";
import { Key } from "./key.js";
import { Explained } from "./passport.js";

/** @import { Options } from "../shell/types.js" */
/** @import { View } from "./types.js" */

const TOPICS = [
  ["goal", "turn", "actions"],
  ["teams", "targets", "cover"],
  ["threats", "rulings"],
];
const PARTS = [
  "aliases",
  "action-tokens",
  "restrictions",
  "trials",
  "disease",
  "pursuit",
  "infiltration",
  "satellites",
];
const TEMPORARY_ALIASES = ["courier", "travel-agent", "recruiter", "architect"];

/** @param {string} key */
const paragraphs = (key) =>
  t(key)
    .split("\n")
    .map((line) => html`<p>${line}</p>`);

/** @param {{part: string, bare?: boolean}} props `bare` leaves out the heading, and folds the rulings away. */
export function PartRules({ part, bare }) {
  const rulings = hasWords(`season0-rulings-${part}`) && t(`season0-rulings-${part}`);
  return html`
    ${!bare && html`<h3 data-topic=${part}>${name(part)}</h3>`} ${paragraphs(`season0-rules-${part}`)}
    ${rulings && !bare && html`<p class="hint">${t("season0-our-rulings")} ${rulings}</p>`}
    ${
      rulings &&
      bare &&
      html`<details>
        <summary>${t("season0-topic", { topic: "rulings" })}</summary>
        <p class="hint">${rulings}</p>
      </details>`
    }
  `;
}

/** Before a shipped mission is dealt its parts are not known here, so all are offered, folded. @param {{options: Options, view?: View}} props */
export function Rules({ options: { mission }, view }) {
  /** @type {string[] | undefined} */
  const known = view?.parts ?? mission?.parts;
  const parts = known ?? [];
  /** @param {string} topic */
  const section = (topic) =>
    html`<h3 data-topic=${topic}>${t("season0-topic", { topic })}</h3>
      ${paragraphs(`season0-rules-${topic}-text`)}`;
  return html`
    <div class="rules">
      ${TOPICS.map((topics) => html`<section>${topics.map(section)}</section>`)}
      <section>
        <h3>${t("season0-topic", { topic: "key" })}</h3>
        <${Key} parts=${parts} />
        <h3>${t("season0-topic", { topic: "temporary" })}</h3>
        ${TEMPORARY_ALIASES.map((alias) => html`<${Explained} of=${alias} />`)}
      </section>
      ${parts.map((part) => html`<section><${PartRules} part=${part} /></section>`)}
      ${
        !known &&
        html`<section>
          <h3>${t("season0-topic", { topic: "parts" })}</h3>
          ${PARTS.map(
            (part) =>
              html`<details>
                <summary>${name(part)}</summary>
                <${PartRules} part=${part} bare />
              </details>`,
          )}
        </section>`
      }
    </div>
  `;
}
