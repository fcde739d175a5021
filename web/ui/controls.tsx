// Buttons, switches and dialogs.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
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

let groups = 0;

/** One of a few choices, all in sight. */
export function Segments<Value>({
  label,
  value,
  choices,
  disabled,
  onChange,
}: {
  label: string;
  value: Value;
  choices: [Value, Children][];
  disabled?: boolean;
  onChange: (value: Value) => void;
}) {
  const [group] = useState(() => `group-${++groups}`);
  return (
    <fieldset class="field" disabled={disabled}>
      <legend>{label}</legend>
      <div class="segments">
        {choices.map(([choice, words]) => (
          <label>
            <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
            <span>{words}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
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

/** How many dialogs are open: a countdown waits while the player is reading one. */
export const dialogIsOpen = () => Boolean(document.querySelector("dialog[open]"));

const MARGIN = 10;

/** With `near`, it opens beside that element and leaves the rest of the page in sight. */
export function Dialog({
  title,
  onClose,
  near,
  kind = "",
  children,
}: {
  title: Children;
  onClose: () => void;
  near?: Element | null;
  kind?: string;
  children: Children;
}) {
  const ref = useRef<HTMLDialogElement | null>(null);
  const [heading] = useState(() => `dialog-${++groups}`);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    ((dialog.querySelector("[data-first]") ?? dialog) as HTMLElement).focus();
    if (near) place(dialog, near.getBoundingClientRect());
    return () => dialog.close();
  }, []);
  const dismiss = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={ref}
      class={`dialog ${kind} ${near ? "near" : ""}`}
      tabindex={-1}
      aria-labelledby={heading}
      onCancel={dismiss}
      onMouseDown={(event: MouseEvent) => event.target === ref.current && event.detail < 2 && onClose()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button kind="quiet" icon="close" label={t("close")} onClick={onClose} />
      </header>
      <div class="dialog-body" tabindex={kind.includes("reading") ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}

function place(dialog: HTMLElement, beside: DOMRect) {
  const [width, height] = [dialog.offsetWidth, dialog.offsetHeight];
  const above = beside.bottom > innerHeight * 0.88;
  const side = beside.right + width + 2 * MARGIN < innerWidth ? beside.right + MARGIN : beside.left - width - MARGIN;
  const left = above ? beside.left + (beside.width - width) / 2 : side;
  const top = above ? beside.top - height - MARGIN : beside.top + (beside.height - height) / 2;
  dialog.style.setProperty("--left", `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`);
  dialog.style.setProperty("--top", `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`);
}

/** Asks before something that cannot be taken back. */
export function Confirm({
  title,
  yes,
  near,
  children,
  onYes,
  onClose,
}: {
  title: string;
  yes: string;
  near?: Element | null;
  children: Children;
  onYes: () => void;
  onClose: () => void;
}) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} near={near} onClose={onClose}>
      <p>{children}</p>
      <div class="buttons">
        <Button onClick={onClose} data-first>
          {t("cancel")}
        </Button>
        <Button kind="primary" onClick={agree}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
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
