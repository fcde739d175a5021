// Today's deal, and how the last days went.

import { useEffect, useState } from "preact/hooks";
import { go, link } from "../../app/router";
import { t } from "../../app/words";
import { get, open } from "../../net/api";
import type { DailyDeal } from "../../net/generated/server";
import { Cover } from "../../start/covers";
import { lookUp } from "../../start/table-list";
import { Figures } from "../../table/end-screen";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { complainOf } from "../../ui/toasts";
import { Frame, Pending, RoleName, useAnswer } from "../frame";
import { dayBefore, days, streak, today } from "../progress";
import { Comparison, inWords, keepResult, resultOf, Share } from "./result";

const WEEK = [6, 5, 4, 3, 2, 1, 0];
const LOOKS_EVERY = 30_000; // milliseconds, for midnight

/** Once a day's deal has been seen, any further try is practice. */
export async function play(game: string, day: string) {
  const practice = day in days.of(game);
  try {
    const table = await open("daily", JSON.stringify({ game, day, practice }));
    if (!practice) days.set(game, day, { table });
    go(table);
  } catch (error) {
    complainOf(error);
  }
}

/** Whether the day's first try is still being played. It may have been finished elsewhere, or deleted. */
async function isUnderWay(game: string, day: string) {
  const first = days.of(game)[day];
  const [table] = first && !first.yours ? await lookUp([first.table]) : [];
  if (table?.result) keepResult(game, day, table.id, await resultOf(table.id));
  return Boolean(table && !table.result);
}

function Record({ game, day }: { game: string; day: string }) {
  const played = days.of(game);
  const scores = Object.values(played).flatMap((each) => each.yours ?? []);
  const longest = Math.max(0, ...Object.keys(played).map((each) => streak(played, each)));
  return (
    <section class="panel debrief">
      <ol class="week">
        {WEEK.map((ago) => {
          const [then, score] = [dayBefore(day, ago), played[dayBefore(day, ago)]?.yours];
          const outcome = score ? (score.won ? "won" : "lost") : "unplayed";
          return (
            <li class={outcome}>
              <i role="img" aria-label={t("daily-outcome", { outcome })}>
                {score && <Icon of={score.won ? "check" : "close"} />}
              </i>
              {inWords(then, { weekday: "short" })}
            </li>
          );
        })}
      </ol>
      <Figures
        figures={[
          [t("daily-streak"), streak(played, day)],
          [t("daily-longest"), longest],
          [t("history-won"), `${scores.filter((score) => score.won).length}/${scores.length}`],
        ]}
      />
      <p class="hint">{t("daily-streak-hint")}</p>
    </section>
  );
}

export function DailyPage({ id: game }: { id: string }) {
  const [day, setDay] = useState(today());
  useEffect(() => {
    const looking = setInterval(() => setDay(today()), LOOKS_EVERY);
    return () => clearInterval(looking);
  }, []);
  const { answer, trouble } = useAnswer(
    () => Promise.all([get<DailyDeal>(`daily?game=${game}&day=${day}`), isUnderWay(game, day)]),
    [day],
  );
  if (!answer) return <Pending trouble={trouble} />;
  const [{ options, roles }, underWay] = answer;
  const first = days.of(game)[day];
  return (
    <Frame mode="daily" game={game} about={t("daily-about")}>
      {(page) => (
        <div class="halves">
          <section class="panel">
            <Cover game={game} />
            <h2>{inWords(day, { dateStyle: "full" })}</h2>
            <p class="roles">
              {roles.map((role, n) => (
                <RoleName page={page} of={role} seat={`p${n + 1}`} />
              ))}
              <span class="hint">{t("mode-level", { level: page.difficulty({ options, summary: { roles } }) })}</span>
            </p>
            {first?.yours && first.bots ? (
              <>
                <Comparison yours={first.yours} bots={first.bots} />
                <Share game={game} day={day} yours={first.yours} bots={first.bots} />
              </>
            ) : (
              <p>{t("daily-rules")}</p>
            )}
            {underWay ? (
              <a class="button primary large" {...link(first.table)}>
                {t("daily-go-on")}
              </a>
            ) : (
              <Button kind={first ? "" : "primary large"} onClick={() => play(game, day)}>
                {t(first ? "daily-practise" : "daily-play")}
              </Button>
            )}
          </section>
          <Record game={game} day={day} />
        </div>
      )}
    </Frame>
  );
}
