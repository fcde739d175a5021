// Safari clears a site's storage after a week without a visit, so the server keeps a copy of our tokens in a cookie.

import { post } from "../net/api";
import type { Keyring, KeyringChange } from "../net/generated/server";
import { keepTokens, knownTables, preference, type Token, tokenListeners, tokensOf } from "./memory";

const MOST_AT_FIRST = 25;

/** False in a browser that is new here, or whose storage has been cleared. */
const restored = preference("keyring", false);
/** What this page has already sent of each table. */
const sent = new Map<string, string>();
let sending: Promise<unknown> = Promise.resolve();

const change = (body: KeyringChange) => post<Keyring>("keyring", JSON.stringify(body));
export const keeping = (id: string) => ({ id, tokens: tokensOf(id).map((token) => token.join("~")) });
const isId = (id: string) => /^[0-9a-f]{20}$/.test(id);

/** One request at a time, since each replaces the cookie. A table's first visit sends it too, which renews the cookie. */
function backUp(id: string) {
  const entry = keeping(id);
  if (!isId(id) || sent.get(id) === String(entry.tokens)) return;
  sent.set(id, String(entry.tokens));
  sending = sending
    .then(() => change(entry.tokens.length ? { keep: [entry] } : { forget: [id] }))
    .catch(() => sent.delete(id));
}

async function restore() {
  const { keys } = await change({ keep: knownTables().filter(isId).slice(0, MOST_AT_FIRST).map(keeping) });
  for (const [id, tokens] of Object.entries(keys).reverse())
    keepTokens(
      id,
      tokens.map((token) => token.split("~") as Token),
    );
  restored.value = true;
}

/** If the server cannot answer now, the next page load tries again. */
export async function openKeyring() {
  if (!restored.value) await restore().catch(() => {});
  tokenListeners.add(backUp);
}
