// Rapid Response's table, put together.

import { t } from "../../../app/words";
import { CoachButtons, HintCard } from "../../../coach/coach";
import { LessonCard } from "../../../coach/lesson";
import { CostliestTurns, ReviewBar } from "../../../coach/review";
import { Happenings } from "../../../map/panels/side";
import type { Wire } from "../../../net/generated/rapid-response";
import { useController } from "../../../table/controller";
import { Log } from "../../../table/log";
import type { Session } from "../../../table/session";
import { Paused } from "../../../table/timer";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialogs";
import { useKeys } from "../../../ui/keys";
import { Cabin } from "../board/cabin";
import { CitiesInNeed } from "../board/cities";
import { Route } from "../board/route";
import { RapidResponseController } from "../controller";
import { actionOf } from "../keys";
import { lesson, lessonStage } from "../lesson";
import { Crew } from "./crew";
import { DiceBar } from "./dice-bar";
import { Gauges } from "./gauges";
import { News, SinceLastTurn } from "./news";

export function Table({ session }: { session: Session<Wire> }) {
  const controller = useController(RapidResponseController, session);
  useKeys((event) => actionOf(controller, event));
  const stage = lessonStage(controller);
  const review = session.review.value;
  const untouched = session.state.version === 0 && !stage;
  return (
    <div class="rr" data-lesson={stage}>
      <Gauges controller={controller} />
      <main>
        <Route controller={controller} />
        <Cabin controller={controller}>
          <News controller={controller} />
          <div class="rr-tools">
            <CoachButtons session={session} />
            {review && (
              <Button kind="coach rr-verdicts" icon="graph" onClick={() => (session.dialog.value = "log")}>
                {t("review-sand")}
              </Button>
            )}
            {untouched && session.coach.offered && (
              <Button kind="coach" icon="help" onClick={() => lesson.begin(session.id)}>
                {t("lesson-begin")}
              </Button>
            )}
          </div>
        </Cabin>
        <Paused session={session} />
        {review ? <ReviewBar review={review} /> : <DiceBar controller={controller} />}
      </main>
      <div class="rr-side">
        <CitiesInNeed controller={controller} />
        {stage && <LessonCard lesson={lesson} stage={stage} />}
        <HintCard session={session} />
        {review ? (
          <CostliestTurns review={review} />
        ) : (
          <aside class="rr-table-talk" aria-label={t("players")}>
            <Crew controller={controller} />
            <Happenings session={session} recap={<SinceLastTurn controller={controller} />} />
          </aside>
        )}
      </div>
      {session.dialog.value === "log" && (
        <Dialog title={t(review ? "review" : "log")} kind="rr-log-dialog" onClose={() => (session.dialog.value = "")}>
          <Crew controller={controller} />
          {review ? <CostliestTurns review={review} /> : <Log session={session} />}
        </Dialog>
      )}
    </div>
  );
}
