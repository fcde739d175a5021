// Buttons, switches and dialogs.

import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Children } from "../app/types";
import { chooseLanguage, LANGUAGES, language, t } from "../app/words";
import { Icon } from "./icons";
import { isRepeated, useStrayTapGuard } from "./stray-taps";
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

/** One of a few choices, all in sight. Pressing the one that is on counts as choosing it too. */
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

export const dialogIsOpen = () => Boolean(document.querySelector("dialog[open]"));

const MARGIN = 10;

/** With `near`, it opens beside that element and leaves the rest of the page in sight. */
export function Dialog({
  title,
  onClose,
  near,
  kind = "",
  unasked = false,
  children,
}: {
  title: Children;
  onClose: () => void;
  near?: Element | null;
  kind?: string;
  /** It opens by itself, so a tap that was meant for something else may land on it. */
  unasked?: boolean;
  children: Children;
}) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const guard = useStrayTapGuard(unasked);
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-first]") ?? dialog).focus();
    if (near) placeBeside(dialog, near);
    return () => dialog.close();
  }, []);
  const dismiss = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  const pressOutside = (event: MouseEvent) => {
    if (event.target === ref.current && !isRepeated(event) && !guard["aria-disabled"]) onClose();
  };
  return (
    <dialog
      ref={ref}
      class={`dialog ${kind} ${near ? "near" : ""}`}
      tabindex={-1}
      aria-labelledby={heading}
      onCancel={dismiss}
      onMouseDown={pressOutside}
      {...guard}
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

/** Above what lies along the bottom of the screen, and otherwise to one side. */
async function placeBeside(dialog: HTMLElement, anchor: Element) {
  const { x, y } = await computePosition(anchor, dialog, {
    strategy: "fixed",
    placement: anchor.getBoundingClientRect().bottom > innerHeight * 0.88 ? "top" : "right",
    middleware: [
      offset(MARGIN),
      flip({ padding: MARGIN, crossAxis: false }),
      shift({ padding: MARGIN, crossAxis: true }),
    ],
  });
  dialog.style.setProperty("--left", `${x}px`);
  dialog.style.setProperty("--top", `${y}px`);
}

/**
 * Another player's question. Only its own buttons answer it, and the page stays usable, so that it can be talked over.
 * It takes the focus, unless the player is typing.
 */
export function Question({ title, children }: { title: Children; children: Children }) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const guard = useStrayTapGuard();
  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const typing = document.activeElement?.matches("textarea, input:not([type])");
    if (dialogIsOpen() && !typing)
      dialog.showModal(); // or it would lie out of reach behind the other
    else dialog.open = true;
    if (!typing) dialog.focus();
    return () => dialog.close();
  }, []);
  const stayOpen = () => ref.current?.setAttribute("open", ""); // Escape closes a modal dialog
  return (
    <dialog ref={ref} class="dialog asking" tabindex={-1} aria-labelledby={heading} onClose={stayOpen} {...guard}>
      <div class="dialog-body" role="alert">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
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
