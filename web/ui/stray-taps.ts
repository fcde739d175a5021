// Taps that were not meant: the second of a double tap, and one on a button that has only just appeared.

import { useEffect, useState } from "preact/hooks";

const DOUBLE_TAP = { milliseconds: 500, pixels: 24 };
const TIME_TO_NOTICE = 500; // milliseconds

type Tap = Pick<MouseEvent, "timeStamp" | "clientX" | "clientY" | "detail">;

let last: Tap = { timeStamp: -Infinity, clientX: 0, clientY: 0, detail: 0 };
/** Taken from `pointerdown`, since iOS calls every click a mouse's, and never counts taps in `detail`. */
let byMouse = true;

/** Whether this is the second half of a double click or a double tap. */
export function isRepeated(tap: Tap) {
  const near = Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP.pixels;
  const quick = tap.timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
  return quick && (tap.detail > 1 || (near && tap.detail > 0 && !byMouse));
}

function swallow(event: Event) {
  event.stopPropagation();
  event.preventDefault();
}

/**
 * A double tap would move twice, or press whatever its first half has opened. Text fields, and buttons marked
 * `data-repeats`, still get every tap.
 */
export function ignoreDoubleTaps() {
  const notePointer = (event: PointerEvent) => (byMouse = event.pointerType === "mouse");
  const judge = (event: MouseEvent) => {
    if (isRepeated(event) && !(event.target as Element).closest("input, label, [data-repeats]")) swallow(event);
    else last = event;
  };
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("click", judge, { capture: true });
}

/**
 * Attributes for an element whose buttons appear without being asked for. They ignore taps for a moment, at first and
 * whenever `question` changes. With `false` there is nothing to guard.
 */
export function useStrayTapGuard(question: string | number | boolean = true) {
  const [noticed, setNoticed] = useState<typeof question>(false);
  useEffect(() => {
    const timer = setTimeout(() => setNoticed(question), question === false ? 0 : TIME_TO_NOTICE);
    return () => clearTimeout(timer);
  }, [question]);
  return question === false || noticed === question ? {} : { "aria-disabled": true, onClickCapture: swallow };
}
