// Words in the player's language, from the same Fluent files as Python reads.

import { FluentBundle, FluentResource, signal } from "../vendor/bundle.js";
import { preference } from "./memory.js";

/** @import { Effect, Message, Text } from "./types.js" */

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", pl: "Polski", cs: "Čeština" };

const chosen = preference("language", "");
const bundle = signal(new FluentBundle("en"));

/** What to call whoever sits in a seat. The open table sets this. */
export const seatNamer = signal((/** @type {string} */ seat) => seat);

/** The reader's seat, if this device holds just one. The open table sets this too. */
export const ownSeat = signal("");

/** The server has picked the page's language from the browser's; the player's own choice goes first. */
export function firstLanguage() {
  return Object.hasOwn(LANGUAGES, chosen.value) ? chosen.value : document.documentElement.lang;
}

export const language = () => bundle.value.locales[0];

/** @param {string} wanted */
export async function loadLanguage(wanted) {
  const response = await fetch(`/locales/${wanted}.ftl`);
  if (!response.ok) throw new Error(`no words for ${wanted}`);
  const next = new FluentBundle(wanted, {
    useIsolating: false,
    functions: {
      NAME: ([things], { form }) =>
        String(things)
          .split(" ")
          .map((thing) => name(thing, form && String(form)))
          .join(", "),
      WHO: ([seat]) => (String(seat) === ownSeat.value ? "you" : "other"),
      SEAT: ([seat]) => seatNamer.value(String(seat)),
    },
  });
  next.addResource(new FluentResource(await response.text()));
  document.documentElement.lang = wanted;
  bundle.value = next;
}

/** @param {string} wanted */
export async function chooseLanguage(wanted) {
  await loadLanguage(wanted);
  chosen.value = wanted;
}

/** @param {string} key */
export const hasWords = (key) => bundle.value.hasMessage(key);

/** @param {string} key @param {Record<string, string | number>} [args] @param {string} [attribute] */
export function t(key, args, attribute) {
  const message = bundle.value.getMessage(key);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  /** @type {Error[]} */
  const errors = [];
  const text = pattern ? bundle.value.formatPattern(pattern, args, errors) : key;
  if (!pattern || errors.length) console.error(`cannot say ${key}`, ...errors);
  return text;
}

/** Fluent reads a variant such as `[2008]` as a number, which no string matches. @param {unknown} value */
export const selectable = (value) => (/^\d+$/.test(String(value)) ? Number(value) : String(value));

/** A game's options as the arguments of a message. @param {Record<string, unknown>} options */
export const selectables = (options) =>
  Object.fromEntries(Object.entries(options).map(([key, value]) => [key, selectable(value)]));

/** The name of a city, card, role or colour. @param {string} thing @param {string} [form] */
export const name = (thing, form) => (hasWords(`name-${thing}`) ? t(`name-${thing}`, {}, form) : thing);

/** In the reader's language if it has that, and otherwise as it was written. @param {Text | null | undefined} text */
export const written = (text) => text?.[language()] ?? text?.en ?? Object.values(text ?? {})[0] ?? "";

/** @param {Message} message @returns {string} */
export function say({ key, args }) {
  const plain = Object.entries(args).map(([each, arg]) => [each, typeof arg === "object" ? say(arg) : arg]);
  return t(key, Object.fromEntries(plain));
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toLocaleUpperCase(language()) + text.slice(1);

/** A refusal, which is written to be part of a line, as a sentence of its own. @param {Message} message */
export function sentence(message) {
  const text = message.key === "at-place" ? say(message) : capitalised(say(message));
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

/** @param {string} game @param {Effect} effect */
export function told(game, effect) {
  const args = Object.entries(effect).map(([field, value]) => [field, Array.isArray(value) ? value.join(" ") : value]);
  return capitalised(t(`${game}-${effect.type}`, Object.fromEntries(args)));
}

/** A chance that is not sure is never rounded to look it. @param {number} chance */
export function percent(chance) {
  const words = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;
  if (chance > 0 && chance < 0.005) return `<${words(0.01)}`;
  return chance < 1 && chance >= 0.995 ? `>${words(0.99)}` : words(chance);
}

/** A change of a chance, in percentage points. @param {number} change */
export function points(change) {
  const rounded = Math.round(100 * change);
  return t("points", { points: `${rounded < 0 ? "−" : rounded ? "+" : ""}${Math.abs(rounded)}` });
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language()).format(items);

/** @param {string[]} seats */
export const seatNames = (seats) => listed(seats.map(seatNamer.value));
