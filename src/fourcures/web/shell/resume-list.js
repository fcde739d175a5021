// The unfinished games that this browser has a part in.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { get, isHost } from "./api.js";
import { keepTokens, knownTables } from "./memory.js";
import { ownerToken } from "./router.js";
import { asRows, lookUp, MOST_LISTED, TableList } from "./table-list.js";
import { complainOf } from "./toasts.js";
import { listed, name, t } from "./words.js";

/** @import { Row } from "./table-list.js" */

async function unfinished() {
  const owned = ownerToken.peek() ? await get("owned-tables", ownerToken.peek()).catch(() => []) : [];
  for (const table of owned.reverse()) if (!isHost(table.id)) keepTokens(table.id, [["host", table.host]]);
  const tables = await lookUp(knownTables().slice(0, MOST_LISTED));
  return asRows(tables.filter((each) => !each.result));
}

export function ResumeList() {
  const [rows, setRows] = useState(/** @type {Row[]} */ ([]));
  const refresh = () => void unfinished().then(setRows, complainOf);
  useEffect(refresh, []);
  if (!rows.length) return null;
  const title = (/** @type {Row} */ { names, game }) => listed(names.filter(Boolean)) || name(game);
  return html`
    <section class="panel resume">
      <h2>${t("resume")}</h2>
      <${TableList} rows=${rows} title=${title} onRemoved=${refresh} />
    </section>
  `;
}
