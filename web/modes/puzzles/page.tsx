// The list of puzzles, by grade.

import type { GamePage } from "../../app/types";
import { name, t } from "../../app/words";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { Frame, Pending, useAnswer } from "../frame";
import { puzzleMarks } from "../progress";
import { begin, nextOpen, type Puzzle, puzzlesOf } from "./puzzles";

function Tile({ game, page, puzzle }: { game: string; page: GamePage; puzzle: Puzzle }) {
  const { id, number, goal, roles, turn } = puzzle;
  const [mark, role] = [puzzleMarks.of(game)[id], roles[Number(turn.slice(1)) - 1]];
  return (
    <li>
      <button type="button" class={`puzzle-tile ${mark ?? ""}`} title={name(role)} onClick={() => begin(game, id)}>
        <b>{number}</b>
        <span aria-hidden="true">
          <page.Badge of={role} />
        </span>
        {mark && <Icon of={mark === "solved" ? "check" : "eye"} />}
        <small>{t(`${game}-puzzle-goal`, { goal })}</small>
        <span class="unseen">
          {name(role)} {mark && t("puzzle-mark", { mark })}
        </span>
      </button>
    </li>
  );
}

export function PuzzlesPage({ id: game }: { id: string }) {
  const { answer: puzzles, trouble } = useAnswer(() => puzzlesOf(game));
  if (!puzzles) return <Pending trouble={trouble} />;
  const solved = (some: Puzzle[]) => some.filter(({ id }) => puzzleMarks.of(game)[id] === "solved").length;
  const next = nextOpen(game, puzzles);
  return (
    <Frame mode="puzzles" game={game} about={t("puzzles-about")}>
      {(page) => (
        <>
          <div class="panel puzzle-progress">
            <label>
              <strong>{t("puzzles-solved", { solved: solved(puzzles), all: puzzles.length })}</strong>
              <progress value={solved(puzzles)} max={puzzles.length} />
            </label>
            {next && (
              <Button kind="primary" icon="next" onClick={() => begin(game, next.id)}>
                {t("puzzle-play", { number: next.number })}
              </Button>
            )}
          </div>
          {[...new Set(puzzles.map((each) => each.grade))].map((grade) => {
            const graded = puzzles.filter((each) => each.grade === grade);
            return (
              <section class="panel">
                <h2>
                  {t("puzzle-grade", { grade })}{" "}
                  <span class="hint">
                    {solved(graded)}/{graded.length}
                  </span>
                </h2>
                <ul class="puzzle-tiles">
                  {graded.map((puzzle) => (
                    <Tile game={game} page={page} puzzle={puzzle} />
                  ))}
                </ul>
              </section>
            );
          })}
        </>
      )}
    </Frame>
  );
}
