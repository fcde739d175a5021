// Lists of the tables that this browser has a part in.

import { useState } from "preact/hooks";
import { pageOf } from "../app/games";
import { keepTokens } from "../app/memory";
import { link, ownerToken } from "../app/router";
import type { Children, GamePage } from "../app/types";
import { language, listed, name, t } from "../app/words";
import { get, isHost, remove } from "../net/api";
import type { OpenedCampaign } from "../net/generated/server";
import type { ListedCampaign, ListedTable } from "../net/wire";
import { Button } from "../ui/controls";
import { Confirm } from "../ui/dialogs";
import { complainOf } from "../ui/toasts";
import { Cover } from "./covers";

export type Row<Listed = ListedTable> = Listed & { page: GamePage };

export const MOST_LISTED = 100; // in one request

/** Makes the browser of whoever runs the server a host of its newest tables, or campaigns. */
export async function adoptOwned(place = "tables") {
  const owned = ownerToken.peek()
    ? await get<OpenedCampaign[]>(`owned-${place}`, ownerToken.peek()).catch(() => [])
    : [];
  for (const { id, host } of owned.reverse()) if (!isHost(id)) keepTokens(id, [["host", host]]);
}

/** Those of the tables, or campaigns, that still exist, newest first. */
export async function lookUp<Listed extends ListedTable | ListedCampaign = ListedTable>(
  ids: string[],
  place = "tables",
) {
  const tables: Listed[] = [];
  for (let first = 0; first < ids.length; first += MOST_LISTED) {
    const query = new URLSearchParams(ids.slice(first, first + MOST_LISTED).map((id) => ["id", id]));
    tables.push(...(await get<Listed[]>(`${place}?${query}`)));
  }
  return tables.sort((one, other) => other.updated - one.updated);
}

/** Each with its game's page. */
export async function asRows<Listed extends ListedTable | ListedCampaign>(tables: Listed[]): Promise<Row<Listed>[]> {
  return Promise.all(tables.map(async (each) => ({ ...each, page: await pageOf(each.game) })));
}

export function Roles({ roles, Badge }: { roles: string[]; Badge: GamePage["Badge"] }) {
  return (
    <span role="img" aria-label={listed(roles.map((role) => name(role)))}>
      {roles.map((role, n) => (
        <Badge of={role} seat={`p${n + 1}`} />
      ))}
    </span>
  );
}

export function TableList({
  rows,
  title,
  pictured,
  onRemoved,
}: {
  rows: Row[];
  title: (row: Row) => Children;
  /** For a list of several kinds of game. */
  pictured?: boolean;
  onRemoved: () => void;
}) {
  const [removing, setRemoving] = useState("");
  const when = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <ul class="table-list">
        {rows.map((row) => (
          <li key={row.id}>
            {pictured && <Cover game={row.game} />}
            <a {...link(row.id)}>
              <strong>{title(row)}</strong>
              <span class="hint">{when.format(row.updated * 1000)}</span>
              {row.summary ? <row.page.Summary summary={row.summary} /> : <span class="hint">{t("in-lobby")}</span>}
            </a>
            <Button kind="quiet" icon="trash" label={t("remove-game")} onClick={() => setRemoving(row.id)} />
          </li>
        ))}
      </ul>
      {removing && (
        <Confirm
          title={t("remove-game")}
          yes={t("remove")}
          onYes={() => remove(removing).then(onRemoved, complainOf)}
          onClose={() => setRemoving("")}
        >
          {isHost(removing) ? t("remove-for-everyone") : t("remove-from-device")}
        </Confirm>
      )}
    </>
  );
}
