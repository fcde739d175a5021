// How to play, on one page.

import { name, selectables, t } from "../../app/words";
import type { Options } from "../../net/wire";
import { entry, paragraph } from "../../table/rules";
import { Icon } from "../../ui/icons";
import { Badge, EVENTS, PICTURES, ROLES } from "./pieces";

const ACTIONS = ["travel", "treat", "build", "share", "cure"];

const paragraphs = (...topics: string[]) => topics.map((topic) => paragraph("classic", topic));

const icon = (of: string) => <Icon of={PICTURES[of]} />;

export function Rules({ options }: { options: Options }) {
  return (
    <div class="rules">
      <section>
        {paragraphs("goal", "turn")}
        <h3 data-topic="actions">{t("actions")}</h3>
        {ACTIONS.map((action) =>
          entry(action, icon(action), t("classic-action", { action }), t(`classic-rules-${action}`)),
        )}
        {paragraphs("epidemics", "outbreaks")}
      </section>
      <section>
        {paragraphs("table", "keys")}
        <h3>{t("classic-option-roles")}</h3>
        {ROLES.map((role) =>
          entry(role, <Badge of={role} />, name(role), t(`classic-about-${role}`, selectables(options))),
        )}
        {paragraphs("events")}
        {EVENTS.map((card) => entry(card, icon(card), name(card), t(`classic-about-${card}`)))}
      </section>
    </div>
  );
}
