// What Rapid Response gives the shell.

import { html } from "../vendor/bundle.js";
import { Figures } from "../shell/end-screen.js";
import { Roles } from "../shell/table-list.js";
import { capitalised, t } from "../shell/words.js";
import { supplied } from "./gauges.js";
import { lesson } from "./lesson.js";
import { Badge, Sign, SYMBOLS } from "./pieces.js";
import { Rules } from "./rules.js";
import { Table } from "./table.js";

/** @import { OwnPage } from "../shell/types.js" */
/** @import { View } from "./types.js" */

function Backdrop() {
  const stops = Array.from({ length: 24 }, (_, n) => (n * Math.PI) / 12);
  return html`
    <svg class="rr-backdrop" viewBox="0 0 1100 650" preserveAspectRatio="xMidYMid slice">
      <g transform="translate(770 310)">
        <circle class="path" r="260" />
        ${stops.map((angle, n) => html`<circle class=${n % 7 === 2 ? "in-need" : ""} cx=${260 * Math.sin(angle)} cy=${260 * Math.cos(angle)} r=${n % 7 === 2 ? 11 : 6} />`)}
        <path d=${SYMBOLS.plane} transform="rotate(50) scale(18)" />
      </g>
    </svg>
  `;
}

/** @param {{timer: string}} props */
const Mark = ({ timer }) =>
  timer !== "standard" && html`<strong class="rr-mark">${t("rapid-response-played-with", { timer })}</strong>`;

/** @param {{summary: {roles: string[], delivered: number, cities: number, timer: string}}} props */
function Summary({ summary: { roles, delivered, cities, timer } }) {
  return html`
    <span class="summary">
      <${Roles} roles=${roles} Badge=${Badge} />
      <span class="hint">${t("rapid-response-summary", { delivered, cities })}</span>
      <${Mark} timer=${timer} />
    </span>
  `;
}

/** @param {{view: View}} props */
function Debrief({ view }) {
  const figures = { supplied: supplied(view), tokens: view.tokens, waste: `${view.waste}/${view.waste_that_loses}` };
  return html`
    <div class="debrief">
      <${Sign} of="plane" kind="rr-emblem" />
      <${Figures} figures=${Object.entries(figures).map(([term, figure]) => [t(`rapid-response-${term}`), figure])} />
      <${Mark} timer=${view.timer} />
    </div>
  `;
}

/** @param {{moves: string[]}} props */
function Plan({ moves }) {
  return html`<ol class="plan">
    ${moves.map((move) => {
      const [, verb, ...args] = move.split(" ");
      return html`<li>
        ${capitalised(t("rapid-response-step", { verb, target: args[0] ?? "", things: args.join(" ") }))}
      </li>`;
    })}
  </ol>`;
}

/** @type {Record<string, string>} */
const SOUNDS = {
  rolled: "dice",
  rerolled: "dice",
  "pawn-moved": "step",
  "plane-flew": "flight",
  "dice-assigned": "card",
  "crates-made": "thud",
  "waste-recycled": "good",
  "urgent-delivered": "good",
  "city-supplied": "triumph",
  "time-ran-out": "alarm",
  "turn-began": "call",
};

/** @type {Record<string, string>} */
const STYLES = {
  "turn-began": "heading",
  "city-supplied": "good",
  "urgent-delivered": "good",
  "time-ran-out": "warning",
  "crisis-drawn": "warning",
  rolled: "detail",
  rerolled: "detail",
  "pawn-moved": "detail",
};

/** @type {OwnPage<View>} */
export default {
  Table,
  Backdrop,
  Summary,
  Badge,
  Rules,
  Debrief,
  Plan,
  lesson,
  difficulty({ options: { difficulty, timer } }) {
    const clock = timer === "standard" ? "" : t("rapid-response-option-timer-choice", { choice: timer });
    const cities = difficulty ? t("rapid-response-option-difficulty-choice", { choice: difficulty }) : "";
    return [cities, clock].filter(Boolean).join(" · ");
  },
  // Every second counts here, so no effect holds the next state back.
  apply: (view) => view,
  beat: (effect) => ({ milliseconds: 0, sound: effect.result?.startsWith("lost") ? "defeat" : SOUNDS[effect.type] }),
  logged: (effect) => ({ style: STYLES[effect.type] ?? "" }),
};
