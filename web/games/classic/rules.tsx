// How to play, on one page: the base rules, and then only those parts of the expansions that the game has.

import type { Children } from "../../app/types";
import { name, selectables, t } from "../../app/words";
import type { Options } from "../../net/wire";
import { entry, paragraph } from "../../table/rules";
import { Icon } from "../../ui/icons";
import { partsOf } from "./contents";
import { Portrait, Scene } from "./pictures";
import { PICTURES } from "./pieces";

const ACTIONS = ["travel", "treat", "build", "share", "cure"];

const paragraphs = (...topics: string[]) => topics.map((topic) => paragraph("classic", topic));

function Part({ entries = [], children }: { entries?: Children[]; children: Children }) {
  return (
    <section class="part">
      {children}
      {entries.length > 0 && <div class="entries">{entries}</div>}
    </section>
  );
}

export function Rules({ options }: { options: Options }) {
  const { boxes, challenges, solo, purple, roles, events, strains, emergencies, mutations } = partsOf(options);
  const about = (id: string, picture: Children) =>
    entry(id, picture, name(id), t(`classic-about-${id}`, selectables(options)));
  const role = (id: string) => about(id, <Portrait role={id} />);
  const card = (id: string) => about(id, <Scene of={id} />);
  const purpleChallenge = purple && (challenges.includes("mutation") ? "mutation" : "worldwide-panic");
  return (
    <div class="rules">
      <section>
        {paragraphs("goal", "turn")}
        <h3 data-topic="actions">{t("actions")}</h3>
        {ACTIONS.filter((action) => !(solo && action === "share")).map((action) =>
          entry(action, <Icon of={PICTURES[action]} />, t("classic-action", { action }), t(`classic-rules-${action}`)),
        )}
      </section>
      <section>{paragraphs("epidemics", "outbreaks", "table", "keys")}</section>
      {(solo || boxes.length > 0 || challenges.length > 0) && <Part>{paragraphs("more-table")}</Part>}
      {solo && <Part entries={[role("cdc")]}>{paragraphs("solo")}</Part>}
      {strains.length > 0 && <Part entries={strains.map(card)}>{paragraphs("virulent-strain")}</Part>}
      {purpleChallenge && (
        <Part entries={["mutation", ...mutations].map(card)}>
          {paragraphs(purpleChallenge)}
          <p>{t("classic-rules-purple")}</p>
        </Part>
      )}
      {challenges.includes("quarantines") && <Part>{paragraphs("quarantines")}</Part>}
      {emergencies.length > 0 && <Part entries={emergencies.map(card)}>{paragraphs("emergency-events")}</Part>}
      <Part entries={roles.map(role)}>
        <h3>{t("classic-option-roles")}</h3>
      </Part>
      <Part entries={events.map(card)}>
        {paragraphs("events")}
        {boxes.length > 0 && !solo && <p>{t("classic-rules-random-events")}</p>}
      </Part>
    </div>
  );
}
