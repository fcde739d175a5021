// The unfinished games that this browser has a part in.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { asHost, get } from "./api.js";
import { Button, Confirm } from "./controls.js";
import { pageOf } from "./games.js";
import { forgetTable, keepTokens, knownTables, tokensOf } from "./memory.js";
import { link, ownerToken } from "./router.js";
import { complainOf } from "./toasts.js";
import { language, listed, name, t } from "./words.js";

/** @import { GamePage, Listed } from "./types.js" */

const MOST_LISTED = 100;

/** @param {string} table */
const isHost = (table) => tokensOf(table).some(([kind]) => kind === "host");

/** @returns {Promise<(Listed & {page: GamePage})[]>} */
async function unfinished() {
  const owned = ownerToken.peek() ? await get("owned-tables", ownerToken.peek()).catch(() => []) : [];
  for (const table of owned.reverse()) if (!isHost(table.id)) keepTokens(table.id, [["host", table.host]]);
  const ids = knownTables().slice(0, MOST_LISTED);
  /** @type {Listed[]} */
  const tables = ids.length ? await get(`tables?${new URLSearchParams(ids.map((id) => ["id", id]))}`) : [];
  return Promise.all(
    tables.filter((each) => !each.result).map(async (each) => ({ ...each, page: await pageOf(each.game) })),
  );
}

export function ResumeList() {
  const [tables, setTables] = useState(/** @type {Awaited<ReturnType<typeof unfinished>>} */ ([]));
  const [doomed, setDoomed] = useState("");
  const refresh = () => void unfinished().then(setTables, complainOf);
  useEffect(refresh, []);
  if (!tables.length) return null;

  const remove = async () => {
    try {
      if (isHost(doomed)) await asHost(doomed, `tables/${doomed}`, "DELETE");
      forgetTable(doomed);
      refresh();
    } catch (error) {
      complainOf(error);
    }
  };
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return html`
    <section class="panel resume">
      <h2>${t("resume")}</h2>
      <ul>
        ${tables.map(
          ({ id, game, names, summary, updated, page }) => html`
            <li key=${id}>
              <a ...${link(id)}>
                <strong>${listed(names.filter(Boolean)) || name(game)}</strong>
                <span class="hint">${when.format(updated * 1000)}</span>
                ${summary ? html`<${page.Summary} summary=${summary} />` : html`<span class="hint">${t("in-lobby")}</span>`}
              </a>
              <${Button} kind="quiet" icon="trash" label=${t("remove-game")} onClick=${() => setDoomed(id)} />
            </li>
          `,
        )}
      </ul>
      ${
        doomed &&
        html`
          <${Confirm} title=${t("remove-game")} yes=${t("remove")} onYes=${remove} onClose=${() => setDoomed("")}>
            ${isHost(doomed) ? t("remove-for-everyone") : t("remove-from-device")}
          <//>
        `
      }
    </section>
  `;
}
