// Reaches a player whose tab is in the background: by its title, a chime, and a notification if they allow one.

import { effect, signal } from "@preact/signals";
import { ICON } from "../net/addresses";
import type { TableState } from "../net/wire";
import { isNudged } from "../table/people/waiting";
import type { Session } from "../table/session";
import { playSound } from "../ui/sound";
import { t } from "./words";

const TITLE = document.title;

/** Browsers offer notifications only over HTTPS and on the machine that runs the server. */
export const notifications = signal(isSecureContext && "Notification" in window ? Notification.permission : "denied");

export async function allowNotifications() {
  notifications.value = await Notification.requestPermission();
}

/** What the table needs from this device. A countdown needs nothing: it runs out by itself. */
function wanted(state: TableState | null) {
  const ours = (seats: string[]) => seats.filter((seat) => state?.you.seats.includes(seat));
  if (!state || state.result) return state?.rematch ? t("rematch-begun") : "";
  if (isNudged(state)) return t("still-there");
  if (!state.you.seats.length)
    return state.view && state.you.invited && Object.values(state.seats).some((seat) => seat.open)
      ? t("call-seat")
      : "";
  if (state.claims.some((claim) => !claim.yours)) return t("call-answer");
  if (state.request && ours(state.request.waiting).length) return t("call-answer");
  if (!state.moment) return ours(state.waiting).length ? t("call-turn") : "";
  return ours(state.waiting).some((seat) => state.over_days || state.moment?.key || state.seats[seat].pace === "always")
    ? t(`${state.game}-event-moment`, { line: "call" })
    : "";
}

/** Returns the function that stops it. */
export function callAttention(session: Session) {
  let last = "";
  let note: Notification | undefined;
  const stop = effect(() => {
    const state = session.latest.value;
    const call = state && Object.keys(state.seats).length > state.you.seats.length ? wanted(state) : "";
    if (call === last) return;
    last = call;
    document.title = call ? `● ${call} · ${TITLE}` : TITLE;
    note?.close();
    if (!call || (!document.hidden && document.hasFocus())) return;
    playSound("call");
    if (notifications.peek() !== "granted" || (state?.over_days && state.seats[state.you.seats[0]]?.notified)) return;
    try {
      note = new Notification(TITLE, { body: call, icon: ICON });
      note.onclick = () => window.focus();
    } catch {
      // Chrome on Android shows them only from a service worker. The title and the chime remain.
    }
  });
  return () => {
    stop();
    document.title = TITLE;
  };
}
