// Season 0's table, put together.

import { html, useEffect, useLayoutEffect, useMemo, useRef } from "../vendor/bundle.js";
import { useEscape } from "../shell/bar.js";
import { HintCard } from "../shell/coach.js";
import { LessonCard } from "../shell/lesson.js";
import { preference } from "../shell/memory.js";
import { ActionBar, Chooser } from "./action-bar.js";
import { Board } from "./board.js";
import { Composer } from "./composer.js";
import { Desk } from "./desk.js";
import { Stage } from "./effects.js";
import { lesson, lessonStage } from "./lesson.js";
import { Players } from "./players.js";
import { OpenSheet } from "./sheets.js";
import { InsideTheSite } from "./site.js";
import { Status } from "./status.js";

/** @import { Season0Session } from "./types.js" */

const briefedAt = preference("season0.briefed", "");

/** Outside a campaign the briefing opens when the table is first seen, and a debrief as soon as its objective ends. @param {Desk} desk */
function useReadingAloud(desk) {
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

/** @param {{session: Season0Session}} props */
export function Table({ session }) {
  const desk = useMemo(() => new Desk(session), [session]);
  useLayoutEffect(() => desk.watch(), [desk]);
  useEscape(session, desk.giveUp);
  useReadingAloud(desk);
  const stage = lessonStage(desk);
  return html`
    <div class="map-table s0" data-lesson=${stage}>
      <${Status} desk=${desk} />
      <main>
        <${Board} desk=${desk}>
          <${Chooser} desk=${desk} />
          <${InsideTheSite} desk=${desk} />
          <${Stage} session=${session} />
          ${stage && html`<${LessonCard} lesson=${lesson} stage=${stage} />`}
          <${HintCard} session=${session} />
        <//>
        <${ActionBar} desk=${desk} />
      </main>
      <${Players} desk=${desk} />
      <${OpenSheet} desk=${desk} />
      <${Composer} desk=${desk} />
    </div>
  `;
}
