// Words in the player's language, from the same Fluent files as Python reads.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import { ROOT } from "../net/addresses";
import type { MessageData } from "../net/generated/server";
import type { Effect } from "../net/wire";
import { preference } from "./memory";
import type { Text } from "./types";

export const LANGUAGES: Record<string, string> = { en: "English", pl: "Polski", cs: "Čeština" };

const chosen = preference("language", "");
const bundle = signal(new FluentBundle("en"));

/** What to call whoever sits in a seat. The open table sets this. */
export const seatNamer = signal((seat: string) => seat);

/** The reader's seat, if this device holds just one. The open table sets this too. */
export const ownSeat = signal("");

let past: { nameOf: (seat: string) => string; own: string } | null = null;

/** Writes about an earlier time, when other people may have held the seats. */
export function inThePast<Written>(naming: NonNullable<typeof past>, write: () => Written) {
  past = naming;
  try {
    return write();
  } finally {
    past = null;
  }
}

/** The server has picked the page's language from the browser's; the player's own choice goes first. */
export function firstLanguage() {
  return Object.hasOwn(LANGUAGES, chosen.value) ? chosen.value : document.documentElement.lang;
}

export const language = () => bundle.value.locales[0];

export async function loadLanguage(wanted: string) {
  const response = await fetch(`${ROOT}locales/${wanted}.ftl`);
  if (!response.ok) throw new Error(`no words for ${wanted}`);
  const next = new FluentBundle(wanted, {
    useIsolating: false,
    functions: {
      NAME: ([things], { form }) =>
        String(things)
          .split(" ")
          .map((thing) => name(thing, form && String(form)))
          .join(", "),
      WHO: ([seat]) => (String(seat) === (past?.own ?? ownSeat.value) ? "you" : "other"),
      SEAT: ([seat]) => (past?.nameOf ?? seatNamer.value)(String(seat)),
    },
  });
  next.addResource(new FluentResource(await response.text()));
  document.documentElement.lang = wanted;
  bundle.value = next;
}

export async function chooseLanguage(wanted: string) {
  await loadLanguage(wanted);
  chosen.value = wanted;
}

export const hasWords = (key: string) => bundle.value.hasMessage(key);

export function t(key: string, args?: Record<string, string | number>, attribute?: string) {
  const message = bundle.value.getMessage(key);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  const errors: Error[] = [];
  const text = pattern ? bundle.value.formatPattern(pattern, args, errors) : key;
  if (!pattern || errors.length) console.error(`cannot say ${key}`, ...errors);
  return text;
}

/** Fluent reads a variant such as `[2008]` as a number, which no string matches. */
export const selectable = (value: unknown) => (/^\d+$/.test(String(value)) ? Number(value) : String(value));

/** A game's options as the arguments of a message. */
export const selectables = (options: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(options).map(([key, value]) => [key, selectable(value)]));

/** The name of a city, card, role or colour. */
export const name = (thing: string, form?: string) =>
  hasWords(`name-${thing}`) ? t(`name-${thing}`, {}, form) : thing;

/** In the reader's language if it has that, and otherwise as it was written. */
export const written = (text: Text | null | undefined) =>
  text?.[language()] ?? text?.en ?? Object.values(text ?? {})[0] ?? "";

export function say({ key, args }: MessageData): string {
  const plain = Object.entries(args).map(([each, arg]) => [each, typeof arg === "object" ? say(arg) : arg]);
  return t(key, Object.fromEntries(plain));
}

export const capitalised = (text: string) => text.charAt(0).toLocaleUpperCase(language()) + text.slice(1);

/** A refusal, which is written to be part of a line, as a sentence of its own. */
export function sentence(message: MessageData) {
  const text = message.key === "at-place" ? say(message) : capitalised(say(message));
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export function told(game: string, effect: Effect) {
  const args = Object.entries(effect).map(([field, value]) => [field, Array.isArray(value) ? value.join(" ") : value]);
  return capitalised(t(`${game}-${effect.type}`, Object.fromEntries(args)));
}

/** A chance that is not sure is never rounded to look it. */
export function percent(chance: number) {
  const words = (share: number) => `${Math.round(100 * share)}%`;
  if (chance > 0 && chance < 0.005) return `<${words(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>${words(0.99)}` : words(chance);
}

/** A change of a chance, in percentage points. */
export function points(change: number) {
  const rounded = Math.round(100 * change);
  return t("points", { points: `${rounded < 0 ? "−" : rounded ? "+" : ""}${Math.abs(rounded)}` });
}

const listFormat = computed(() => new Intl.ListFormat(language()));

export const listed = (items: string[]) => listFormat.value.format(items);

export const seatNames = (seats: string[]) => listed(seats.map(seatNamer.value));

const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 };

/** A time in seconds since 1970, as "3 hours ago". */
export function ago(time: number) {
  const seconds = Date.now() / 1000 - time;
  const [unit, length] = Object.entries(SECONDS_IN).find(([, length]) => seconds >= length) ?? ["second", Infinity];
  const words = new Intl.RelativeTimeFormat(language(), { numeric: unit === "second" ? "auto" : "always" });
  return words.format(-Math.floor(seconds / length), unit as Intl.RelativeTimeFormatUnit);
}
