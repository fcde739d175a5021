// How to play, on one page.

import { name, t } from "../../app/words";
import { entry, paragraph } from "../../table/rules";
import { Badge, ROLES } from "./pieces";

const CRISES = [
  "distraction",
  "turbulence",
  "extreme-winds",
  "equipment-failure",
  "supply-spill",
  "evacuation",
  "safety-drill",
];

const paragraphs = (...topics: string[]) => topics.map((topic) => paragraph("rapid-response", topic));

export function Rules() {
  return (
    <div class="rules">
      <section>{paragraphs("goal", "turn", "rooms", "waste", "delivery", "sand", "keys")}</section>
      <section>
        <h3>{t("rapid-response-option-roles")}</h3>
        {ROLES.map((role) => entry(role, <Badge of={role} />, name(role), t(`rapid-response-about-${role}`)))}
        {paragraphs("crises")}
        {CRISES.map((crisis) => entry(crisis, null, name(crisis), t("rapid-response-about-crisis", { crisis })))}
      </section>
    </div>
  );
}
