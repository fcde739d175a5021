// The odds layer: each city's chance that its cards are turned, and the chance of an escalation and of an incident.

import { percent, t } from "../../../app/words";
import { OddsTags } from "../../../map/odds";
import type { Season0Controller } from "../controller";

const BEFORE_THE_DRAW = ["surveillance", "actions", "draw"];

/** In words, or "" with the layer off. */
export function oddsInWords({ session }: Season0Controller, city: string) {
  const { odds } = session.coach;
  if (!odds) return "";
  const infection = odds.infection[city];
  return [
    t("season0-city-odds", { chance: percent(odds.drawn[city]) }),
    infection ? t("season0-city-infection-odds", { chance: percent(infection) }) : "",
  ].join(" ");
}

export function CityOdds({ controller, city, y }: { controller: Season0Controller; city: string; y: number }) {
  const { odds } = controller.session.coach;
  return odds && <OddsTags drawn={odds.drawn[city]} breaking={odds.infection[city] ?? 0} y={y} />;
}

export function OddsKey({ controller: { session, view } }: { controller: Season0Controller }) {
  const { odds } = session.coach;
  if (!odds) return null;
  return (
    <aside class="odds-key" aria-label={t("odds")}>
      {BEFORE_THE_DRAW.includes(view.step) && (
        <p>
          {t("season0-escalation-odds")} <b>{percent(odds.escalation)}</b>
        </p>
      )}
      <p>
        {t("season0-incident-odds")} <b>{percent(odds.incident)}</b>
      </p>
      <p class="hint">
        <span class="drawn">{t("season0-odds-drawn")}</span>
        {Object.keys(odds.infection).length > 0 && <span class="breaking">✸ {t("season0-odds-infection")}</span>}
      </p>
    </aside>
  );
}
