// The finished games of one kind that this browser played in, and how they went by difficulty and by role.

import { useEffect, useState } from "preact/hooks";
import { knownTables, tokensOf } from "../app/memory";
import type { Children, GamePage } from "../app/types";
import { hasWords, language, name, percent, t } from "../app/words";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { complainOf } from "../ui/toasts";
import { Cover } from "./covers";
import type { Row } from "./table-list";
import { asRows, lookUp, TableList } from "./table-list";

async function finished(game: string) {
  const played = knownTables().filter((table) => tokensOf(table).some(([kind]) => kind !== "invite"));
  const rows = await asRows(
    (await lookUp(played)).filter((each) => each.game === game && each.result && each.mode !== "puzzle"),
  );
  return rows.filter((row) => !row.page.lesson.isAt(row));
}

/** Other games are listed, so that they can be reviewed, but not counted. */
const isOwn = (row: Row) => row.played_here && tokensOf(row.id).some(([kind]) => kind === "seat");

const wins = (rows: Row[]) => rows.filter((row) => row.result === "won").length;

/** A game counts once under each of its groups. */
function Results({
  caption,
  rows,
  groupsOf,
  words,
  mark,
}: {
  caption: string;
  rows: Row[];
  groupsOf: (row: Row) => string[];
  words: (group: string) => string;
  mark?: (group: string) => Children;
}) {
  const groups = [...new Set(rows.flatMap(groupsOf))];
  if (!groups.length) return null;
  groups.sort((one, other) => words(one).localeCompare(words(other), language()));
  return (
    <table class="results">
      <thead>
        <tr>
          <th scope="col">{caption}</th>
          <th scope="col">{t("history-played")}</th>
          <th scope="col">{t("history-won")}</th>
          <th scope="col">%</th>
        </tr>
      </thead>
      <tbody>
        {groups.map((group) => {
          const games = rows.filter((row) => groupsOf(row).includes(group));
          return (
            <tr style={{ "--won": wins(games) / games.length }}>
              <th scope="row">
                <span>
                  {mark?.(group)}
                  {words(group)}
                </span>
              </th>
              <td>{games.length}</td>
              <td>{wins(games)}</td>
              <td class="hint">{percent(wins(games) / games.length)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A button, once there is a game to list. Key it by the game. */
export function History({ game, page }: { game: string; page: GamePage }) {
  const [rows, setRows] = useState<Row[]>([]);
  const [open, setOpen] = useState(false);
  const refresh = () => void finished(game).then(setRows, complainOf);
  useEffect(refresh, []);
  if (!rows.length) return null;
  const own = rows.filter(isOwn);
  const title = (row: Row) => (
    <span class={row.result === "won" ? "won" : ""}>
      {t(`${game}-ending`, { result: String(row.result) })}
      {!isOwn(row) && <small class="hint"> ({t("history-not-counted")})</small>}
    </span>
  );
  return (
    <>
      <Button kind="quiet" icon="list" onClick={() => setOpen(true)}>
        {t("history")}
      </Button>
      {open && (
        <Dialog title={`${t("history")}: ${name(game)}`} kind="widest reading" onClose={() => setOpen(false)}>
          <div class="history">
            <section>
              <div class="record">
                <Cover game={game} />
                <p>{t("history-total", { won: wins(own), played: own.length })}</p>
              </div>
              {own.length < rows.length && <p class="hint">{t("history-what-counts")}</p>}
              <Results
                caption={t("history-difficulty")}
                rows={own}
                groupsOf={(row: Row) => [
                  (row.summary && page.difficulty({ ...row, summary: row.summary })) || t("history-prepared"),
                ]}
                words={String}
              />
              <Results
                caption={t("history-role")}
                rows={own}
                groupsOf={(row: Row) => row.summary?.roles.filter((role) => hasWords(`name-${role}`)) ?? []}
                words={(role: string) => name(role)}
                mark={(role: string) => <page.Badge of={role} />}
              />
            </section>
            <section>
              <TableList rows={rows} title={title} onRemoved={refresh} />
            </section>
          </div>
        </Dialog>
      )}
    </>
  );
}
