// The unfinished games that this browser has a part in.

import { useEffect, useState } from "preact/hooks";
import { knownTables } from "../app/memory";
import { listed, name, t } from "../app/words";
import { complainOf } from "../ui/toasts";
import type { Row } from "./table-list";
import { adoptOwned, asRows, lookUp, MOST_LISTED, TableList } from "./table-list";

async function unfinished() {
  await adoptOwned();
  const tables = await lookUp(knownTables().slice(0, MOST_LISTED));
  const rows = await asRows(tables.filter((each) => !each.result));
  return rows.filter((row) => !(row.page.lesson.isAt(row) && row.page.lesson.kept.value.done));
}

export function ResumeList() {
  const [rows, setRows] = useState<Row[]>([]);
  const refresh = () => void unfinished().then(setRows, complainOf);
  useEffect(refresh, []);
  if (!rows.length) return null;
  const title = (row: Row) =>
    row.page.lesson.isAt(row)
      ? t("lesson-title", { game: row.game })
      : listed(row.names.filter(Boolean)) || name(row.game);
  return (
    <section class="panel resume">
      <h2>{t("resume")}</h2>
      <TableList rows={rows} title={title} pictured onRemoved={refresh} />
    </section>
  );
}
