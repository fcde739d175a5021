// The unfinished games that this browser has a part in.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { knownTables } from "./memory.js";
import { adoptOwned, asRows, lookUp, MOST_LISTED, TableList } from "./table-list.js";
import { complainOf } from "./toasts.js";
import { listed, name, t } from "./words.js";

/** @import { Row } from "./table-list.js" */

async function unfinished() {
  await adoptOwned();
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
