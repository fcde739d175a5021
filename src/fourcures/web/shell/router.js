// The page's two addresses: `/`, and `/tables/ID`. Tokens come in the fragment, which no server or log sees.

import { signal } from "../vendor/bundle.js";
import { keepTokens } from "./memory.js";

export const tableId = signal("");
/** Given by the `fourcures` command to the browser that it opens. */
export const ownerToken = signal("");
/** The finished table whose deal a link has offered. */
export const offeredDeal = signal("");
/** Counts arrivals, since a link can bring new tokens to the table that is already open. */
export const visits = signal(0);

function arrive() {
  const id = location.pathname.match(/^\/tables\/(\w+)/)?.[1] ?? "";
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (id) keepTokens(id, [...fragment]);
  ownerToken.value = fragment.get("owner") ?? ownerToken.value;
  offeredDeal.value = fragment.get("deal")?.match(/^\w+/)?.[0] ?? "";
  history.replaceState(null, "", location.pathname);
  tableId.value = id;
  visits.value++;
}

/** @param {string} [table] */
export function go(table) {
  history.pushState(null, "", table ? `/tables/${table}` : "/");
  arrive();
  scrollTo(0, 0);
}

/** Follows a link within the page, unless the click asks for a new tab. @param {string} [table] */
export const link = (table) => ({
  href: table ? `/tables/${table}` : "/",
  onClick: (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(table);
  },
});

addEventListener("popstate", arrive);
arrive();
