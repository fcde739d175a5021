// The classic game's table, put together.

import { preference } from "../../../app/memory";
import { t } from "../../../app/words";
import { HintCard, Preparing } from "../../../coach/coach";
import { ReviewBar } from "../../../coach/review";
import { useMapKeys } from "../../../map/keys";
import { useEscape } from "../../../map/panels/bar";
import type { Wire } from "../../../net/generated/classic";
import { useController } from "../../../table/controller";
import type { Session } from "../../../table/session";
import { Button } from "../../../ui/controls";
import { Board } from "../board/board";
import { OddsKey } from "../board/odds";
import { Stage } from "../board/stage";
import { ClassicController } from "../controller";
import { OpenDialog } from "../dialogs/open-dialog";
import { lesson, lessonStage, Teacher } from "../lesson";
import { powerOf } from "./acting";
import { ActionBar } from "./action-bar";
import { InForce } from "./in-force";
import { FannedHand, Players } from "./players";
import { Status } from "./status";

const KEYS = { t: "treat", b: "build", s: "share", c: "cure", e: "event", q: "quarantine", d: "draw" };

const briefed = preference("classic.briefed", false);

/** A newcomer's first sight of the goal. It leaves the table playable, and goes with a person's first move. */
function Briefing({ session }: { session: Session<Wire> }) {
  const { box, mode, result, seats } = session.state;
  const moved = session.playback.log.value.some((entry) => entry.kind === "move" && !seats[entry.seat].bot);
  const untrue = "purple" in session.view.supply; // it speaks of four diseases
  if (briefed.value || untrue || lesson.kept.value.table || moved || box || mode || session.busy || result) return null;
  return (
    <div class="briefing">
      <p>{t("classic-briefing")}</p>
      <div class="buttons">
        <Button kind="quiet small" onClick={() => session.openRules()}>
          {t("how-to-play")}
        </Button>
        {!session.hasCompany && (
          <Button kind="small" onClick={() => lesson.begin(session.id)}>
            {t("lesson-begin")}
          </Button>
        )}
        <Button kind="small" onClick={() => (briefed.value = true)}>
          {t("got-it")}
        </Button>
      </div>
    </div>
  );
}

export function Table({ session }: { session: Session<Wire> }) {
  const controller = useController(ClassicController, session);
  useEscape(session, () => controller.cancel());
  useMapKeys({ ...KEYS, p: powerOf(controller) ?? "respond" });
  const review = session.review.value;
  const withBots = Object.values(session.state.seats).some((seat) => seat.bot);
  const stage = lessonStage(session);
  return (
    <div class={`map-table classic ${"purple" in session.view.supply ? "five-diseases" : ""}`} data-lesson={stage}>
      <Status controller={controller} />
      <main>
        <Board controller={controller}>
          <InForce controller={controller} />
          <OddsKey controller={controller} />
          <Stage session={session} />
          {stage ? <Teacher stage={stage} /> : <Briefing session={session} />}
          {withBots && !session.state.result && <Preparing session={session} compiling={t("bot-warming-up")} />}
          <HintCard session={session} />
        </Board>
        <FannedHand controller={controller} />
        {review ? <ReviewBar review={review} /> : <ActionBar controller={controller} />}
      </main>
      <Players controller={controller} />
      <OpenDialog controller={controller} />
    </div>
  );
}
