// What all the table's dialogs share: their place, and a link to the rules.

import type { Children } from "../../../app/types";
import { RulesLink } from "../../../table/rules";
import { Dialog } from "../../../ui/dialogs";
import type { Season0Controller } from "../controller";

export type DialogProps = { controller: Season0Controller; about: string };

/** The topic of the rules that explains each dialog, or each gauge. */
const TOPICS: Record<string, string> = {
  city: "actions",
  card: "actions",
  more: "actions",
  player: "cover",
  objective: "targets",
  briefing: "goal",
  deck: "turn",
  threat: "threats",
  incidents: "threats",
  teams: "teams",
  agents: "threats",
  cubes: "disease",
  "in-force": "restrictions",
};

export function TableDialog({
  controller,
  title,
  kind,
  children,
}: {
  controller: Season0Controller;
  title: Children;
  kind?: string;
  children: Children;
}) {
  const { kind: dialog = "", about = "" } = controller.dialog.value ?? {};
  const topic = TOPICS[dialog === "gauge" ? about : dialog];
  return (
    <Dialog title={title} kind={kind} near={controller.dialog.value?.near} onClose={controller.close}>
      {children}
      {topic && <RulesLink session={controller.session} topic={topic} />}
    </Dialog>
  );
}
