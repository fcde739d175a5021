// Slips that the type check must catch. `tsc` fails if one of these lines stops being an error.

import type { Session } from "../table/session";
import { Dialog } from "../ui/dialogs";

export function slips(session: Session) {
  // @ts-expect-error a view has no such field
  session.view.tunr;
  // @ts-expect-error there is no such command
  session.act("pas");
  // @ts-expect-error the command has no such field
  session.act("pass", { for_other: true });
  // @ts-expect-error the command lacks its seat
  session.send("vacate");
  // @ts-expect-error only the reply to `sit` has a token
  session.send("rematch").then((reply) => reply?.token);
  return (
    // @ts-expect-error a dialog has no such prop
    <Dialog title="" onClose={() => {}} wide>
      text
    </Dialog>
  );
}
