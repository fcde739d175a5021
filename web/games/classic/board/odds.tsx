// The odds layer: each city's chance of being drawn and of breaking out, and the chance of an epidemic.

import { percent, t } from "../../../app/words";
import { OddsTags } from "../../../map/odds";
import type { Odds } from "../../../net/generated/classic";
import type { ClassicController } from "../controller";
import { Suit } from "../pieces";

const NOTABLY_ESTIMATED = 0.01; // the share of what can happen that was sampled, not counted

const oddsOf = (controller: ClassicController): Odds | null => controller.session.coach.odds;

/** In words, or "" with the layer off. */
export function oddsInWords(controller: ClassicController, city: string) {
  const odds = oddsOf(controller);
  return odds
    ? t("classic-city-odds", { drawn: percent(odds.drawn[city]), outbreak: percent(odds.outbreak[city]) })
    : "";
}

/** Tags under a city's name. */
export function CityOdds({ controller, city, y }: { controller: ClassicController; city: string; y: number }) {
  const odds = oddsOf(controller);
  return odds && <OddsTags drawn={odds.drawn[city]} breaking={odds.outbreak[city]} y={y} />;
}

export function OddsKey({ controller }: { controller: ClassicController }) {
  const odds = oddsOf(controller);
  if (!odds) return null;
  const drawing = controller.view.step === "actions";
  return (
    <aside class="odds-key" aria-label={t("odds")}>
      {drawing && (
        <p>
          <Suit of="epidemic" />
          {t("classic-epidemic-odds")} <b>{percent(odds.epidemic)}</b>
        </p>
      )}
      <p class="hint">
        {t("classic-odds-when")}
        <span class="drawn">{t("classic-odds-drawn")}</span>
        <span class="breaking">✸ {t("classic-odds-breaking")}</span>
      </p>
      {(odds.estimated ?? 0) > NOTABLY_ESTIMATED && <p class="hint">{t("classic-odds-estimated")}</p>}
    </aside>
  );
}
