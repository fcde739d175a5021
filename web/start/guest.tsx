// For a visitor to someone else's server: that only its owner starts games, and the way back to their own.

import { signal } from "@preact/signals";
import { ownersKey } from "../app/memory";
import { fetchTokensFrom, settledAt, site } from "../app/moving";
import { t } from "../app/words";
import { HERE } from "../net/addresses";
import { get } from "../net/api";
import type { ServerData } from "../net/generated/server";
import { Button } from "../ui/controls";
import { complain } from "../ui/toasts";

/** Whether this browser may start games here. */
export const mayStart = signal(true);

addEventListener("popstate", () => mayStart.peek() || loadRights()); // the owner's link, pasted into an open tab

export async function loadRights() {
  mayStart.value = (await get<ServerData>("server", ownersKey.peek())).may_start;
}

export function GuestNotice() {
  return (
    <div class="panel guest">
      <h2>{t("guest-title")}</h2>
      <p>{t("guest-hint")}</p>
    </div>
  );
}

export function FetchMyGames() {
  const former = site.value?.former ?? [];
  if (!former.length || settledAt.value === HERE) return null;
  const fetchThem = async () => ((await fetchTokensFrom(former)) ? location.reload() : complain(t("moved-nothing")));
  return (
    <div class="panel moved">
      <p>{t("moved-hint")}</p>
      <Button kind="primary" onClick={fetchThem}>
        {t("moved-fetch")}
      </Button>
      <Button kind="quiet" icon="close" label={t("close")} onClick={() => (settledAt.value = HERE)} />
    </div>
  );
}
