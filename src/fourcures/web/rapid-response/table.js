// Rapid Response's table, put together.

import { html, useLayoutEffect, useMemo } from "../vendor/bundle.js";
import { CoachButtons, HintCard } from "../shell/coach.js";
import { Button, Dialog } from "../shell/controls.js";
import { LessonCard } from "../shell/lesson.js";
import { Log } from "../shell/log.js";
import { Presence } from "../shell/seats.js";
import { Paused } from "../shell/timer.js";
import { name, t, told } from "../shell/words.js";
import { Cabin } from "./cabin.js";
import { CitiesInNeed, Ring } from "./cities.js";
import { DiceBar } from "./dice-bar.js";
import { Gauges } from "./gauges.js";
import { Hands } from "./hands.js";
import { listenToKeys } from "./keys.js";
import { lesson, lessonStage } from "./lesson.js";
import { Badge, Die } from "./pieces.js";

/** @import { RapidSession } from "./types.js" */

const NEWS = [
  "waste-made",
  "waste-recycled",
  "city-supplied",
  "urgent-delivered",
  "time-ran-out",
  "city-drawn",
  "crisis-drawn",
];

/** The latest of what must not be missed. It fades by itself, and takes no tap. @param {{hands: Hands}} props */
function News({ hands }) {
  const log = hands.session.playback.log.value;
  const first = useMemo(() => log.length, []);
  const place = log.findLastIndex(
    (entry) => entry.kind === "move" && entry.effects.some(({ type }) => NEWS.includes(type)),
  );
  const entry = log[place];
  if (place < first || entry.kind !== "move") return null;
  const effects = entry.effects.filter(({ type }) => NEWS.includes(type));
  const crisis = effects.find(({ type }) => type === "crisis-drawn")?.crisis;
  const faces = /** @type {string[]} */ (effects[0].faces ?? []);
  return html`
    <p key=${place} class="rr-news ${effects[0].type}" aria-hidden="true">
      ${faces.map((face) => html`<span class="tumbling"><${Die} face=${face} role="random" /></span>`)}
      <span>
        ${effects.map((effect) => told("rapid-response", effect)).join(" ")}
        ${crisis && ` ${t("rapid-response-about-crisis", { crisis })}`}
      </span>
    </p>
  `;
}

/** @param {{hands: Hands}} props */
function Crew({ hands }) {
  const { session, view } = hands;
  return html`
    <ul class="rr-crew">
      ${view.players.map(({ seat, role, dice, spent }) => {
        const { name: given, bot } = session.state.seats[seat];
        const free = dice.length + spent;
        return html`
          <li
            key=${seat}
            class="rr-${role} ${seat === view.turn ? "on-turn" : ""}"
            title=${t(`rapid-response-about-${role}`)}
          >
            <${Badge} of=${role} />
            <button type="button" class="rr-explained" onClick=${() => session.openRules(role)}>
              <strong><bdi>${given || name(role)}</bdi></strong>
            </button>
            ${(session.hasCompany || bot) && html`<${Presence} session=${session} seat=${seat} />`}
            <span class="rr-free" role="img" aria-label=${t("rapid-response-dice-of", { number: free })}
              >${Array.from({ length: 6 }, (_, n) => html`<i class=${n < free ? "on" : ""}></i>`)}</span
            >
          </li>
        `;
      })}
    </ul>
  `;
}

/** @param {{session: RapidSession}} props */
export function Table({ session }) {
  const hands = useMemo(() => new Hands(session), [session]);
  useLayoutEffect(() => hands.watch(), [hands]);
  useLayoutEffect(() => listenToKeys(hands), [hands]);
  const stage = lessonStage(hands);
  const untouched = session.state.version === 0 && !stage;
  const offer = (/** @type {string} */ words) =>
    html`<${Button} kind="small" onClick=${() => lesson.begin(session.id)}>${words}<//>`;
  return html`
    <div class="rr" data-lesson=${stage}>
      <${Gauges} hands=${hands} />
      <main>
        <section class="rr-board" aria-label=${t("rapid-response-plane")}>
          <${Ring} hands=${hands} />
          <${Cabin} hands=${hands} />
          <div class="rr-sky">
            <${News} hands=${hands} />
            <div class="rr-tools">
              <${CoachButtons} session=${session} />${untouched && session.coach.offered && offer(t("lesson-begin"))}
            </div>
          </div>
          <${Paused} session=${session}
            >${
              untouched &&
              html`<p>${t("rapid-response-briefing")}</p>
                ${offer(t("lesson-offer"))}`
            }<//
          >
        </section>
        <${DiceBar} hands=${hands} />
      </main>
      <div class="rr-side">
        <${CitiesInNeed} hands=${hands} />
        <section class="rr-seats" aria-label=${t("players")}><${Crew} hands=${hands} /></section>
        ${stage && html`<${LessonCard} lesson=${lesson} stage=${stage} />`}
        <${HintCard} session=${session} />
        <aside class="rr-log" aria-label=${t("log")}><${Log} session=${session} /></aside>
      </div>
      ${
        session.dialog.value === "log" &&
        html`<${Dialog} title=${t("log")} kind="rr-log-dialog" onClose=${() => (session.dialog.value = "")}>
          <${Crew} hands=${hands} /><${Log} session=${session} />
        <//>`
      }
    </div>
  `;
}
