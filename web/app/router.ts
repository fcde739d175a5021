// The page's addresses: `/`, `/tables/ID`, `/campaigns/ID`, `/odds/GAME`, `/daily/GAME`, `/puzzles/GAME`,
// and `/races/ID` or, for a new one, `/races/GAME`.
// Tokens come in the fragment, which no server or log sees.

import { signal } from "@preact/signals";
import { ROOT } from "../net/addresses";
import { keepTokens, ownersKey, tokensOf } from "./memory";

export const CAMPAIGNS = "campaigns";
export const ODDS = "odds";

const MODE_PLACES = ["daily", "puzzles", "races"] as const;
export type ModePlace = (typeof MODE_PLACES)[number];

export const modePlace = signal<ModePlace | undefined>(undefined);
export const modeId = signal("");
export const tableId = signal("");
export const campaignId = signal("");
export const trackedGame = signal("");
/** Given by the `fourcures` command to the browser that it opens. */
export const ownerToken = signal("");
/** The finished table whose deal a link has offered. */
export const offeredDeal = signal("");
/** Counts arrivals, since a link can bring new tokens to the table that is already open. */
export const visits = signal(0);

const pathOf = (id: string | undefined, place: string) => (id ? `${ROOT}${place}/${id}` : ROOT);

function arrive() {
  const [, place, id = ""] =
    location.pathname.match(/\/(tables|campaigns|odds|daily|puzzles|races)\/([\w-]+)\/?$/) ?? [];
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (id && place !== ODDS) keepTokens(id, [...tokensOf(fragment.get("follows") ?? ""), ...fragment]);
  ownerToken.value = fragment.get("owner") ?? ownerToken.value;
  if (/^\w+$/.test(ownerToken.value)) ownersKey.value = ownerToken.value;
  offeredDeal.value = fragment.get("deal")?.match(/^\w+/)?.[0] ?? "";
  // Tokens leave the address. A deal stays in it until it is played or turned down, so that a reload keeps it.
  history.replaceState(null, "", location.pathname + (offeredDeal.value && `#deal=${offeredDeal.value}`));
  tableId.value = place === "tables" ? id : "";
  trackedGame.value = place === ODDS ? id : "";
  campaignId.value = place === CAMPAIGNS ? id : "";
  modePlace.value = MODE_PLACES.find((each) => each === place);
  modeId.value = modePlace.value ? id : "";
  visits.value++;
}

export function forgetDeal() {
  offeredDeal.value = "";
  history.replaceState(null, "", location.pathname);
}

export function go(id?: string, place = "tables") {
  if (pathOf(id, place) !== location.pathname + location.hash) history.pushState(null, "", pathOf(id, place));
  arrive();
  scrollTo(0, 0);
}

/** Follows a link within the page, unless the click asks for a new tab. */
export const link = (id?: string, place = "tables") => ({
  href: pathOf(id, place),
  onClick: (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(id, place);
  },
});

addEventListener("popstate", arrive);
arrive();
