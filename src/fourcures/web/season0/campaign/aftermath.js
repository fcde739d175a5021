// The six steps after a game, and the final score.

import { html, useState } from "../../vendor/bundle.js";
import { Button, Confirm } from "../../shell/controls.js";
import { listed, name, t } from "../../shell/words.js";
import { Shop } from "./shop.js";

/** @import { Played, Session, Year } from "./types.js" */

export const STEPS = ["objectives", "cities", "story", "game-end", "budget", "clean-up"];

/** @param {string[]} cities */
const named = (cities) => listed(cities.map((city) => name(city)));

/** What the step has done. @param {Year} year */
function report(year) {
  const { step, marked, aftermath, second_try, funding } = year;
  const { grade } = /** @type {Played} */ (year.calendar.at(-1));
  /** @type {Record<string, [string, Record<string, string | number>?][]>} */
  const lines = {
    objectives: [[grade, { funding }], [second_try ? "again" : "onward"]],
    cities: [
      [marked.length ? "watched" : "unwatched", { cities: named(marked) }],
      [aftermath.outbreaks.length ? "contaminated" : "", { cities: named(aftermath.outbreaks) }],
    ],
    story: [[year.just_opened.length ? "" : "no-story"]],
    "game-end": [
      ["set-aside", { cards: aftermath.set_aside }],
      [aftermath.exposed.length ? "exposed" : "", { cities: named(aftermath.exposed) }],
    ],
    budget: [],
    "clean-up": [["cleared"]],
  };
  return lines[step]
    .filter(([line]) => line)
    .map(([line, args]) => html`<p>${t("season0-report", { line, ...args })}</p>`);
}

/** @param {{step: string}} props */
export function StepTrail({ step }) {
  return html`<ol class="s0-steps">
    ${STEPS.map((each) => html`<li aria-current=${each === step ? "step" : undefined}>${t("season0-step", { step: each })}</li>`)}
  </ol>`;
}

/** @param {{session: Session}} props */
export function Aftermath({ session }) {
  const year = session.state.view;
  const [confirming, setConfirming] = useState(false);
  const goOn = () => session.play({ verb: "go-on" });
  const unspent = year.step === "budget" && year.budget > 0;
  return html`
    ${report(year)} ${year.step === "budget" && html`<${Shop} session=${session} />`}
    <div class="buttons">
      ${year.step === "objectives" && session.state.last_table && html`<${Button} icon="eye" onClick=${() => session.visit(session.state.last_table)}>${t("see-board")}<//>`}
      <${Button}
        kind=${unspent ? "" : "primary"}
        icon="next"
        data-next
        onClick=${unspent ? () => setConfirming(true) : goOn}
        >${t("season0-go-on")}<//
      >
    </div>
    ${
      confirming &&
      html`<${Confirm}
        title=${t("season0-step", { step: "budget" })}
        yes=${t("season0-do-it")}
        onYes=${goOn}
        onClose=${() => setConfirming(false)}
        >${t("season0-confirm-unspent", { budget: year.budget })}<//
      >`
    }
  `;
}

/** @param {{score: NonNullable<Year["score"]>}} props */
export function Score({ score }) {
  return html`
    <table class="s0-score">
      <thead>
        <tr>
          <td></td>
          <th scope="col">${t("season0-score", { line: "count" })}</th>
          <th scope="col">${t("season0-score", { line: "points" })}</th>
        </tr>
      </thead>
      <tbody>
        ${score.lines
          .filter((line) => line.count)
          .map(
            (line) =>
              html`<tr>
                <th scope="row">${t("season0-score", { line: line.for })}</th>
                <td>${line.count}</td>
                <td>${line.points}</td>
              </tr>`,
          )}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan="2">${t("season0-score", { line: "total" })}</th>
          <td>${score.total}</td>
        </tr>
      </tfoot>
    </table>
  `;
}
