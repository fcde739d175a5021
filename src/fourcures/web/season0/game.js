// What Season 0 gives the shell.

import { html } from "../vendor/bundle.js";
import { Roles } from "../shell/table-list.js";
import { t, written } from "../shell/words.js";
import * as campaign from "./campaign/home.js";
import { Chart } from "./chart.js";
import { apply, beat, logged } from "./effects.js";
import { lesson } from "./lesson.js";
import { ObjectiveFile } from "./objectives.js";
import { asking, Plan } from "./phrases.js";
import { Badge } from "./pieces.js";
import { Rules } from "./rules.js";
import { Table } from "./table.js";

/** @import { OwnPage, Text } from "../shell/types.js" */
/** @import { View } from "./types.js" */

/** @param {{summary: {title: Text, roles: string[], objectives: string[], cards: number}}} props */
function Summary({ summary: { title, roles, objectives, cards } }) {
  const completed = objectives.filter((status) => status === "completed").length;
  return html`
    <span class="summary">
      <${Roles} roles=${roles} Badge=${Badge} />
      <span class="hint"
        >${written(title)} · ${t("season0-summary", { completed, objectives: objectives.length, cards })}</span
      >
    </span>
  `;
}

/** @param {{view: View}} props */
function Debrief({ view }) {
  return html`
    <div class="s0-debrief">
      <strong class="s0-stamp s0-${view.grade}">${t("season0-grade", { grade: String(view.grade) })}</strong>
      ${view.objectives.map((objective, n) => html`<${ObjectiveFile} objective=${objective} number=${n + 1} />`)}
    </div>
  `;
}

/** @type {OwnPage<View>} */
export default {
  Table,
  Backdrop: () => html`<${Chart} />`,
  Summary,
  Badge,
  Rules,
  Debrief,
  Plan,
  campaign,
  lesson,
  difficulty: ({ summary }) => written(summary.title),
  apply,
  beat,
  logged,
  asking,
  roleOf(view, seat) {
    const player = view.players.find((each) => each.seat === seat);
    return player?.powers[0] ?? player?.passport.find((page) => !page.burned)?.occupation ?? "no-alias";
  },
};
