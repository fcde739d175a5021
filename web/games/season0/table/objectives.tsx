// The objective cards, with the books that the table keeps for each.

import { listed, name, t, written } from "../../../app/words";
import type { ObjectiveCard, View } from "../../../net/generated/season0";
import type { Season0Controller } from "../controller";

type Objective = View["objectives"][number];

/** What the card asks for. */
export function task({
  kind,
  city = "",
  cities = [],
  region = "",
  showing = "any",
  cards_needed = 0,
  goal = 0,
}: Omit<ObjectiveCard, "status" | "title">) {
  return t("season0-task", {
    kind,
    city,
    region,
    showing,
    goal,
    cards: cards_needed,
    cities: listed(cities.map((each) => name(each))),
  });
}

/** How it stands, in a few words. */
export function standing(objective: Objective) {
  const { kind, status, places } = objective;
  if (status !== "open") return t("season0-status", { status });
  if (kind === "unknown-city" && places.length > 1)
    return t("season0-candidates", { cities: places.length, covered: Math.round(objective.chance * places.length) });
  if (kind === "trial")
    return t("season0-covered", {
      covered: objective.covered.length,
      cities: listed(places.map((city) => name(city))),
    });
  if (kind === "pursuit") return t("season0-trail", { tokens: places.length, escapes: String(objective.escapes) });
  const cities = places.map((city) => name(city)).join(" + ") + (kind === "two-teams" ? " × 2" : "");
  return kind === "infiltration" ? cities : t("season0-teams-wanted", { cities });
}

export function ObjectiveFile({
  objective,
  number,
}: {
  objective: ObjectiveCard & Partial<Pick<Objective, "debrief">>;
  number: number;
}) {
  const { title, status, debrief } = objective;
  return (
    <article class="s0-file">
      <h3>
        <b class="s0-number">{number}</b>
        {written(title) || t("season0-objective-number", { number })}
      </h3>
      {status !== "open" && <strong class={`s0-stamp ${status}`}>{t("season0-status", { status })}</strong>}
      <p>{written(debrief) || task(objective)}</p>
    </article>
  );
}

export function Objectives({ controller }: { controller: Season0Controller }) {
  return (
    <section class="s0-dossier">
      <button type="button" class="s0-mission" onClick={() => controller.open("briefing")}>
        <span class="unseen">{t("season0-gauge", { gauge: "briefing" })}: </span>
        {written(controller.view.mission.title)}
      </button>
      <ol class="s0-objectives" aria-label={t("season0-objectives")}>
        {controller.view.objectives.map((objective, n) => (
          <li>
            <button
              type="button"
              class={objective.status}
              onClick={() => controller.open("objective", null, String(n))}
            >
              <b class="s0-number">{n + 1}</b>
              <strong>{written(objective.title) || t("season0-objective-number", { number: n + 1 })}</strong>
              <span
                class={objective.kind === "pursuit" && objective.escapes && objective.status === "open" ? "urgent" : ""}
              >
                {standing(objective)}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
