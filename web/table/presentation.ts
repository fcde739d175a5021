// How a game shows each kind of effect. Its table must name them all, so a new effect fails the type check until it does.

import type { Effect } from "../net/wire";

export type LogStyle = "" | "heading" | "good" | "warning" | "bad" | "detail";

export interface Presentation {
  milliseconds: number;
  sound?: string;
  /** Whether it stays on show even when nothing follows it. */
  lingers?: boolean;
  style: LogStyle;
}

export type Presentations<Own extends Effect> = Record<Own["type"], Presentation>;

/** It goes into the log, and holds nothing up. */
export const logged = (style: LogStyle = "", sound?: string): Presentation => ({ milliseconds: 0, style, sound });

/** It takes a moment if more follows. */
export const brief = (milliseconds: number, sound?: string, style: LogStyle = ""): Presentation => ({
  milliseconds,
  sound,
  style,
});

/** It stays on show even when nothing follows it. */
export const staged = (milliseconds: number, sound?: string, style: LogStyle = ""): Presentation => ({
  ...brief(milliseconds, sound, style),
  lingers: true,
});

/** The city in which an effect happens, or "". */
export const placeOf = (effect?: Effect) => (effect && "city" in effect ? String(effect.city) : "");
