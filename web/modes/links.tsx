// The start page's links to a game's daily deal, puzzles and races.

import { link } from "../app/router";
import { t } from "../app/words";
import type { ListedGame } from "../net/generated/server";
import { mayStart } from "../start/guest";
import { Icon } from "../ui/icons";
import { days, openRace, puzzleMarks, streak, today } from "./progress";

export const ICONS: Record<string, string> = {
  daily: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M9 15l2 2 4-4",
  puzzles: "M4 8h4.5a2.6 2.6 0 1 1 4 0H17v4a2.6 2.6 0 1 1 0 4v4H4v-4a2.2 2.2 0 1 0 0-4z",
  race: "M5 21V4M5 5c5-3 9 3 15 0v9c-6 3-10-3-15 0",
};

function lineFor(mode: string, game: string) {
  if (mode === "race") return t("race-line", { open: String(Boolean(openRace.value)) });
  if (mode === "puzzles")
    return t("puzzles-line", {
      solved: Object.values(puzzleMarks.of(game)).filter((mark) => mark === "solved").length,
    });
  const length = streak(days.of(game), today());
  if (days.of(game)[today()]?.yours) return t("daily-line-done", { streak: length });
  return t("daily-line", { streak: length });
}

export function ModeLinks({ kind }: { kind: ListedGame }) {
  const modes = kind.modes.filter((mode) => mayStart.value || (mode === "race" && openRace.value));
  if (!modes.length) return null;
  return (
    <nav class="mode-links" aria-label={t("more-ways")}>
      {modes.map((mode) => (
        <a
          class={`mode-${mode}`}
          {...(mode === "race" ? link(openRace.value || kind.id, "races") : link(kind.id, mode))}
        >
          <Icon of={ICONS[mode]} />
          <strong>{t("mode-name", { mode })}</strong>
          <small>{lineFor(mode, kind.id)}</small>
        </a>
      ))}
    </nav>
  );
}
