// Short messages that come and go.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sentence } from "../app/words";
import { Refused } from "../net/api";
import { playSound } from "./sound";

const shown = signal<{ text: string; bad: boolean } | null>(null);
let hiding = 0;

export const hideToast = () => (shown.value = null);

export function toast(text: string, bad = false) {
  shown.value = { text, bad };
  clearTimeout(hiding);
  hiding = setTimeout(hideToast, 2500 + text.length * 45);
}

export function complain(text: string) {
  playSound("refuse");
  toast(text, true);
}

/** Why a request failed. Any other error is a fault of ours, and goes on up. */
export function reasonFor(error: unknown) {
  if (error instanceof Refused) return error.reason;
  throw error;
}

export const complainOf = (error: unknown) => complain(sentence(reasonFor(error)));

export function Toasts() {
  const box = useRef<HTMLParagraphElement>(null);
  const now = shown.value;
  useLayoutEffect(() => {
    box.current?.togglePopover?.(false); // shown anew, it comes in front of any open dialog
    box.current?.togglePopover?.(Boolean(now));
  }, [now]);
  return (
    <>
      <p ref={box} popover="manual" class={`toast ${now?.bad ? "bad" : ""}`} aria-hidden="true">
        {now?.text}
      </p>
      <p class="unseen" role="alert">
        {now?.text}
      </p>
    </>
  );
}
