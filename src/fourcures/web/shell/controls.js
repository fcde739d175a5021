// Buttons, switches and dialogs.

import { html, useLayoutEffect, useRef, useState } from "../vendor/bundle.js";
import { Icon } from "./icons.js";
import { complain } from "./toasts.js";
import { chooseLanguage, language, LANGUAGES, t } from "./words.js";

/** @import { Children } from "./types.js" */

/**
 * With `why` it is grey, but can still be pressed, to say why.
 * @param {{icon?: string, label?: string, why?: string, kind?: string, children?: Children, onClick: (event: MouseEvent) => void}} props
 */
export function Button({ icon, label, why, kind = "", children, onClick, ...rest }) {
  return html`
    <button
      type="button"
      class="button ${kind} ${children ? "" : "bare"}"
      aria-label=${label}
      aria-disabled=${why ? "true" : undefined}
      title=${why || label}
      onClick=${why ? () => complain(why) : onClick}
      ...${rest}
    >
      ${icon && html`<${Icon} of=${icon} />`}${children && html`<span>${children}</span>`}
    </button>
  `;
}

let groups = 0;

/**
 * One of a few choices, all in sight.
 * @template Value
 * @param {{label: string, value: Value, choices: [Value, Children][], disabled?: boolean, onChange: (value: Value) => void}} props
 */
export function Segments({ label, value, choices, disabled, onChange }) {
  const [group] = useState(() => `group-${++groups}`);
  return html`
    <fieldset class="field" disabled=${disabled}>
      <legend>${label}</legend>
      <div class="segments">
        ${choices.map(
          ([choice, words]) => html`
            <label>
              <input type="radio" name=${group} checked=${choice === value} onChange=${() => onChange(choice)} />
              <span>${words}</span>
            </label>
          `,
        )}
      </div>
    </fieldset>
  `;
}

/** @param {{checked: boolean, onChange: (checked: boolean) => void, children: Children}} props */
export function Toggle({ checked, onChange, children }) {
  return html`
    <label class="toggle">
      <input type="checkbox" role="switch" checked=${checked} onChange=${() => onChange(!checked)} />
      <span>${children}</span>
    </label>
  `;
}

/** The text of the field that an event came from. @param {Event} event */
export const typed = (event) => /** @type {HTMLInputElement} */ (event.currentTarget).value;

export function LanguageSwitch() {
  /** @param {string} wanted */
  const choose = (wanted) => chooseLanguage(wanted).catch(() => complain(t("server-unreachable")));
  const choices = Object.entries(LANGUAGES).map(([code, own]) => [code, html`<span lang=${code}>${own}</span>`]);
  return html`<${Segments} label=${t("language")} value=${language()} choices=${choices} onChange=${choose} />`;
}

/** How many dialogs are open: a countdown waits while the player is reading one. */
export const dialogIsOpen = () => Boolean(document.querySelector("dialog[open]"));

const MARGIN = 10;

/**
 * With `near`, it opens beside that element and leaves the rest of the page in sight.
 * @param {{title: Children, onClose: () => void, near?: Element | null, kind?: string, children: Children}} props
 */
export function Dialog({ title, onClose, near, kind = "", children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [heading] = useState(() => `dialog-${++groups}`);
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLDialogElement} */ (ref.current);
    dialog.showModal();
    /** @type {HTMLElement} */ (dialog.querySelector("[data-first]") ?? dialog).focus();
    if (near) place(dialog, near.getBoundingClientRect());
    return () => dialog.close();
  }, []);
  /** @param {Event} event */
  const dismiss = (event) => {
    event.preventDefault();
    onClose();
  };
  return html`
    <dialog
      ref=${ref}
      class="dialog ${kind} ${near ? "near" : ""}"
      tabindex="-1"
      aria-labelledby=${heading}
      onCancel=${dismiss}
      onMouseDown=${(/** @type {MouseEvent} */ event) => event.target === ref.current && event.detail < 2 && onClose()}
    >
      <header>
        <h2 id=${heading}>${title}</h2>
        <${Button} kind="quiet" icon="close" label=${t("close")} onClick=${onClose} />
      </header>
      <div class="dialog-body" tabindex=${kind.includes("reading") ? 0 : undefined}>${children}</div>
    </dialog>
  `;
}

/** @param {HTMLElement} dialog @param {DOMRect} beside */
function place(dialog, beside) {
  const [width, height] = [dialog.offsetWidth, dialog.offsetHeight];
  const above = beside.bottom > innerHeight * 0.88;
  const side = beside.right + width + 2 * MARGIN < innerWidth ? beside.right + MARGIN : beside.left - width - MARGIN;
  const left = above ? beside.left + (beside.width - width) / 2 : side;
  const top = above ? beside.top - height - MARGIN : beside.top + (beside.height - height) / 2;
  dialog.style.setProperty("--left", `${Math.max(MARGIN, Math.min(left, innerWidth - width - MARGIN))}px`);
  dialog.style.setProperty("--top", `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`);
}

/**
 * Asks before something that cannot be taken back.
 * @param {{title: string, yes: string, near?: Element | null, children: Children, onYes: () => void, onClose: () => void}} props
 */
export function Confirm({ title, yes, near, children, onYes, onClose }) {
  const agree = () => {
    onClose();
    onYes();
  };
  return html`
    <${Dialog} title=${title} near=${near} onClose=${onClose}>
      <p>${children}</p>
      <div class="buttons">
        <${Button} onClick=${onClose} data-first>${t("cancel")}<//>
        <${Button} kind="primary" onClick=${agree}>${yes}<//>
      </div>
    <//>
  `;
}

const FILE_BYTES = 2 * 1024 * 1024;

/** A file input's `onChange`, for a record or a campaign. @param {(content: Blob, file: string) => Promise<unknown>} send */
export const uploading = (send) => async (/** @type {Event} */ event) => {
  const input = /** @type {HTMLInputElement} */ (event.currentTarget);
  const file = input.files?.[0];
  // One byte past the limit is enough for the server to refuse it.
  if (file) await send(file.slice(0, FILE_BYTES + 1), file.name);
  input.value = "";
};
