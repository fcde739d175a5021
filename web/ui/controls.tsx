// Buttons, switches and fields.

import { useId } from "preact/hooks";
import type { Children } from "../app/types";
import { chooseLanguage, LANGUAGES, language, t } from "../app/words";
import { Icon } from "./icons";
import { complain } from "./toasts";

/** With `why` it is grey, but can still be pressed, to say why. */
export function Button({
  icon,
  label,
  why,
  kind = "",
  children,
  onClick,
  ...rest
}: {
  icon?: string;
  label?: string;
  why?: string;
  kind?: string;
  children?: Children;
  onClick: (event: MouseEvent) => void;
}) {
  return (
    <button
      type="button"
      class={`button ${kind} ${children ? "" : "bare"}`}
      aria-label={label}
      aria-disabled={why ? "true" : undefined}
      title={why || label}
      onClick={why ? () => complain(why) : onClick}
      {...rest}
    >
      {icon && <Icon of={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** For an input that is grey, but can still be pressed, to say why. */
function refusing(why?: string) {
  const refuse = (event: Event) => {
    event.preventDefault();
    complain(String(why));
  };
  return why ? { "aria-disabled": true, title: why, onClick: refuse } : {};
}

/** One of a few choices, all in sight. Pressing the one that is on counts as choosing it too. */
export function Segments<Value>({
  label,
  value,
  choices,
  disabled,
  why,
  onChange,
}: {
  label: string;
  value: Value;
  choices: [Value, Children][];
  disabled?: boolean;
  why?: (choice: Value) => string;
  onChange: (value: Value) => void;
}) {
  const group = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend>{label}</legend>
      <div class="segments">
        {choices.map(([choice, words]) => (
          <label>
            <input
              type="radio"
              name={group}
              checked={choice === value}
              onChange={() => onChange(choice)}
              onClick={() => choice === value && onChange(choice)}
              {...refusing(why?.(choice))}
            />
            <span>{words}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({
  checked,
  why,
  onChange,
  children,
}: {
  checked: boolean;
  why?: string;
  onChange: (checked: boolean) => void;
  children: Children;
}) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        onChange={() => onChange(!checked)}
        {...refusing(why)}
      />
      <span>{children}</span>
    </label>
  );
}

/** The text of the field that an event came from. */
export const typed = (event: Event) => (event.currentTarget as HTMLInputElement).value;

export function LanguageSwitch() {
  const choose = (wanted: string) => chooseLanguage(wanted).catch(() => complain(t("server-unreachable")));
  const choices = Object.entries(LANGUAGES).map(([code, own]): [string, Children] => [
    code,
    <span lang={code}>{own}</span>,
  ]);
  return <Segments label={t("language")} value={language()} choices={choices} onChange={choose} />;
}

const FILE_BYTES = 2 * 1024 * 1024;

/** A file input's `onChange`, for a record or a campaign. */
export const uploading = (send: (content: Blob, file: string) => Promise<unknown>) => async (event: Event) => {
  const input = event.currentTarget as HTMLInputElement;
  const file = input.files?.[0];
  // One byte past the limit is enough for the server to refuse it.
  if (file) await send(file.slice(0, FILE_BYTES + 1), file.name);
  input.value = "";
};
