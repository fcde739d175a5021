// The second click of a double click would move twice, or press whatever the first one has just opened.

const WITHIN_MILLISECONDS = 400;
const WITHIN_PIXELS = 24;

/** Text fields, and buttons marked `data-repeats`, still get every click. */
export function ignoreDoubleClicks() {
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
  function judge(event: PointerEvent) {
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < WITHIN_PIXELS;
    const quick = event.timeStamp - last.timeStamp < WITHIN_MILLISECONDS;
    const repeated = event.detail > 1 || (event.pointerType === "touch" && near);
    const welcome = event.target instanceof Element && event.target.closest("input, label, [data-repeats]");
    if (repeated && quick && !welcome) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = event;
    }
  }
  addEventListener("click", (event) => judge(event as PointerEvent), { capture: true });
}
