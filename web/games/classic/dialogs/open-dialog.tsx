// Whichever of the table's dialogs is open.

import type { Children } from "../../../app/types";
import type { ClassicController, DialogKind } from "../controller";
import * as info from "./explanations";
import { ForecastDialog } from "./forecast";
import * as asks from "./moves";

const DIALOGS: Record<DialogKind, (props: asks.DialogProps) => Children> = {
  city: asks.CityDialog,
  card: asks.CardDialog,
  events: asks.EventsDialog,
  treat: asks.TreatDialog,
  share: asks.ShareDialog,
  cure: asks.CureDialog,
  store: asks.StoreDialog,
  airlift: asks.AirliftDialog,
  "resilient-population": asks.ResilienceDialog,
  "end-turn": asks.EndTurnDialog,
  order: ForecastDialog,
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
