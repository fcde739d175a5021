// The campaign's home: what is to be done now, beside the calendar and a recap, and above everything that lasts.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/bundle.js";
import { Button, Segments } from "../../shell/controls.js";
import { listed, name, t, written } from "../../shell/words.js";
import { Chart } from "../chart.js";
import { signsOf } from "../city.js";
import { CITIES } from "../layout.js";
import { Explained, PassportPage } from "../passport.js";
import { Sign } from "../pieces.js";
import { PartRules, Rules } from "../rules.js";
import { Aftermath, Score, STEPS, StepTrail } from "./aftermath.js";
import { Calendar, GameReport, monthName } from "./calendar.js";
import { Planning } from "./planning.js";
import { Document, Seal } from "./sealed.js";

/** @import { Session, Year } from "./types.js" */

/** @param {Year} year @param {string[]} ids */
const documents = (year, ids) => ids.flatMap((id) => year.opened.find((item) => item.id === id) ?? []);

/** Keeps the player's place when a step, perhaps a friend's, replaces what they were looking at. @param {Session} session */
function usePlace({ state: { version, view } }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => void (view.just_opened.length || panel.current?.querySelector("h2")?.scrollIntoView({ block: "nearest" })),
    [view.step],
  );
  useEffect(() => {
    const here = /** @type {HTMLElement} */ (panel.current);
    if (document.activeElement === document.body)
      /** @type {HTMLElement} */ (here.querySelector("[data-next]") ?? here).focus({ preventScroll: true });
  }, [version]);
  return panel;
}

/** @param {{session: Session}} props */
function Now({ session }) {
  const year = session.state.view;
  const panel = usePlace(session);
  const { step, sealed, just_opened, score } = year;
  const fresh = documents(year, just_opened);
  const again = year.second_try && ["plan", "playing"].includes(step);
  return html`
    <section ref=${panel} class="panel s0-now" tabindex="-1" data-step=${step} data-version=${session.state.version}>
      <h2>
        ${step === "ended" ? t("season0-year-over") : `${monthName(year.month)} 1962`}${again && html`<small>${t("season0-second-try")}</small>`}
      </h2>
      ${STEPS.includes(step) && html`<${StepTrail} step=${step} />`}
      ${fresh.map((item, n) => html`<${Document} year=${year} key=${item.id} item=${item} fresh=${n === fresh.length - 1} />`)}
      ${sealed && html`<${Seal} session=${session} kind=${sealed} />`}
      ${!sealed && step === "plan" && html`<${Planning} key=${year.calendar.length} session=${session} />`}
      ${!sealed && STEPS.includes(step) && html`<${Aftermath} session=${session} />`}
      ${
        step === "playing" &&
        html`<p>${t("season0-in-play")}</p>
          <${Button} kind="primary large" onClick=${() => session.visit()}>${t("to-the-table")}<//>`
      }
      ${score && year.opened.filter((item) => item.kind === "ending").map((item) => html`<${Document} year=${year} item=${item} />`)}
      ${score && html`<${Score} score=${score} />`}
    </section>
  `;
}

/** For a group that comes back after weeks. @param {{year: Year}} props */
function Recap({ year }) {
  const last = year.calendar.at(-1);
  const newest = year.parts.at(-1);
  if (!last) return null;
  const debriefs = documents(
    year,
    last.objectives.map((each) => each.debrief),
  );
  const protocols = year.opened.filter((item) => item.kind === "protocol").map((item) => written(item.title));
  return html`
    <h2>${t("season0-recap")}</h2>
    <${GameReport} year=${year} game=${last} />
    ${year.step !== "objectives" && debriefs.map((item) => html`<p class="hint">${written(item.text)}</p>`)}
    ${
      year.restrictions.length > 0 &&
      html`<h3>${name("restrictions")}</h3>
        ${year.restrictions.map((each) => html`<${Explained} of=${each} />`)}`
    }
    ${
      protocols.length > 0 &&
      html`<h3>${t("season0-protocols")}</h3>
        <p>${listed(protocols)}</p>`
    }
    ${
      newest &&
      html`<details>
        <summary>${t("season0-newest-rules", { part: newest })}</summary>
        <${PartRules} part=${newest} bare />
      </details>`
    }
  `;
}

/** @param {{year: Year}} props */
function Passports({ year }) {
  if (!year.characters.length) return html`<p class="hint">${t("season0-none")}</p>`;
  const rows = year.sides.length > 1 ? year.characters : [year.characters.flat()];
  return rows.map(
    (passport) => html`<div class="s0-pages">${passport.map((page) => html`<${PassportPage} alias=${page} />`)}</div>`,
  );
}

/** @param {{year: Year}} props */
function Scars({ year: { world } }) {
  /** @type {Record<string, string[]>} */
  const bySign = {};
  for (const { id } of CITIES) {
    for (const [sign, number] of signsOf(world, id))
      (bySign[sign] ??= []).push(name(id) + (number > 1 ? ` × ${number}` : ""));
  }
  return html`
    <div class="s0-scars" tabindex="0" role="group" aria-label=${t("world-map")}>
      <${Chart} scars=${world} aria-hidden="true" />
    </div>
    <p><b>${name("safehouse")}:</b> ${world.safehouses.map((city) => name(city)).join(", ")}</p>
    ${Object.entries(bySign).map(
      ([sign, cities]) =>
        html`<p class="s0-keyed">
          <${Sign} of=${sign} /><span><b>${t("season0-sign", { sign })}:</b> ${cities.join(", ")}</span>
        </p>`,
    )}
  `;
}

/** @param {{year: Year}} props */
function Archive({ year }) {
  return html`
    <div class="columns">
      <section>
        ${year.opened.toReversed().map(
          (item) =>
            html`<details key=${item.id}>
              <summary>
                ${item.kind !== "protocol" && `${t("season0-sealed-kind", { kind: item.kind })}: `}${written(item.title)}
              </summary>
              <${Document} year=${year} item=${item} />
            </details>`,
        )}
      </section>
      <section>${year.calendar.toReversed().map((game) => html`<${GameReport} year=${year} game=${game} />`)}</section>
    </div>
  `;
}

/** @type {Record<string, (props: {year: Year}) => unknown>} */
const DRAWERS = {
  passports: Passports,
  world: Scars,
  archive: Archive,
  rules: ({ year }) => html`<${Rules} options=${{ mission: { parts: year.parts } }} />`,
};

/** @param {{session: Session}} props */
export function Home({ session }) {
  const year = session.state.view;
  const [drawer, setDrawer] = useState("passports");
  return html`
    <main class="s0 s0-home">
      <${Now} session=${session} />
      <aside class="panel">
        <h2>${t("season0-calendar")}<small>${t("season0-funding", { funding: year.funding })}</small></h2>
        <${Calendar} year=${year} />
        <${Recap} year=${year} />
      </aside>
      <section class="panel s0-drawers">
        <h2 class="unseen">${t("season0-what-lasts")}</h2>
        <${Segments}
          label=${t("season0-what-lasts")}
          value=${drawer}
          choices=${Object.keys(DRAWERS).map((each) => [each, t("season0-drawer", { drawer: each })])}
          onChange=${setDrawer}
        />
        <${DRAWERS[drawer]} year=${year} />
      </section>
    </main>
  `;
}

/** @param {{summary: {month: number, step: string, names: string[]}}} props */
export function Summary({ summary: { month, step, names } }) {
  return html`<span class="hint">${step === "ended" ? t("season0-year-over") : monthName(month)}</span
    ><span class="summary hint"><bdi>${listed(names)}</bdi></span>`;
}
