// The frame of the table's small dialogs.

import type { ComponentProps } from "preact";
import type { Children } from "../../../app/types";
import { RulesLink } from "../../../table/rules";
import { Dialog } from "../../../ui/dialogs";
import type { ClassicController } from "../controller";

export type DialogProps = { controller: ClassicController; about: string };

/** `topic` is of the rules. */
export function TableDialog({
  controller,
  title,
  topic,
  kind,
  children,
}: {
  controller: ClassicController;
  title: Children;
  topic: string;
  kind?: string;
  children: Children;
}) {
  return (
    <Dialog
      title={title}
      kind={kind}
      near={kind === "widest" ? null : controller.dialog.value?.near}
      onClose={controller.close}
    >
      {children}
      <RulesLink session={controller.session} topic={topic} />
    </Dialog>
  );
}

/** One of a dialog's choices. */
export function Way({ children, ...rest }: ComponentProps<"button">) {
  return (
    <button type="button" class="way" {...rest}>
      {children}
    </button>
  );
}
