// The classic game's table, put together.

import { html, useLayoutEffect, useMemo } from "../vendor/bundle.js";
import { useEscape } from "../shell/bar.js";
import { HintCard, Preparing } from "../shell/coach.js";
import { Button } from "../shell/controls.js";
import { preference } from "../shell/memory.js";
import { ReviewBar } from "../shell/review.js";
import { t } from "../shell/words.js";
import { ActionBar } from "./action-bar.js";
import { Board } from "./board.js";
import { Choices } from "./choices.js";
import { ForecastSheet } from "./forecast.js";
import * as info from "./info-sheets.js";
import { lesson, lessonStage, Teacher } from "./lesson.js";
import * as asks from "./move-sheets.js";
import { OddsKey } from "./odds.js";
import { Players } from "./players.js";
import { Stage } from "./stage.js";
import { Status } from "./status.js";

/** @import { ClassicSession } from "./types.js" */

/** @type {Record<string, (props: asks.SheetProps) => unknown>} */
const SHEETS = {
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

/** A newcomer's first sight of the goal. It leaves the table playable, and goes with a person's first move. @param {{session: ClassicSession}} props */
function Briefing({ session }) {
  const { box, result, seats } = session.state;
  const moved = session.playback.log.value.some((entry) => entry.kind === "move" && !seats[entry.seat].bot);
  if (briefed.value || lesson.kept.value.table || moved || box || session.busy || result) return null;
  return html`
    <div class="briefing">
      <p>${t("classic-briefing")}</p>
      <div class="buttons">
        <${Button} kind="quiet small" onClick=${() => session.openRules()}>${t("how-to-play")}<//>
        ${!session.hasCompany && html`<${Button} kind="small" onClick=${() => lesson.begin(session.id)}>${t("lesson-begin")}<//>`}
        <${Button} kind="small" onClick=${() => (briefed.value = true)}>${t("got-it")}<//>
      </div>
    </div>
  `;
}

/** @param {{choices: Choices}} props */
function OpenSheet({ choices }) {
  const sheet = choices.sheet.value;
  return (
    sheet && html`<${SHEETS[sheet.kind]} key=${sheet.kind + sheet.about} choices=${choices} about=${sheet.about} />`
  );
}

/** @param {{session: ClassicSession}} props */
export function Table({ session }) {
  const choices = useMemo(() => new Choices(session), [session]);
  useLayoutEffect(() => choices.watch(), [choices]);
  useEscape(session, () => (choices.picking.value = null));
  const review = session.review.value;
  const withBots = Object.values(session.state.seats).some((seat) => seat.bot);
  const stage = lessonStage(session);
  return html`
    <div class="map-table classic" data-lesson=${stage}>
      <${Status} choices=${choices} />
      <main>
        <${Board} choices=${choices}>
          <${OddsKey} choices=${choices} />
          <${Stage} session=${session} />
          ${stage ? html`<${Teacher} stage=${stage} />` : html`<${Briefing} session=${session} />`}
          ${withBots && !session.state.result && html`<${Preparing} session=${session} />`}
          <${HintCard} session=${session} />
        <//>
        ${review ? html`<${ReviewBar} review=${review} />` : html`<${ActionBar} choices=${choices} />`}
      </main>
      <${Players} choices=${choices} />
      <${OpenSheet} choices=${choices} />
    </div>
  `;
}
