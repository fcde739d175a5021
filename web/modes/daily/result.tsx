// A finished daily deal beside the bot's game, and its lines to share.

import { useRef } from "preact/hooks";
import { language, t } from "../../app/words";
import { get } from "../../net/api";
import type { DailyResult, Score } from "../../net/generated/server";
import { Button } from "../../ui/controls";
import { copyFrom } from "../../ui/copy";
import { toast } from "../../ui/toasts";
import { days, streak } from "../progress";

const CURES = 4;
const FIGURES = ["cures", "turns", "outbreaks"] as const;

export const inWords = (day: string, options: Intl.DateTimeFormatOptions = { dateStyle: "long" }) =>
  new Intl.DateTimeFormat(language(), { ...options, timeZone: "UTC" }).format(Date.parse(day));

export const resultOf = (table: string) => get<DailyResult>(`tables/${table}/daily`);

/** Only the day's first table counts. */
export function keepResult(game: string, day: string, table: string, { yours, bots }: DailyResult) {
  if ((days.of(game)[day]?.table ?? table) === table) days.set(game, day, { table, yours, bots });
}

/** A win in fewer turns is the better one, and then one with fewer outbreaks. */
export function comparison(yours: Score, bots: Score) {
  const lead = bots.turns - yours.turns || bots.outbreaks - yours.outbreaks;
  return !yours.won ? "lost" : lead > 0 ? "ahead" : lead ? "behind" : "level";
}

export function Comparison({ yours, bots }: { yours: Score; bots: Score }) {
  return (
    <>
      <p class="verdict">{t("daily-comparison", { outcome: comparison(yours, bots) })}</p>
      <table class="comparison">
        <thead>
          <tr>
            <td></td>
            {FIGURES.map((figure) => (
              <th scope="col">{t("mode-figure", { figure })}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[yours, bots].map((score) => (
            <tr>
              <th scope="row">{t(score === yours ? "daily-you" : "the-bot")}</th>
              {FIGURES.map((figure) => (
                <td>{score[figure]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** They name no city, colour or card, and not the turn of any epidemic. */
function lines(game: string, day: string, yours: Score, bots: Score) {
  const line = (who: string, { won, turns, cures, outbreaks }: Score) =>
    `${"■".repeat(cures)}${"□".repeat(CURES - cures)} ${t("daily-share-score", { who, won: String(won), turns, outbreaks })}`;
  return [
    `Four Cures · ${inWords(day)}`,
    line(t("daily-me"), yours),
    line(t("the-bot"), bots),
    `${t("daily-streak")}: ${streak(days.of(game), day)}`,
  ];
}

export function Share({ game, day, yours, bots }: { game: string; day: string; yours: Score; bots: Score }) {
  const field = useRef<HTMLTextAreaElement | null>(null);
  const text = lines(game, day, yours, bots);
  const copy = async () => toast(t("daily-copied", { copied: String(await copyFrom(field.current)) }));
  return (
    <div class="share-result">
      <textarea ref={field} readonly rows={text.length} aria-label={t("daily-share")} value={text.join("\n")} />
      <Button kind="primary" icon="copy" onClick={copy}>
        {t("daily-share")}
      </Button>
    </div>
  );
}
