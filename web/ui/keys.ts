// Keys that stand for buttons.

import { useLayoutEffect, useRef } from "preact/hooks";
import { dialogIsOpen } from "./dialogs";

/** While it is on show, a key does what `actionOf` gives for it, unless the player is typing or in a dialog. */
export function useKeys(actionOf: (event: KeyboardEvent) => (() => unknown) | undefined | false) {
  const latest = useRef(actionOf);
  latest.current = actionOf;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const elsewhere = event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey;
      const action = !(elsewhere || dialogIsOpen()) && latest.current(event);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
