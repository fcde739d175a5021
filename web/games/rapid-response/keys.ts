// Everything has a key. The rooms' letters lie on the keyboard as the rooms lie in the plane.

import { dialogIsOpen } from "../../ui/controls";
import { muted } from "../../ui/sound";
import { togglePause } from "../../table/timer";
import type { Hands } from "./hands";

export const ROOM_KEYS: Record<string, string> = {
  "first-aid": "q",
  water: "a",
  vaccine: "s",
  food: "e",
  power: "d",
  recycling: "f",
  "cargo-bay": "g",
};

function actionOf(hands: Hands, event: KeyboardEvent) {
  const { session } = hands;
  const key = event.key.toLowerCase();
  const room = Object.keys(ROOM_KEYS).find((each) => ROOM_KEYS[each] === key);
  if (room) return () => (event.shiftKey ? hands.fill(room) : hands.goTo(room));
  const digit = Number(event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1]); // a Czech keyboard has letters there
  if (digit) return hands.options[digit - 1]?.pick ?? (() => hands.toggle(digit - 1));
  const rolling = () => (session.timer?.paused ? togglePause(session) : hands.roll());
  const actions: Record<string, (() => unknown) | false> = {
    r: () => hands.roll(!event.shiftKey),
    " ": !(event.target instanceof Element && event.target.matches(":focus-visible:is(button, a)")) && rolling,
    x: () => hands.activate(),
    t: () => hands.endTurn(),
    l: () => hands.leaveInHq(),
    u: () => session.act("undo"),
    p: () => togglePause(session),
    m: () => (muted.value = !muted.value),
    h: () => (session.coach.open.value = session.coach.offered && !session.coach.open.value),
    arrowleft: () => hands.flyOn(-1),
    arrowright: () => hands.flyOn(1),
    escape: () => (hands.leavingOut.value = null),
  };
  return actions[key];
}

/** Returns the function that stops it. */
export function listenToKeys(hands: Hands) {
  function press(event: KeyboardEvent) {
    const typing = event.target instanceof HTMLInputElement;
    const action =
      !(typing || event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen()) && actionOf(hands, event);
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
