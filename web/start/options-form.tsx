// A game's options as a form, built from what the server says of them.

import type { Children, GamePage } from "../app/types";
import { hasWords, name, selectable, selectables, t } from "../app/words";
import { post } from "../net/api";
import type { ListedGame, OptionData } from "../net/generated/server";
import type { Options } from "../net/wire";
import { Button, Segments, Toggle, typed } from "../ui/controls";
import { complainOf } from "../ui/toasts";
import { allowed, eachSeats, isOwn, listOf, RANDOM, seatsFor, unchosen, whyNot } from "./options";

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

const DOT = " · ";

/** "5 · Standard" takes two lines, so that four such choices fit side by side. */
function stacked(words: string) {
  const [first, second] = words.split(DOT);
  if (!second) return words;
  return (
    <span class="two-lines">
      {first}
      <span class="unseen">{DOT}</span>
      <small>{second}</small>
    </span>
  );
}

/** An option that is a list: a switch for each choice. */
function Switches({ kind, option, options, disabled, onChange }: Parameters<typeof OptionField>[0]) {
  const [key, chosen] = [`${kind.id}-option-${option.name}`, listOf(options[option.name])];
  return (
    <fieldset class="field switches" disabled={disabled}>
      <legend>{t(key)}</legend>
      {option.choices.map(String).map((choice) => {
        const on = chosen.includes(choice);
        const changed = on ? chosen.filter((each) => each !== choice) : [...chosen, choice];
        return (
          <Toggle
            checked={on}
            why={whyNot(kind, { ...options, [option.name]: changed })}
            onChange={() => onChange(changed)}
          >
            <b>{name(choice)}</b> <span class="hint">{t(key, {}, choice)}</span>
          </Toggle>
        );
      })}
    </fieldset>
  );
}

/** Any option but one that has a value for each seat. */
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
  if (option.kind === "some-of")
    return <Switches kind={kind} option={option} options={options} disabled={disabled} onChange={onChange} />;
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
          hasWords(`${key}-choice`) ? stacked(t(`${key}-choice`, { choice: selectable(choice) })) : choice,
        ]);
  const hint = [`${key}-hint-${value}`, `${key}-hint`].find(hasWords);
  return (
    <div>
      <Segments
        label={t(key)}
        value={value}
        choices={choices}
        disabled={disabled}
        why={(choice) => whyNot(kind, { ...options, [option.name]: choice })}
        onChange={onChange}
      />
      {hint && <p class="hint">{t(hint, { choice: selectable(value) })}</p>}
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
