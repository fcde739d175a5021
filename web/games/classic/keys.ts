// The keys of the classic table. Each presses a button that is on show, so it is refused as the button would be.

const BUTTONS: Record<string, string> = {
  t: ".action-bar [data-action=treat]",
  b: ".action-bar [data-action=build]",
  s: ".action-bar [data-action=share]",
  c: ".action-bar [data-action=cure]",
  e: ".action-bar [data-action=event]",
  n: ".action-bar :is(.end-turn, [data-action=go-on])",
  u: ".action-bar [data-action=undo]",
  U: ".action-bar [data-action=undo-all]",
  h: ".map-tools [data-action=hint]",
  o: ".map-tools [data-action=odds]",
};

export function actionOf({ key, shiftKey }: KeyboardEvent) {
  const selector = BUTTONS[shiftKey ? key.toUpperCase() : key.toLowerCase()];
  const button = selector ? document.querySelector<HTMLElement>(selector) : null;
  return button ? () => button.click() : undefined;
}
