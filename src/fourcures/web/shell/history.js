// The finished games of one kind that this browser played in, and how they went by difficulty and by role.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { Button, Dialog } from "./controls.js";
import { knownTables, tokensOf } from "./memory.js";
import { asRows, lookUp, TableList } from "./table-list.js";
import { complainOf } from "./toasts.js";
import { hasWords, language, name, percent, t } from "./words.js";

/** @import { Row } from "./table-list.js" */
/** @import { Children, GamePage } from "./types.js" */

/** @param {string} game */
async function finished(game) {
  const played = knownTables().filter((table) => tokensOf(table).some(([kind]) => kind !== "invite"));
  return asRows((await lookUp(played)).filter((each) => each.game === game && each.result));
}

/** @param {Row[]} rows */
const wins = (rows) => rows.filter((row) => row.result === "won").length;

/**
 * A game counts once under each of its groups.
 * @param {{caption: string, rows: Row[], groupsOf: (row: Row) => string[], words: (group: string) => string, mark?: (group: string) => Children}} props
 */
function Results({ caption, rows, groupsOf, words, mark }) {
  const groups = [...new Set(rows.flatMap(groupsOf))];
  groups.sort((one, other) => words(one).localeCompare(words(other), language()));
  return html`
    <table class="results">
      <thead>
        <tr>
          <th scope="col">${caption}</th>
          <th scope="col">${t("history-played")}</th>
          <th scope="col">${t("history-won")}</th>
          <th scope="col">%</th>
        </tr>
      </thead>
      <tbody>
        ${groups.map((group) => {
          const games = rows.filter((row) => groupsOf(row).includes(group));
          return html`
            <tr>
              <th scope="row"><span>${mark?.(group)}${words(group)}</span></th>
              <td>${games.length}</td>
              <td>${wins(games)}</td>
              <td class="hint">${percent(wins(games) / games.length)}</td>
            </tr>
          `;
        })}
      </tbody>
    </table>
  `;
}

/** A button, once there is a game to list. Key it by the game. @param {{game: string, page: GamePage}} props */
export function History({ game, page }) {
  const [rows, setRows] = useState(/** @type {Row[]} */ ([]));
  const [open, setOpen] = useState(false);
  const refresh = () => void finished(game).then(setRows, complainOf);
  useEffect(refresh, []);
  if (!rows.length) return null;
  const title = (/** @type {Row} */ row) =>
    html`<span class=${row.result === "won" ? "won" : ""}
      >${t(`${game}-ending`, { result: String(row.result) })}</span
    >`;
  return html`
    <${Button} kind="quiet" icon="list" onClick=${() => setOpen(true)}>${t("history")}<//>
    ${
      open &&
      html`
        <${Dialog} title=${`${t("history")}: ${name(game)}`} kind="widest reading" onClose=${() => setOpen(false)}>
          <div class="history">
            <section>
              <p>${t("history-total", { won: wins(rows), played: rows.length })}</p>
              <${Results}
                caption=${t("history-difficulty")}
                rows=${rows}
                groupsOf=${(/** @type {Row} */ row) => [page.difficulty(row) || t("history-prepared")]}
                words=${String}
              />
              <${Results}
                caption=${t("history-role")}
                rows=${rows}
                groupsOf=${(/** @type {Row} */ row) => row.summary.roles.filter((/** @type {string} */ role) => hasWords(`name-${role}`))}
                words=${(/** @type {string} */ role) => name(role)}
                mark=${(/** @type {string} */ role) => html`<${page.Badge} of=${role} />`}
              />
            </section>
            <section><${TableList} rows=${rows} title=${title} onRemoved=${refresh} /></section>
          </div>
        <//>
      `
    }
  `;
}
