// Season 0's table, put together.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { preference } from "../../../app/memory";
import { HintCard } from "../../../coach/coach";
import { LessonCard } from "../../../coach/lesson";
import { ReviewBar } from "../../../coach/review";
import { useMapKeys } from "../../../map/keys";
import { useEscape } from "../../../map/panels/bar";
import type { Wire } from "../../../net/generated/season0";
import { useController } from "../../../table/controller";
import type { Session } from "../../../table/session";
import { Board } from "../board/board";
import { OddsKey } from "../board/odds";
import { InsideTheSite } from "../board/site";
import { Stage } from "../board/stage";
import { Season0Controller } from "../controller";
import { Composer } from "../dialogs/composer";
import { OpenDialog } from "../dialogs/open-dialog";
import { lesson, lessonStage } from "../lesson";
import { ActionBar, Chooser } from "./action-bar";
import { FannedHand, Players } from "./players";
import { Status } from "./status";

const KEYS = { x: "neutralise", s: "transfer", b: "build", t: "assemble", i: "identify", a: "acquire", e: "more" };

const briefedAt = preference("season0.briefed", "");

/** Outside a campaign the briefing opens when the table is first seen, and a debrief as soon as its objective ends. */
function useReadingAloud(controller: Season0Controller) {
  const { session } = controller;
  const { view, result, campaign } = session.state;
  const statuses = view?.objectives.map((objective) => objective.status) ?? [];
  const known = useRef(statuses);
  useMemo(() => {
    if (briefedAt.peek() === session.id || lesson.isAt(session) || result || campaign) return;
    briefedAt.value = session.id;
    controller.open("briefing");
  }, []);
  useEffect(() => {
    const ended = statuses.findIndex((status, n) => status !== known.current[n]);
    known.current = statuses;
    if (result) controller.close();
    else if (ended >= 0) controller.open("objective", null, String(ended));
  }, [String(statuses)]);
}

export function Table({ session }: { session: Session<Wire> }) {
  const controller = useController(Season0Controller, session);
  useEscape(session, () => controller.cancel());
  useMapKeys(KEYS);
  useReadingAloud(controller);
  const review = session.review.value;
  const stage = lessonStage(controller);
  return (
    <div class="map-table s0" data-lesson={stage}>
      <Status controller={controller} />
      <main>
        <Board controller={controller}>
          <OddsKey controller={controller} />
          <Chooser controller={controller} />
          <InsideTheSite controller={controller} />
          <Stage session={session} />
          {stage && <LessonCard lesson={lesson} stage={stage} />}
          <HintCard session={session} />
        </Board>
        <FannedHand controller={controller} />
        {review ? <ReviewBar review={review} /> : <ActionBar controller={controller} />}
      </main>
      <Players controller={controller} />
      <OpenDialog controller={controller} />
      <Composer controller={controller} />
    </div>
  );
}
