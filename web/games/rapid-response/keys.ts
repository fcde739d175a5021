// Everything has a key. The rooms' letters lie on the keyboard as the rooms lie in the plane.

import { togglePause } from "../../table/timer";
import { muted } from "../../ui/sound";
import type { RapidResponseController } from "./controller";

export const ROOM_KEYS: Record<string, string> = {
  "first-aid": "q",
  water: "a",
  vaccine: "s",
  food: "e",
  power: "d",
  recycling: "f",
  "cargo-bay": "g",
};

export function actionOf(controller: RapidResponseController, event: KeyboardEvent) {
  const { session } = controller;
  const key = event.key.toLowerCase();
  const room = Object.keys(ROOM_KEYS).find((each) => ROOM_KEYS[each] === key);
  if (room) return () => (event.shiftKey ? controller.fill(room) : controller.goTo(room));
  const digit = Number(event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1]); // a Czech keyboard has letters there
  if (digit && document.querySelector(".rr-choices[aria-disabled]")) return; // a crisis has only just asked
  if (digit) return controller.options[digit - 1]?.pick ?? (() => controller.toggle(digit - 1));
  const rolling = () => (session.timer?.paused ? togglePause(session) : controller.roll());
  const actions: Record<string, (() => unknown) | false> = {
    r: () => controller.roll(!event.shiftKey),
    " ": !(event.target instanceof Element && event.target.matches(":focus-visible:is(button, a)")) && rolling,
    x: () => controller.activate(),
    t: () => controller.endTurn(),
    l: () => controller.leaveInHq(),
    u: () => session.act("undo"),
    p: () => togglePause(session),
    m: () => (muted.value = !muted.value),
    h: () => (session.coach.open.value = session.coach.offered && !session.coach.open.value),
    arrowleft: () => controller.flyOn(-1),
    arrowright: () => controller.flyOn(1),
    escape: () => (controller.leavingOut.value = null),
  };
  return actions[key];
}
