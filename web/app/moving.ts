// When a server's address changes, as a tunnel's does, the browser still keeps our tokens under the old one.
// The service worker there outlives the address, so a window opened at it can hand them over.

import { signal } from "@preact/signals";
import { HERE } from "../net/addresses";
import { get } from "../net/api";
import type { Site } from "../net/generated/server";
import { startWorker } from "./installing";
import { adopt, preference } from "./memory";
import { SITE_KEY } from "./storage";

const PATIENCE = 6000; // milliseconds, for each address
const LOOKS_EVERY = 250;

const siteKey = preference(SITE_KEY, "");

/** The address at which this browser has fetched its tokens, or has said that it has none to fetch. */
export const settledAt = preference("settled-at", "");

/** Set if this page came by the server's public address. */
export const site = signal<Site | null>(null);
/** Whether this address could hand our tokens over to a later one. */
export const canHandOver = signal(false);

export async function prepareToMove() {
  const found = location.protocol === "https:" ? await get<Site>("site").catch(() => null) : null;
  if (found?.site !== HERE) return;
  site.value = found;
  siteKey.value = found.key;
  canHandOver.value = Boolean(await startWorker());
}

/** Resolves to what the window sends, or to null if it closes or stays silent. */
function answerOf(popup: Window, origin: string) {
  const done = new AbortController();
  return new Promise<object | null>((resolve) => {
    const hear = (event: MessageEvent) => event.origin === origin && resolve(event.data);
    addEventListener("message", hear, { signal: done.signal });
    const timer = setTimeout(resolve, PATIENCE, null);
    const looking = setInterval(() => popup.closed && setTimeout(resolve, LOOKS_EVERY, null), LOOKS_EVERY);
    done.signal.onabort = () => [timer, looking].map(clearTimeout);
  }).finally(() => done.abort());
}

/** Tries each address until one has tokens that are new here. It opens a window, so it must be called from a tap. */
export async function fetchTokensFrom(formerSites: string[]) {
  const proof = site.peek();
  if (!proof) return false;
  const fragment = new URLSearchParams({ site: proof.site, signature: proof.signature });
  let popup: Window | null = null;
  try {
    for (const former of formerSites.filter((each) => each !== HERE)) {
      const address = `${former}/hand-over#${fragment}`;
      if (popup) popup.location = address;
      else popup = open(address, "_blank", "popup,width=420,height=320");
      const memory = popup && (await answerOf(popup, new URL(former).origin));
      if (memory) settledAt.value = HERE;
      if (memory && adopt(memory)) return true;
    }
    return false;
  } finally {
    popup?.close();
  }
}
