// Lists of the tables that this browser has a part in.

import { html, useState } from "../vendor/bundle.js";
import { get, isHost, remove } from "./api.js";
import { Button, Confirm } from "./controls.js";
import { pageOf } from "./games.js";
import { keepTokens } from "./memory.js";
import { link, ownerToken } from "./router.js";
import { complainOf } from "./toasts.js";
import { language, listed, name, t } from "./words.js";

/** @import { Children, GamePage, Listed } from "./types.js" */
/** @typedef {Listed & {page: GamePage}} Row */

export const MOST_LISTED = 100; // in one request

/** Makes the browser of whoever runs the server a host of its newest tables, or campaigns. */
export async function adoptOwned(place = "tables") {
  const owned = ownerToken.peek() ? await get(`owned-${place}`, ownerToken.peek()).catch(() => []) : [];
  for (const { id, host } of owned.reverse()) if (!isHost(id)) keepTokens(id, [["host", host]]);
}

/** Those of the tables, or campaigns, that still exist, newest first. @param {string[]} ids @returns {Promise<Listed[]>} */
export async function lookUp(ids, place = "tables") {
  const tables = [];
  for (let first = 0; first < ids.length; first += MOST_LISTED) {
    const query = new URLSearchParams(ids.slice(first, first + MOST_LISTED).map((id) => ["id", id]));
    tables.push(...(await get(`${place}?${query}`)));
  }
  return tables.sort((one, other) => other.updated - one.updated);
}

/** Each with its game's page. A lesson is not a game to list. @param {Listed[]} tables @returns {Promise<Row[]>} */
export async function asRows(tables) {
  const rows = await Promise.all(tables.map(async (each) => ({ ...each, page: await pageOf(each.game) })));
  return rows.filter((row) => !row.page.lesson.isAt(row));
}

/** @param {{roles: string[], Badge: GamePage["Badge"]}} props */
export function Roles({ roles, Badge }) {
  return html`<span role="img" aria-label=${listed(roles.map((role) => name(role)))}
    >${roles.map((role, n) => html`<${Badge} of=${role} seat=${`p${n + 1}`} />`)}</span
  >`;
}

/** @param {{rows: Row[], title: (row: Row) => Children, onRemoved: () => void}} props */
export function TableList({ rows, title, onRemoved }) {
  const [doomed, setDoomed] = useState("");
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return html`
    <ul class="table-list">
      ${rows.map(
        (row) => html`
          <li key=${row.id}>
            <a ...${link(row.id)}>
              <strong>${title(row)}</strong>
              <span class="hint">${when.format(row.updated * 1000)}</span>
              ${row.summary ? html`<${row.page.Summary} summary=${row.summary} />` : html`<span class="hint">${t("in-lobby")}</span>`}
            </a>
            <${Button} kind="quiet" icon="trash" label=${t("remove-game")} onClick=${() => setDoomed(row.id)} />
          </li>
        `,
      )}
    </ul>
    ${
      doomed &&
      html`
        <${Confirm}
          title=${t("remove-game")}
          yes=${t("remove")}
          onYes=${() => remove(doomed).then(onRemoved, complainOf)}
          onClose=${() => setDoomed("")}
        >
          ${isHost(doomed) ? t("remove-for-everyone") : t("remove-from-device")}
        <//>
      `
    }
  `;
}
