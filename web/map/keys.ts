// The keys of a table with a map. Each presses a button that is on show, so it is refused as the button would be.

import { useKeys } from "../ui/keys";

const IN_EVERY_GAME: Record<string, string> = {
  n: ".action-bar :is(.end-turn, [data-action=go-on])",
  u: ".action-bar [data-action=undo]",
  U: ".action-bar [data-action=undo-all]",
  h: ".map-tools [data-action=hint]",
  o: ".map-tools [data-action=odds]",
};

/** `actions` are the game's own buttons in the bar, by key. */
export function useMapKeys(actions: Record<string, string>) {
  useKeys(({ key, shiftKey }) => {
    const letter = shiftKey ? key.toUpperCase() : key.toLowerCase();
    const selector = actions[letter] ? `.action-bar [data-action=${actions[letter]}]` : IN_EVERY_GAME[letter];
    const button = selector ? document.querySelector<HTMLElement>(selector) : null;
    return button ? () => button.click() : undefined;
  });
}
