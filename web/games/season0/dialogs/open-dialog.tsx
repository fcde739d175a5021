// Whichever of the table's dialogs is open.

import type { Children } from "../../../app/types";
import type { DialogKind, Season0Controller } from "../controller";
import { BriefingDialog, DeckDialog, GaugeDialog, ObjectiveDialog, PlayerDialog, ThreatsDialog } from "./explanations";
import { CardDialog, CityDialog, EndTurnDialog, MoreDialog, OrderDialog } from "./moves";
import type { DialogProps } from "./table-dialog";

const DIALOGS: Record<DialogKind, (props: DialogProps) => Children> = {
  city: CityDialog,
  card: CardDialog,
  more: MoreDialog,
  "end-turn": EndTurnDialog,
  order: OrderDialog,
  player: PlayerDialog,
  objective: ObjectiveDialog,
  briefing: BriefingDialog,
  threat: ThreatsDialog,
  deck: DeckDialog,
  gauge: GaugeDialog,
};

export function OpenDialog({ controller }: { controller: Season0Controller }) {
  const dialog = controller.dialog.value;
  if (!dialog) return null;
  const Shown = DIALOGS[dialog.kind];
  return <Shown key={dialog.kind + dialog.about} controller={controller} about={dialog.about} />;
}
