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
  return asRows(tables.filter((each) => !each.result));
}

export function ResumeList() {
  const [rows, setRows] = useState<Row[]>([]);
  const refresh = () => void unfinished().then(setRows, complainOf);
  useEffect(refresh, []);
  if (!rows.length) return null;
  const title = ({ names, game }: Row) => listed(names.filter(Boolean)) || name(game);
  return (
    <section class="panel resume">
      <h2>{t("resume")}</h2>
      <TableList rows={rows} title={title} onRemoved={refresh} />
    </section>
  );
}
