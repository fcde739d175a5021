// A game's options as a form, built from what the server says of them.

import { preference } from "../app/memory";
import type { Children, GamePage } from "../app/types";
import { hasWords, name, selectable, selectables, t } from "../app/words";
import { post } from "../net/api";
import type { ListedGame, OptionData } from "../net/generated/server";
import type { Options } from "../net/wire";
import { Button, Segments, typed } from "../ui/controls";
import { complainOf } from "../ui/toasts";

const RANDOM = "random";
const LATER = "later";

/** What a seat can have in place of a choice. The first is the default. */
const unchosen = (option: OptionData) => (option.later ? [LATER, RANDOM] : [RANDOM]);

export const seatsFor = (players: unknown) => Array.from({ length: Number(players) }, (_, n) => `p${n + 1}`);

export const defaults = (kind: ListedGame): Options =>
  Object.fromEntries(kind.options.map((option) => [option.name, option.later ? LATER : option.default]));

function allowed(option: OptionData, options: Options): unknown[] {
  if (option.kind === "seat") return seatsFor(options.players);
  const narrowed = Object.entries(option.narrowed ?? {}).map(([other, lists]) => lists[String(options[other])]);
  return narrowed.find(Boolean) ?? option.choices;
}

function eachSeats(option: OptionData, options: Options): string[] {
  const value = options[option.name];
  const possible = [...unchosen(option), ...allowed(option, options)];
  return seatsFor(options.players)
    .map((_, n) => (Array.isArray(value) ? value[n] : value))
    .map((choice) => (possible.includes(choice) ? choice : possible[0]));
}

/** Whether the player has given a file in place of one of the choices. */
const isOwn = (option: OptionData, options: Options) =>
  Boolean(option.or_file) && options[option.name] instanceof Object;

/** The options with any choice put back to its default that another has made impossible. */
export function consistent(kind: ListedGame, options: Options) {
  const result = { ...options };
  for (const option of kind.options) {
    if (option.kind === "one-each") {
      const chosen = eachSeats(option, result);
      result[option.name] = unchosen(option).find((word) => chosen.every((each) => each === word)) ?? chosen;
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

/** The options that this player has ever set, each as `GAME.OPTION`. */
const chosenBefore = preference("chosen-options", [] as string[]);

export function noteChosen(kind: ListedGame, option: string) {
  chosenBefore.value = [...new Set([...chosenBefore.value, `${kind.id}.${option}`])];
}

/** What the game suggests for a lobby after a change. It never overrides the player's own choice. */
export function proposals(kind: ListedGame, page: GamePage, options: Options, changed: string): Options {
  const proposed = Object.entries(page.proposed(options, changed));
  return Object.fromEntries(proposed.filter(([option]) => !chosenBefore.value.includes(`${kind.id}.${option}`)));
}

const LONGEST_FILE = 16 * 1024; // bytes; one more is enough for the server to refuse it

/** The server reads the file now, as it reads a record, and checks what it says when the game starts. */
function FileOption({
  label,
  inUse,
  disabled,
  onChange,
}: {
  label: string;
  inUse: boolean;
  disabled?: boolean;
  onChange: (value: unknown) => void;
}) {
  async function read(event: Event) {
    const input = event.currentTarget as HTMLInputElement;
    const file = input.files?.[0];
    if (file) await post("json", file.slice(0, LONGEST_FILE + 1)).then(onChange, complainOf);
    input.value = "";
  }
  return (
    <div class="field">
      <span>{t(label)}</span>
      {inUse ? (
        <div class="buttons left">
          <strong>{t("file-in-use")}</strong>
          {!disabled && (
            <Button kind="small" onClick={() => onChange(null)}>
              {t("remove")}
            </Button>
          )}
        </div>
      ) : (
        <label class="button" aria-disabled={disabled || undefined}>
          <span>{t("choose-file")}</span>
          <input class="unseen" type="file" disabled={disabled} onChange={read} />
        </label>
      )}
      <p class="hint">{t(`${label}-hint`)}</p>
    </div>
  );
}

/** For an option that takes a file in place of its choices. */
export function OwnFile({ kind, option, options, disabled, onChange }: Parameters<typeof OptionField>[0]) {
  return (
    <FileOption
      label={`${kind.id}-option-${option.name}-file`}
      inUse={isOwn(option, options)}
      disabled={disabled}
      onChange={(value: unknown) => onChange(value ?? option.default)}
    />
  );
}

/** One of the options that have a single value. */
export function OptionField({
  kind,
  option,
  options,
  disabled,
  onChange,
}: {
  kind: ListedGame;
  option: OptionData;
  options: Options;
  disabled?: boolean;
  onChange: (value: unknown) => void;
}) {
  const key = `${kind.id}-option-${option.name}`;
  const value = options[option.name] ?? null;
  if (option.kind === "file")
    return <FileOption label={key} inUse={value !== null} disabled={disabled} onChange={onChange} />;
  const choices: [unknown, Children][] =
    option.kind === "seat"
      ? [
          [null, t(`${key}-choice`)],
          ...seatsFor(options.players).map((seat): [string, string] => [seat, seat.slice(1)]),
        ]
      : option.choices.map((choice) => [
          choice,
          hasWords(`${key}-choice`) ? t(`${key}-choice`, { choice: selectable(choice) }) : choice,
        ]);
  return (
    <div>
      <Segments label={t(key)} value={value} choices={choices} disabled={disabled} onChange={onChange} />
      {hasWords(`${key}-hint`) && <p class="hint">{t(`${key}-hint`, { choice: selectable(value) })}</p>}
    </div>
  );
}

/** One seat's part of an option that has a value for each, such as its role. */
export function SeatChoice({
  kind,
  page,
  option,
  options,
  seat,
  disabled,
  onChange,
}: {
  kind: ListedGame;
  page: GamePage;
  option: OptionData;
  options: Options;
  seat: string;
  disabled?: boolean;
  onChange: (choice: string, all: string[]) => void;
}) {
  const all = eachSeats(option, options);
  const place = seatsFor(options.players).indexOf(seat);
  const label = t(`${kind.id}-option-${option.name}-of`, { number: place + 1 });
  const isChosen = !unchosen(option).includes(all[place]);
  const choose = (event: Event) => onChange(typed(event), all.with(place, typed(event)));
  return (
    <div class="seat-choice">
      <page.Badge of={isChosen ? all[place] : RANDOM} />
      <select aria-label={label} value={all[place]} disabled={disabled} onChange={choose}>
        {unchosen(option).map((word) => (
          <option value={word}>{t(`${kind.id}-option-${option.name}-${word}`)}</option>
        ))}
        {allowed(option, options)
          .map(String)
          .map((choice) => (
            <option value={choice} disabled={all.includes(choice) && all[place] !== choice}>
              {name(choice)}
            </option>
          ))}
      </select>
      {isChosen && <p class="hint">{t(`${kind.id}-about-${all[place]}`, selectables(options))}</p>}
    </div>
  );
}
