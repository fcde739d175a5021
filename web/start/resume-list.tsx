// The unfinished games that this browser has a part in.

import { useEffect, useState } from "preact/hooks";
import { knownTables } from "../app/memory";
import { listed, name, t } from "../app/words";
import { complainOf } from "../ui/toasts";
import type { Row } from "./table-list";
import { adoptOwned, asRows, lookUp, MOST_LISTED, TableList } from "./table-list";
import { calling } from "./your-turn";

async function unfinished() {
  await adoptOwned();
  const tables = await lookUp(knownTables().slice(0, MOST_LISTED));
  const rows = await asRows(tables.filter((each) => !each.result && each.mode !== "puzzle"));
  return rows.filter((row) => !(row.page.lesson.isAt(row) && row.page.lesson.kept.value.done));
}

export function ResumeList() {
  const [rows, setRows] = useState<Row[]>([]);
  const refresh = () => void unfinished().then(setRows, complainOf);
  useEffect(refresh, []);
  const others = rows.filter((row) => !calling.value.some(({ id }) => id === row.id));
  if (!others.length) return null;
  const title = (row: Row) =>
    row.page.lesson.isAt(row)
      ? t("lesson-title", { game: row.game })
      : (row.mode && t("mode-name", { mode: row.mode })) || listed(row.names.filter(Boolean)) || name(row.game);
  return (
    <section class="panel resume">
      <h2>{t("resume")}</h2>
      <TableList rows={others} title={title} pictured onRemoved={refresh} />
    </section>
  );
}
