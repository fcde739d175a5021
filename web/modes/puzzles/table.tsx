// A puzzle at its table: the goal, the hints, the solution and the verdict.

import { useEffect, useState } from "preact/hooks";
import { go, link } from "../../app/router";
import { t } from "../../app/words";
import type { MoveData } from "../../net/generated/server";
import type { Session } from "../../table/session";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialogs";
import { modeOf, Strip, useAnswer } from "../frame";
import type { TableParts } from "../load";
import { puzzleMarks } from "../progress";
import { begin, latestTry, nextOpen, type Puzzle, puzzlesOf } from "./puzzles";

const showsSolution = (session: Session) => latestTry.value.table === session.id && latestTry.value.solution;
const again = (session: Session, solution = false) => begin(session.state.game, modeOf(session).id, solution);

function usePuzzle(session: Session) {
  const { answer: puzzles = [] } = useAnswer(() => puzzlesOf(session.state.game));
  const puzzle = puzzles.find(({ id }) => id === modeOf(session).id);
  return { puzzle, next: nextOpen(session.state.game, puzzles, puzzle?.number) };
}

/** First the idea, then the first move, and then the whole solution. */
function Hints({ session, puzzle, onClose }: { session: Session; puzzle: Puzzle; onClose: () => void }) {
  const second = latestTry.value.hints > 0;
  return (
    <Dialog title={t("hint")} onClose={onClose}>
      <p>{t(`${session.state.game}-puzzle-idea`, { idea: puzzle.idea })}</p>
      {second && (
        <div role="status">
          <p class="hint">{t("puzzle-first-move")}</p>
          <session.page.Plan moves={puzzle.solution.slice(0, 1)} />
        </div>
      )}
      <div class="buttons">
        {second ? (
          <Button icon="eye" onClick={() => again(session, true)}>
            {t("puzzle-solution")}
          </Button>
        ) : (
          <Button onClick={() => (latestTry.value = { ...latestTry.value, hints: 1 })}>{t("puzzle-more-help")}</Button>
        )}
        <Button kind="primary" onClick={onClose}>
          {t("got-it")}
        </Button>
      </div>
    </Dialog>
  );
}

/** All of it, in stages: each after the first follows a draw. */
function Solution({ session, puzzle, onClose }: { session: Session; puzzle: Puzzle; onClose: () => void }) {
  const stages: MoveData[][] = [[]];
  for (const move of puzzle.solution) {
    if (move.verb === "continue") stages.push([]);
    else stages[stages.length - 1].push(move);
  }
  return (
    <Dialog title={t("puzzle-solution")} onClose={onClose}>
      {stages.map(
        (moves, n) =>
          moves.length > 0 && (
            <div>
              {n > 0 && <p class="hint">{t("puzzle-after-the-cards")}</p>}
              <session.page.Plan moves={moves} />
            </div>
          ),
      )}
      <Button kind="primary" onClick={onClose} data-first>
        {t("puzzle-on-the-board")}
      </Button>
    </Dialog>
  );
}

/** The table answers a request for a hint with the solution's next moves, and the coach draws those on the map. */
function useGuidance(session: Session) {
  const { version, moment } = session.state;
  useEffect(() => {
    const open = showsSolution(session) && !modeOf(session).verdict;
    queueMicrotask(() => (session.coach.open.value = open)); // the coach closes its card as it starts
  }, [version]);
  const passes = Boolean(moment) && session.coach.hint?.plan[0] === moment?.go_on;
  useEffect(() => void (passes && session.act("pass")), [passes, version]);
}

function PuzzleStrip({ session }: { session: Session }) {
  const { game } = session.state;
  const { id, verdict } = modeOf(session);
  const { puzzle } = usePuzzle(session);
  const [hinting, setHinting] = useState(false);
  const [listing, setListing] = useState(showsSolution(session) && !session.state.version);
  useEffect(() => {
    if (verdict === "solved" && session.hasASay && !showsSolution(session)) puzzleMarks.set(game, id, "solved");
  }, [verdict]);
  useGuidance(session);
  return (
    <Strip mode="puzzles">
      <p>
        <strong>{puzzle && `${puzzle.number}. ${t(`${game}-puzzle-goal`, { goal: puzzle.goal })}`}</strong>
        <span class="roomy">{puzzle && t(`${game}-puzzle-task`, { goal: puzzle.goal })}</span>
      </p>
      <Button kind="small" icon="bulb" label={t("hint")} onClick={() => setHinting(true)}>
        {t("hint")}
      </Button>
      <Button kind="small" icon="eye" label={t("puzzle-solution")} onClick={() => again(session, true)}>
        {t("puzzle-solution")}
      </Button>
      <Button kind="small" icon="rewind" label={t("puzzle-again")} onClick={() => again(session)}>
        {t("puzzle-again")}
      </Button>
      <Button kind="small" icon="list" label={t("puzzles-all")} onClick={() => go(game, "puzzles")}>
        {t("puzzles-all")}
      </Button>
      {hinting && puzzle && <Hints session={session} puzzle={puzzle} onClose={() => setHinting(false)} />}
      {listing && puzzle && <Solution session={session} puzzle={puzzle} onClose={() => setListing(false)} />}
    </Strip>
  );
}

const outcomeOf = (session: Session) =>
  modeOf(session).verdict === "failed" ? "failed" : showsSolution(session) ? "shown" : "solved";

function Onward({ session }: { session: Session }) {
  const { next } = usePuzzle(session);
  const { game } = session.state;
  if (outcomeOf(session) === "failed")
    return (
      <Button kind="primary" icon="rewind" onClick={() => again(session)} data-first>
        {t("puzzle-again")}
      </Button>
    );
  return next ? (
    <Button kind="primary" icon="next" onClick={() => begin(game, next.id)} data-first>
      {t("puzzle-next")}
    </Button>
  ) : null;
}

function Ending({ session, onClose }: { session: Session; onClose: () => void }) {
  const { puzzle } = usePuzzle(session);
  const [{ game }, outcome] = [session.state, outcomeOf(session)];
  const failed = outcome === "failed";
  return (
    <Dialog
      title={t("puzzle-outcome", { outcome })}
      kind={`ending ${failed ? "lost" : "won"}`}
      unasked
      onClose={onClose}
    >
      <p>{failed ? puzzle && t(`${game}-puzzle-failed`, { goal: puzzle.goal }) : t("puzzle-holds")}</p>
      <div class="buttons even">
        <Onward session={session} />
        {outcome !== "solved" && (
          <Button icon={failed ? "eye" : "rewind"} onClick={() => again(session, failed)}>
            {t(failed ? "puzzle-solution" : "puzzle-again")}
          </Button>
        )}
        <Button onClick={onClose}>{t("see-board")}</Button>
        <a class="button" {...link(game, "puzzles")}>
          {t("puzzles-all")}
        </a>
      </div>
    </Dialog>
  );
}

function prompt(session: Session) {
  if (!modeOf(session).verdict) return null;
  return (
    <>
      <p class="prompt">
        <strong>{t("puzzle-outcome", { outcome: outcomeOf(session) })}</strong>
      </p>
      <Onward session={session} />
    </>
  );
}

export const puzzleTable: TableParts = { Strip: PuzzleStrip, Ending, prompt };
