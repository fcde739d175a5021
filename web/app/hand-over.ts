// Runs at a server's former address, in a window that its new address has opened: see moving.ts.
// Any site can open that window, so it answers only an address that this same server has signed.

import { bytesOf } from "../net/base64";
import { everything, SITE_KEY } from "./storage";

async function handOver() {
  const { site, signature } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const memory = everything();
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const key = await crypto.subtle.importKey("raw", bytesOf(String(memory[SITE_KEY])), algorithm, false, ["verify"]);
  if (await crypto.subtle.verify(algorithm, key, bytesOf(signature), new TextEncoder().encode(site)))
    opener.postMessage(memory, new URL(site).origin);
}

handOver().finally(() => document.body.toggleAttribute("data-done"));
