// Rapid Response's table, put together.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { name, t, told } from "../../../app/words";
import { CoachButtons, HintCard } from "../../../coach/coach";
import { LessonCard } from "../../../coach/lesson";
import type { Wire } from "../../../net/generated/rapid-response";
import { useController } from "../../../table/controller";
import { Log } from "../../../table/log";
import { Presence } from "../../../table/people/seats";
import type { Session } from "../../../table/session";
import { Paused } from "../../../table/timer";
import { Button } from "../../../ui/controls";
import { Dialog } from "../../../ui/dialogs";
import { Cabin } from "../board/cabin";
import { CitiesInNeed, Ring } from "../board/cities";
import { RapidResponseController } from "../controller";
import { listenToKeys } from "../keys";
import { lesson, lessonStage } from "../lesson";
import { Badge, Die } from "../pieces";
import { DiceBar } from "./dice-bar";
import { Gauges } from "./gauges";

const NEWS = [
  "waste-made",
  "waste-recycled",
  "city-supplied",
  "urgent-delivered",
  "time-ran-out",
  "city-drawn",
  "crisis-drawn",
];

/** The latest of what must not be missed. It fades by itself, and takes no tap. */
function News({ controller }: { controller: RapidResponseController }) {
  const log = controller.session.playback.log.value;
  const first = useMemo(() => log.length, []);
  const place = log.findLastIndex(
    (entry) => entry.kind === "move" && entry.effects.some(({ type }) => NEWS.includes(type)),
  );
  const entry = log[place];
  if (place < first || entry.kind !== "move") return null;
  const effects = entry.effects.filter(({ type }) => NEWS.includes(type));
  const crisis = effects.find((effect) => effect.type === "crisis-drawn")?.crisis;
  const faces = effects[0].type === "waste-made" ? effects[0].faces : [];
  return (
    <p key={place} class={`rr-news ${effects[0].type}`} aria-hidden="true">
      {faces.map((face) => (
        <span class="tumbling">
          <Die face={face} owner="random" />
        </span>
      ))}
      <span>
        {effects.map((effect) => told("rapid-response", effect)).join(" ")}
        {crisis && ` ${t("rapid-response-about-crisis", { crisis })}`}
      </span>
    </p>
  );
}

function Crew({ controller }: { controller: RapidResponseController }) {
  const { session, view } = controller;
  return (
    <ul class="rr-crew">
      {view.players.map(({ seat, role, dice, spent }) => {
        const { name: given, bot } = session.state.seats[seat];
        const free = dice.length + spent;
        return (
          <li
            key={seat}
            class={`rr-${role} ${seat === view.turn ? "on-turn" : ""}`}
            title={t(`rapid-response-about-${role}`)}
          >
            <Badge of={role} />
            <button type="button" class="rr-explained" onClick={() => session.openRules(role)}>
              <strong>
                <bdi>{given || name(role)}</bdi>
              </strong>
            </button>
            {(session.hasCompany || bot) && <Presence session={session} seat={seat} />}
            <span class="rr-free" role="img" aria-label={t("rapid-response-dice-of", { number: free })}>
              {Array.from({ length: 6 }, (_, n) => (
                <i class={n < free ? "on" : ""}></i>
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Table({ session }: { session: Session<Wire> }) {
  const controller = useController(RapidResponseController, session);
  useLayoutEffect(() => listenToKeys(controller), [controller]);
  const stage = lessonStage(controller);
  const untouched = session.state.version === 0 && !stage;
  const offer = (words: string) => (
    <Button kind="small" onClick={() => lesson.begin(session.id)}>
      {words}
    </Button>
  );
  return (
    <div class="rr" data-lesson={stage}>
      <Gauges controller={controller} />
      <main>
        <section class="rr-board" aria-label={t("rapid-response-plane")}>
          <Ring controller={controller} />
          <Cabin controller={controller} />
          <div class="rr-sky">
            <News controller={controller} />
            <div class="rr-tools">
              <CoachButtons session={session} />
              {untouched && session.coach.offered && offer(t("lesson-begin"))}
            </div>
          </div>
          <Paused session={session}>
            {untouched && (
              <>
                <p>{t("rapid-response-briefing")}</p>
                {offer(t("lesson-offer"))}
              </>
            )}
          </Paused>
        </section>
        <DiceBar controller={controller} />
      </main>
      <div class="rr-side">
        <CitiesInNeed controller={controller} />
        <section class="rr-seats" aria-label={t("players")}>
          <Crew controller={controller} />
        </section>
        {stage && <LessonCard lesson={lesson} stage={stage} />}
        <HintCard session={session} />
        <aside class="rr-log" aria-label={t("log")}>
          <Log session={session} />
        </aside>
      </div>
      {session.dialog.value === "log" && (
        <Dialog title={t("log")} kind="rr-log-dialog" onClose={() => (session.dialog.value = "")}>
          <Crew controller={controller} />
          <Log session={session} />
        </Dialog>
      )}
    </div>
  );
}
