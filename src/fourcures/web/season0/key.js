// The key to the map. It leaves out the marks of parts that are not in play.

import { html } from "../vendor/bundle.js";
import { name, t } from "../shell/words.js";
import { SIDES } from "./geography.js";
import { AGENT, Cost, SAFEHOUSE, Shape, Sign, SIGNS, Van } from "./pieces.js";

/** Each is drawn about 28 across. @type {Record<string, () => unknown>} */
const MARKS = {
  drive: () => html`<g transform="scale(1.7)"><${Cost} actions=${2} /></g>`,
  flight: () => html`<g transform="scale(1.7)"><${Cost} actions=${1} card /></g>`,
  target: () => html`<circle class="s0-target" r="11" />`,
  maybe: () => html`<circle class="s0-target maybe" r="11" />`,
  safehouse: () => html`<path class="s0-safehouse" d=${SAFEHOUSE} transform="scale(.75)" />`,
  agent: () => html`<path d=${AGENT} transform="scale(1.6)" />`,
  team: () => html`<${Van} side="soviet" active=${false} />`,
  pursuit: () => html`<circle class="s0-target pursuit" r="11" />`,
  cube: () => html`<g class="s0-cubes"><rect x="-7" y="-7" width="14" height="14" rx="2" /></g>`,
};

/** @type {Record<string, string[]>} */
const BROUGHT_BY = {
  pursuit: ["pursuit"],
  trials: ["exposed"],
  disease: ["cube", "outbreaks", "exposed", "contaminated"],
  satellites: ["centre", "bugs"],
};

/** @param {{parts: string[]}} props */
export function Key({ parts }) {
  const inPlay = (/** @type {string} */ mark) =>
    !Object.values(BROUGHT_BY).flat().includes(mark) || parts.some((part) => BROUGHT_BY[part]?.includes(mark));
  return html`
    ${SIDES.map((side) => html`<p class="s0-keyed"><${Shape} side=${side} />${name(side)}</p>`)}
    ${Object.keys(MARKS)
      .filter(inPlay)
      .map(
        (mark) =>
          html`<p class="s0-keyed">
            <svg class="s0-mark" viewBox="-15 -15 30 30" aria-hidden="true">
              <circle r="15" />
              ${MARKS[mark]()}</svg
            >${t("season0-mark", { mark })}
          </p>`,
      )}
    ${Object.keys(SIGNS)
      .filter(inPlay)
      .map((sign) => html`<p class="s0-keyed"><${Sign} of=${sign} />${t("season0-sign", { sign })}</p>`)}
  `;
}
