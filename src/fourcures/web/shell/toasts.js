// Short messages that come and go.

import { html, signal, useLayoutEffect, useRef } from "../vendor/bundle.js";
import { Refused } from "./api.js";
import { playSound } from "./sound.js";
import { sentence } from "./words.js";

const shown = signal(/** @type {{text: string, bad: boolean} | null} */ (null));
let hiding = 0;

/** @param {string} text */
export function toast(text, bad = false) {
  shown.value = { text, bad };
  clearTimeout(hiding);
  hiding = setTimeout(() => (shown.value = null), 2500 + text.length * 45);
}

/** @param {string} text */
export function complain(text) {
  playSound("refuse");
  toast(text, true);
}

/** Why a request failed. Any other error is a fault of ours, and goes on up. @param {unknown} error */
export function reasonFor(error) {
  if (error instanceof Refused) return error.reason;
  throw error;
}

/** @param {unknown} error */
export const complainOf = (error) => complain(sentence(reasonFor(error)));

export function Toasts() {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const now = shown.value;
  useLayoutEffect(() => {
    box.current?.togglePopover?.(false); // shown anew, it comes in front of any open dialog
    box.current?.togglePopover?.(Boolean(now));
  }, [now]);
  return html`
    <p ref=${box} popover="manual" class="toast ${now?.bad ? "bad" : ""}" aria-hidden="true">${now?.text}</p>
    <p class="unseen" role="alert">${now?.text}</p>
  `;
}
