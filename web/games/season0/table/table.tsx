// Season 0's table, put together.

import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useEscape } from "../../../map/bar";
import { HintCard } from "../../../coach/coach";
import { LessonCard } from "../../../coach/lesson";
import { preference } from "../../../app/memory";
import { ActionBar, Chooser } from "./action-bar";
import { Board } from "../board/board";
import { Composer } from "./composer";
import { Desk } from "../desk";
import { Stage } from "../effects";
import { lesson, lessonStage } from "../lesson";
import { Players } from "./players";
import { OpenSheet } from "./sheets";
import { InsideTheSite } from "../board/site";
import { Status } from "./status";
import type { Season0Session } from "../types";

const briefedAt = preference("season0.briefed", "");

/** Outside a campaign the briefing opens when the table is first seen, and a debrief as soon as its objective ends. */
function useReadingAloud(desk: Desk) {
  const { session } = desk;
  const { view, result, campaign } = session.state;
  const statuses = view.objectives.map((objective) => objective.status);
  const known = useRef(statuses);
  useMemo(() => {
    if (briefedAt.peek() === session.id || lesson.isAt(session) || result || campaign) return;
    briefedAt.value = session.id;
    desk.open("briefing");
  }, []);
  useEffect(() => {
    const ended = statuses.findIndex((status, n) => status !== known.current[n]);
    known.current = statuses;
    if (result) desk.close();
    else if (ended >= 0) desk.open("objective", null, String(ended));
  }, [String(statuses)]);
}

export function Table({ session }: { session: Season0Session }) {
  const desk = useMemo(() => new Desk(session), [session]);
  useLayoutEffect(() => desk.watch(), [desk]);
  useEscape(session, desk.giveUp);
  useReadingAloud(desk);
  const stage = lessonStage(desk);
  return (
    <div class="map-table s0" data-lesson={stage}>
      <Status desk={desk} />
      <main>
        <Board desk={desk}>
          <Chooser desk={desk} />
          <InsideTheSite desk={desk} />
          <Stage session={session} />
          {stage && <LessonCard lesson={lesson} stage={stage} />}
          <HintCard session={session} />
        </Board>
        <ActionBar desk={desk} />
      </main>
      <Players desk={desk} />
      <OpenSheet desk={desk} />
      <Composer desk={desk} />
    </div>
  );
}
