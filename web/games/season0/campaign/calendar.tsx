// The year at a glance.

import { capitalised, language, listed, t, written } from "../../../app/words";
import type { Played, Year } from "./types";

const MONTHS = Array.from({ length: 12 }, (_, n) => n + 1);

const FUNDING_TRACK = 10;

const MARKS: Record<string, string> = { success: "✓", adequate: "~", failure: "✗" };

/** `month`: from 1 */
export const monthName = (month: number) =>
  capitalised(new Intl.DateTimeFormat(language(), { month: "long" }).format(new Date(1962, month - 1)));

const dayName = (day: string) =>
  new Intl.DateTimeFormat(language(), { dateStyle: "medium" }).format(new Date(`${day}T12:00`));

/** A stamp for its grade, and a box for each of its objectives. */
function Result({ game: { grade, objectives } }: { game: Played }) {
  const completed = objectives.filter(({ status }) => status === "completed").length;
  const label = `${t("season0-grade", { grade })}, ${completed}/${objectives.length}`;
  return (
    <span class="s0-result" role="img" title={label} aria-label={label}>
      <b class={`s0-stamp s0-${grade}`}>{MARKS[grade]}</b>
      <span>
        {objectives.map(({ status }) => (
          <i class={status}></i>
        ))}
      </span>
    </span>
  );
}

export function Calendar({ year }: { year: Year }) {
  return (
    <ol class="s0-calendar" aria-label={t("season0-calendar")}>
      {MONTHS.map((month) => (
        <li
          aria-current={month === year.month && year.step !== "ended" ? "date" : undefined}
          class={month > year.month ? "ahead" : ""}
        >
          <span>{monthName(month)}</span>
          <span>
            {year.calendar
              .filter((game) => game.month === month)
              .map((game) => (
                <Result game={game} />
              ))}
          </span>
        </li>
      ))}
    </ol>
  );
}

export const Funding = ({ year: { funding } }: { year: Year }) => (
  <p class="s0-funding">
    {t("season0-funding", { funding })}
    <span aria-hidden="true">
      {Array.from({ length: FUNDING_TRACK }, (_, n) => (
        <i class={n < funding ? "on" : ""}></i>
      ))}
    </span>
  </p>
);

/** A line of the calendar in full. */
export function GameReport({ year, game }: { year: Year; game: Played }) {
  const cast = listed(game.cast.map((character) => year.characters[character][0].name));
  return (
    <article class="s0-file">
      <h3>{monthName(game.month)}</h3>
      <strong class={`s0-stamp s0-${game.grade}`}>{t("season0-grade", { grade: game.grade })}</strong>
      {game.objectives.map(({ title, status }) => (
        <p>
          {t("season0-status", { status })}: {written(title)}
        </p>
      ))}
      <p>
        <small>
          {[game.day && dayName(game.day), cast, t("season0-funding", { funding: game.funding })]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </p>
    </article>
  );
}
