// What the classic game gives the shell.

import { html } from "../vendor/bundle.js";
import { Figures } from "../shell/end-screen.js";
import { Roles } from "../shell/table-list.js";
import { t } from "../shell/words.js";
import { Land, Links } from "../shell/world.js";
import { apply, beat, logged } from "./effects.js";
import { ATLAS, citiesOf, COLOURS } from "./geography.js";
import { HEIGHT, WIDTH } from "../shell/atlas.js";
import { lesson } from "./lesson.js";
import { asking } from "./phrases.js";
import { Badge, Spot, Vial } from "./pieces.js";
import { Plan } from "./plan.js";
import { Rules } from "./rules.js";
import { cardsLeft, OUTBREAK_TRACK, statusOf } from "./status.js";
import { AnyChip, suits } from "./suits.js";
import { Table } from "./table.js";

/** @import { OwnPage } from "../shell/types.js" */
/** @import { View } from "./types.js" */

function Backdrop() {
  return html`
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="xMidYMid slice">
      <${Land} atlas=${ATLAS} />
      <${Links} atlas=${ATLAS} />
      ${citiesOf("").map(({ colour, x, y }) => html`<g transform="translate(${x} ${y}) scale(.7)"><${Spot} colour=${colour} /></g>`)}
    </svg>
  `;
}

/** @param {{view: Parameters<typeof statusOf>[0]}} props */
function Cures({ view }) {
  return html`
    <span class="cures" role="img" aria-label=${t("classic-cures-found", { cures: view.cured.length })}>
      ${COLOURS.map((colour) => html`<${Vial} colour=${colour} status=${statusOf(view, colour)} />`)}
    </span>
  `;
}

/** @param {{summary: {roles: string[], cured: string[], outbreaks: number, cards: number}}} props */
function Summary({ summary }) {
  const { roles, outbreaks, cards } = summary;
  return html`
    <span class="summary">
      <${Roles} roles=${roles} Badge=${Badge} />
      <${Cures} view=${summary} />
      <span class="hint">${t("classic-summary", { outbreaks, cards })}</span>
    </span>
  `;
}

/** @param {{view: View}} props */
function Debrief({ view }) {
  const figures = [
    [t("classic-figure-cures"), `${view.cured.length}/${COLOURS.length}`],
    [t("classic-gauge-outbreaks"), `${view.outbreaks}/${OUTBREAK_TRACK}`],
    [t("classic-option-epidemics"), view.rate_step],
    [t("classic-figure-cards"), cardsLeft(view)],
  ];
  return html`
    <div class="debrief">
      <${Cures} view=${view} />
      <${Figures} figures=${figures} />
    </div>
  `;
}

/** @type {OwnPage<View>} */
export default {
  Table,
  Backdrop,
  Summary,
  Badge,
  Rules,
  Debrief,
  Plan,
  box: { Chip: AnyChip, suits, ignores: ["hands"] },
  apply,
  beat,
  logged,
  asking,
  lesson,
  difficulty: ({ options: { epidemics } }) =>
    epidemics ? t("classic-option-epidemics-choice", { choice: epidemics }) : "",
  // The rulebooks have players hide their hands above the introductory level.
  proposed: (options, changed) =>
    ["", "epidemics"].includes(changed) && options.epidemics > 4 ? { hands: "hidden" } : {},
};
