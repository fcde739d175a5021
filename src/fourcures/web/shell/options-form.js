// A game's options as a form, built from what the server says of them.

import { html } from "../vendor/bundle.js";
import { post } from "./api.js";
import { Button, Segments, typed } from "./controls.js";
import { complainOf } from "./toasts.js";
import { hasWords, name, selectable, selectables, t } from "./words.js";

/** @import { GameKind, GamePage, Option, Options } from "./types.js" */

const RANDOM = "random";

/** @param {number} players */
export const seatsFor = (players) => Array.from({ length: players }, (_, n) => `p${n + 1}`);

/** @param {GameKind} kind @returns {Options} */
export const defaults = (kind) => Object.fromEntries(kind.options.map((option) => [option.name, option.default]));

/** @param {Option} option @param {Options} options @returns {any[]} */
function allowed(option, options) {
  if (option.kind === "seat") return seatsFor(options.players);
  const narrowed = Object.entries(option.narrowed ?? {}).map(([other, lists]) => lists[options[other]]);
  return narrowed.find(Boolean) ?? option.choices;
}

/** @param {Option} option @param {Options} options @returns {string[]} */
function eachSeats(option, options) {
  const chosen = Array.isArray(options[option.name]) ? options[option.name] : [];
  return seatsFor(options.players).map((_, n) => (allowed(option, options).includes(chosen[n]) ? chosen[n] : RANDOM));
}

/** Whether the player has given a file in place of one of the choices. @param {Option} option @param {Options} options */
const isOwn = (option, options) => option.or_file && options[option.name] instanceof Object;

/** The options with any choice put back to its default that another has made impossible. @param {GameKind} kind @param {Options} options */
export function consistent(kind, options) {
  const result = { ...options };
  for (const option of kind.options) {
    if (option.kind === "one-each") {
      const chosen = eachSeats(option, result);
      result[option.name] = chosen.every((each) => each === RANDOM) ? RANDOM : chosen;
    } else if (
      option.kind !== "file" &&
      !isOwn(option, result) &&
      !allowed(option, result).includes(result[option.name])
    ) {
      result[option.name] = option.default;
    }
  }
  return result;
}

const LONGEST_FILE = 16 * 1024; // bytes; one more is enough for the server to refuse it

/** The server reads the file now, as it reads a record, and checks what it says when the game starts. @param {{label: string, inUse: boolean, disabled?: boolean, onChange: (value: unknown) => void}} props */
function FileOption({ label, inUse, disabled, onChange }) {
  /** @param {Event} event */
  async function read(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    if (file) await post("json", file.slice(0, LONGEST_FILE + 1)).then(onChange, complainOf);
    input.value = "";
  }
  return html`
    <div class="field">
      <span>${t(label)}</span>
      ${
        inUse
          ? html`<div class="buttons left">
              <strong>${t("file-in-use")}</strong>
              ${!disabled && html`<${Button} kind="small" onClick=${() => onChange(null)}>${t("remove")}<//>`}
            </div>`
          : html`<label class="button" aria-disabled=${disabled || undefined}>
              <span>${t("choose-file")}</span><input class="unseen" type="file" disabled=${disabled} onChange=${read} />
            </label>`
      }
      <p class="hint">${t(`${label}-hint`)}</p>
    </div>
  `;
}

/** For an option that takes a file in place of its choices. @param {Parameters<typeof OptionField>[0]} props */
export function OwnFile({ kind, option, options, disabled, onChange }) {
  return html`<${FileOption}
    label=${`${kind.id}-option-${option.name}-file`}
    inUse=${isOwn(option, options)}
    disabled=${disabled}
    onChange=${(/** @type {unknown} */ value) => onChange(value ?? option.default)}
  />`;
}

/**
 * One of the options that have a single value.
 * @param {{kind: GameKind, option: Option, options: Options, disabled?: boolean, onChange: (value: any) => void}} props
 */
export function OptionField({ kind, option, options, disabled, onChange }) {
  const key = `${kind.id}-option-${option.name}`;
  const value = options[option.name] ?? null;
  if (option.kind === "file")
    return html`<${FileOption} label=${key} inUse=${value !== null} ...${{ disabled, onChange }} />`;
  const choices =
    option.kind === "seat"
      ? [[null, t(`${key}-choice`)], ...allowed(option, options).map((seat) => [seat, seat.slice(1)])]
      : option.choices.map((choice) => [
          choice,
          hasWords(`${key}-choice`) ? t(`${key}-choice`, { choice: selectable(choice) }) : choice,
        ]);
  return html`
    <div>
      <${Segments} label=${t(key)} value=${value} choices=${choices} disabled=${disabled} onChange=${onChange} />
      ${hasWords(`${key}-hint`) && html`<p class="hint">${t(`${key}-hint`, { choice: selectable(value) })}</p>`}
    </div>
  `;
}

/**
 * One seat's part of an option that has a value for each, such as its role.
 * @param {{kind: GameKind, page: GamePage, option: Option, options: Options, seat: string, disabled?: boolean, onChange: (choice: string, all: string[]) => void}} props
 */
export function SeatChoice({ kind, page, option, options, seat, disabled, onChange }) {
  const all = eachSeats(option, options);
  const place = seatsFor(options.players).indexOf(seat);
  const label = t(`${kind.id}-option-${option.name}-of`, { number: place + 1 });
  /** @param {Event} event */
  const choose = (event) => onChange(typed(event), all.with(place, typed(event)));
  return html`
    <div class="seat-choice">
      <${page.Badge} of=${all[place]} />
      <select aria-label=${label} value=${all[place]} disabled=${disabled} onChange=${choose}>
        <option value=${RANDOM}>${t(`${kind.id}-option-${option.name}-random`)}</option>
        ${allowed(option, options).map(
          (choice) =>
            html`<option value=${choice} disabled=${all.includes(choice) && all[place] !== choice}>
              ${name(choice)}
            </option>`,
        )}
      </select>
      ${all[place] !== RANDOM && html`<p class="hint">${t(`${kind.id}-about-${all[place]}`, selectables(options))}</p>`}
    </div>
  `;
}
