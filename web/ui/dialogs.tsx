// Dialogs: a plain one, a confirmation, and another player's question.

import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Children } from "../app/types";
import { t } from "../app/words";
import { Button } from "./controls";
import { isRepeated, useStrayTapGuard } from "./stray-taps";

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
