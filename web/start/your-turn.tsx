// First on the start page: the games over days that wait for this browser's player.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { keeping } from "../app/keyring";
import { knownTables, seenOf } from "../app/memory";
import { link } from "../app/router";
import { ago, listed, name, t } from "../app/words";
import { post } from "../net/api";
import type { Call, Turns } from "../net/generated/server";
import type { ListedTable } from "../net/wire";
import { Icon } from "../ui/icons";
import { Cover } from "./covers";
import { lookUp, MOST_LISTED } from "./table-list";

const ASKS_EVERY = 30_000; // milliseconds
const MOST_ASKED = 20;

/** The one that has waited longest is first. */
export const calling = signal<(ListedTable & { call: Call | "over" })[]>([]);

async function refresh() {
  const tables = (await lookUp(knownTables().slice(0, MOST_LISTED))).filter((table) => table.over_days);
  const held = tables.filter((table) => !table.result).slice(0, MOST_ASKED);
  const body = JSON.stringify({ tables: held.map(({ id }) => keeping(id)) });
  const calls = held.length ? (await post<Turns>("turns", body)).calls : {};
  calling.value = tables.reverse().flatMap((table) => {
    const { entries, end } = seenOf(table.id);
    const call = table.result ? entries > 0 && !end && ("over" as const) : calls[table.id];
    return call ? [{ ...table, call }] : [];
  });
}

export function YourTurn() {
  useEffect(() => {
    const look = () => void (document.hidden || refresh().catch(() => {})); // the list of games says what is wrong
    look();
    const asking = setInterval(look, ASKS_EVERY);
    document.addEventListener("visibilitychange", look);
    return () => {
      calling.value = [];
      clearInterval(asking);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  if (!calling.value.length) return null;
  return (
    <ul class="your-turn" aria-label={t("call-turn")}>
      {calling.value.map(({ id, game, call, names, updated }) => (
        <li key={id}>
          <a {...link(id)}>
            <Cover game={game} />
            <span>
              <strong>{t("push-title", { call })}</strong>
              <span class="hint">{[listed(names.filter(Boolean)) || name(game), ago(updated)].join(" · ")}</span>
            </span>
            <Icon of="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}
