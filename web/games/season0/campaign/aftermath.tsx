// The six steps after a game, and the final score.

import { listed, name, t } from "../../../app/words";
import { useConfirming } from "../../../campaign/confirming";
import { Button } from "../../../ui/controls";
import { Confirm } from "../../../ui/dialogs";
import { useStrayTapGuard } from "../../../ui/stray-taps";
import { Shop } from "./shop";
import type { Played, Session, Year } from "./types";

export const STEPS = ["objectives", "cities", "story", "game-end", "budget", "clean-up"];

const named = (cities: string[]) => listed(cities.map((city) => name(city)));

/** What the step has done. */
function report(year: Year) {
  const { step, marked, aftermath, second_try, funding } = year;
  const { grade } = year.calendar.at(-1) as Played;
  const lines: Record<string, [string, Record<string, string | number>?][]> = {
    objectives: [[grade, { funding }], [second_try ? "again" : "onward"]],
    cities: [
      [marked.length ? "watched" : "unwatched", { cities: named(marked) }],
      [aftermath.outbreaks.length ? "contaminated" : "", { cities: named(aftermath.outbreaks) }],
    ],
    story: [[year.just_opened.length ? "" : "no-story"]],
    "game-end": [
      ["set-aside", { cards: aftermath.set_aside }],
      [aftermath.exposed.length ? "exposed" : "", { cities: named(aftermath.exposed) }],
    ],
    budget: [],
    "clean-up": [["cleared"]],
  };
  return lines[step].filter(([line]) => line).map(([line, args]) => <p>{t("season0-report", { line, ...args })}</p>);
}

export function StepTrail({ step }: { step: string }) {
  return (
    <ol class="s0-steps">
      {STEPS.map((each) => (
        <li aria-current={each === step ? "step" : undefined}>{t("season0-step", { step: each })}</li>
      ))}
    </ol>
  );
}

export function Aftermath({ session }: { session: Session }) {
  const year = session.state.view;
  const [confirming, setConfirming] = useConfirming(session);
  const guard = useStrayTapGuard(year.step);
  const goOn = () => session.play({ verb: "go-on" });
  const unspent = year.step === "budget" && year.budget > 0;
  return (
    <>
      {report(year)} {year.step === "budget" && <Shop session={session} />}
      <div class="buttons" {...guard}>
        {year.step === "objectives" && session.state.last_table && (
          <Button icon="eye" onClick={() => session.visit(session.state.last_table)}>
            {t("see-board")}
          </Button>
        )}
        <Button
          kind={unspent ? "" : "primary"}
          icon="next"
          data-next
          onClick={unspent ? () => setConfirming(true) : goOn}
        >
          {t("season0-go-on")}
        </Button>
      </div>
      {confirming && (
        <Confirm
          title={t("season0-step", { step: "budget" })}
          yes={t("season0-do-it")}
          onYes={goOn}
          onClose={() => setConfirming(false)}
        >
          {t("season0-confirm-unspent", { budget: year.budget })}
        </Confirm>
      )}
    </>
  );
}

export function Score({ score }: { score: NonNullable<Year["score"]> }) {
  return (
    <table class="s0-score">
      <thead>
        <tr>
          <td></td>
          <th scope="col">{t("season0-score", { line: "count" })}</th>
          <th scope="col">{t("season0-score", { line: "points" })}</th>
        </tr>
      </thead>
      <tbody>
        {score.lines
          .filter((line) => line.count)
          .map((line) => (
            <tr>
              <th scope="row">{t("season0-score", { line: line.for })}</th>
              <td>{line.count}</td>
              <td>{line.points}</td>
            </tr>
          ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colspan={2}>
            {t("season0-score", { line: "total" })}
          </th>
          <td>{score.total}</td>
        </tr>
      </tfoot>
    </table>
  );
}
