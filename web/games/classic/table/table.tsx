// @ts-nocheck
// The classic game's table, put together.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { useEscape } from "../../../map/bar";
import { HintCard, Preparing } from "../../../coach/coach";
import { Button } from "../../../ui/controls";
import { preference } from "../../../app/memory";
import { ReviewBar } from "../../../coach/review";
import { t } from "../../../app/words";
import { ActionBar } from "./action-bar";
import { Board } from "../board/board";
import { Choices } from "../choices";
import { ForecastSheet } from "./forecast";
import * as info from "./info-sheets";
import { lesson, lessonStage, Teacher } from "../lesson";
import * as asks from "./move-sheets";
import { OddsKey } from "../board/odds";
import { Players } from "./players";
import { Stage } from "../board/stage";
import { Status } from "./status";
import type { ClassicSession } from "../types";

const SHEETS: Record<string, (props: asks.SheetProps) => unknown> = {
  city: asks.CitySheet,
  card: asks.CardSheet,
  events: asks.EventsSheet,
  treat: asks.TreatSheet,
  share: asks.ShareSheet,
  cure: asks.CureSheet,
  store: asks.StoreSheet,
  airlift: asks.AirliftSheet,
  "resilient-population": asks.ResilienceSheet,
  "end-turn": asks.EndTurnSheet,
  order: ForecastSheet,
  role: info.RoleSheet,
  diseases: info.DiseasesSheet,
  outbreaks: info.OutbreaksSheet,
  rate: info.RateSheet,
  "player-deck": info.PlayerDeckSheet,
  "infection-deck": info.InfectionDeckSheet,
};

const briefed = preference("classic.briefed", false);

/** A newcomer's first sight of the goal. It leaves the table playable, and goes with a person's first move. */
function Briefing({ session }: { session: ClassicSession }) {
  const { box, result, seats } = session.state;
  const moved = session.playback.log.value.some((entry) => entry.kind === "move" && !seats[entry.seat].bot);
  if (briefed.value || lesson.kept.value.table || moved || box || session.busy || result) return null;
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

function OpenSheet({ choices }: { choices: Choices }) {
  const sheet = choices.sheet.value;
  if (!sheet) return null;
  const Sheet = SHEETS[sheet.kind];
  return <Sheet key={sheet.kind + sheet.about} choices={choices} about={sheet.about ?? ""} />;
}

export function Table({ session }: { session: ClassicSession }) {
  const choices = useMemo(() => new Choices(session), [session]);
  useLayoutEffect(() => choices.watch(), [choices]);
  useEscape(session, () => (choices.picking.value = null));
  const review = session.review.value;
  const withBots = Object.values(session.state.seats).some((seat) => seat.bot);
  const stage = lessonStage(session);
  return (
    <div class="map-table classic" data-lesson={stage}>
      <Status choices={choices} />
      <main>
        <Board choices={choices}>
          <OddsKey choices={choices} />
          <Stage session={session} />
          {stage ? <Teacher stage={stage} /> : <Briefing session={session} />}
          {withBots && !session.state.result && <Preparing session={session} />}
          <HintCard session={session} />
        </Board>
        {review ? <ReviewBar review={review} /> : <ActionBar choices={choices} />}
      </main>
      <Players choices={choices} />
      <OpenSheet choices={choices} />
    </div>
  );
}
