// Tells the server when this page has shown everything, so that bots and races go no faster than it can be followed.

import { computed, effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { SPEEDS, speed } from "./playback";
import type { Session } from "./session";

const TO_READ = 900; // milliseconds, for a bot's line
const TO_SEE = 330;
const AT_LEAST = 70; // which keeps under the limit on messages

/** The bots wait while a component that uses this is on show, as a briefing is. */
export function useBotsWait(session: Session | undefined) {
  const online = session?.connection.online.value;
  useLayoutEffect(() => {
    if (!online) return;
    session.connection.send("reading", { reading: true });
    return () => void session.connection.send("reading", { reading: false });
  }, [online]);
}

/** Returns the function that stops it. */
export function setPace(session: Session) {
  const shown = computed(() => {
    const state = session.playback.state.value;
    const awaited = Object.values(state?.seats ?? {}).some((seat) => seat.bot) || state?.mode?.kind === "race";
    return awaited && !session.timer?.by_the_clock && !session.busy && session.connection.online.value
      ? session.playback.log.value.length
      : 0;
  });
  return effect(() => {
    const log = shown.value;
    if (!log) return;
    const wait = session.playback.log.peek().at(-1)?.kind === "intent" ? TO_READ : TO_SEE;
    const report = () => void session.connection.send("seen", { log });
    // Nobody is following a hidden tab, and its timers can be held back for a minute.
    if (document.hidden && untracked(() => session.hasCompany)) return report();
    const timer = setTimeout(report, Math.max(AT_LEAST, wait * (SPEEDS[speed.peek()] ?? 1)));
    return () => clearTimeout(timer);
  });
}
