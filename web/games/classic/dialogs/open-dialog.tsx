// Whichever of the table's dialogs is open.

import type { Children } from "../../../app/types";
import type { ClassicController, DialogKind } from "../controller";
import { InForceDialog } from "../table/in-force";
import { CureDialog } from "./cure";
import * as info from "./explanations";
import * as asks from "./moves";
import { OrderDialog } from "./order";
import { QuestionDialog } from "./question";
import type { DialogProps } from "./table-dialog";

const DIALOGS: Record<DialogKind, (props: DialogProps) => Children> = {
  city: asks.CityDialog,
  card: asks.CardDialog,
  events: asks.EventsDialog,
  question: QuestionDialog,
  share: asks.ShareDialog,
  cure: CureDialog,
  draw: asks.DrawDialog,
  "end-turn": asks.EndTurnDialog,
  order: OrderDialog,
  "in-force": InForceDialog,
  role: info.RoleDialog,
  diseases: info.DiseasesDialog,
  outbreaks: info.OutbreaksDialog,
  rate: info.RateDialog,
  "player-deck": info.PlayerDeckDialog,
  "infection-deck": info.InfectionDeckDialog,
};

export function OpenDialog({ controller }: { controller: ClassicController }) {
  const dialog = controller.dialog.value;
  if (!dialog) return null;
  const Shown = DIALOGS[dialog.kind];
  return <Shown key={dialog.kind + dialog.about} controller={controller} about={dialog.about} />;
}
