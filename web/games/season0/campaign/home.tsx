// The campaign's home: the year, what is to be done now, a recap, and everything that lasts.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Children } from "../../../app/types";
import { listed, name, t, written } from "../../../app/words";
import { Button, Segments } from "../../../ui/controls";
import { Chart } from "../board/chart";
import { signsOf } from "../board/city";
import { CITIES } from "../board/layout";
import { Explained, PassportPage } from "../passport";
import { Sign } from "../pieces";
import { PartRules, Rules } from "../rules";
import { Aftermath, Score, STEPS, StepTrail } from "./aftermath";
import { Calendar, Funding, GameReport, monthName } from "./calendar";
import { AdjustFunding } from "./dealing";
import { Planning } from "./planning";
import { Document, Seal } from "./sealed";
import type { Session, Year } from "./types";

const documents = (year: Year, ids: string[]) => ids.flatMap((id) => year.opened.find((item) => item.id === id) ?? []);

/** Keeps the player's place when a step, perhaps a friend's, replaces what they were looking at. */
function usePlace({ state: { version, view } }: Session) {
  const panel = useRef<HTMLElement | null>(null);
  useLayoutEffect(
    () => void (view.just_opened.length || panel.current?.querySelector("h2")?.scrollIntoView({ block: "nearest" })),
    [view.step],
  );
  useEffect(() => {
    const here = panel.current as HTMLElement;
    if (document.activeElement === document.body)
      ((here.querySelector("[data-next]") ?? here) as HTMLElement).focus({ preventScroll: true });
  }, [version]);
  return panel;
}

function Now({ session }: { session: Session }) {
  const year = session.state.view;
  const panel = usePlace(session);
  const { step, sealed, just_opened, score } = year;
  const fresh = documents(year, just_opened);
  const again = year.second_try && ["plan", "playing"].includes(step);
  return (
    <section ref={panel} class="panel s0-now" tabindex={-1} data-step={step} data-version={session.state.version}>
      <h2>
        {step === "ended" ? t("season0-year-over") : `${monthName(year.month)} 1962`}
        {again && <small>{t("season0-second-try")}</small>}
      </h2>
      {STEPS.includes(step) && <StepTrail step={step} />}
      {fresh.map((item, n) => (
        <Document year={year} key={item.id} item={item} fresh={n === fresh.length - 1} />
      ))}
      {sealed && <Seal session={session} kind={sealed} />}
      {!sealed && step === "plan" && <Planning key={year.calendar.length} session={session} />}
      {!sealed && STEPS.includes(step) && <Aftermath session={session} />}
      {step === "playing" && (
        <>
          <p>{t("season0-in-play")}</p>
          <Button kind="primary large" onClick={() => session.visit()}>
            {t("to-the-table")}
          </Button>
        </>
      )}
      {score &&
        year.opened.filter((item) => item.kind === "ending").map((item) => <Document year={year} item={item} />)}
      {score && <Score score={score} />}
    </section>
  );
}

/** For a group that comes back after weeks. */
function Recap({ year }: { year: Year }) {
  const last = year.calendar.at(-1);
  const newest = year.parts.at(-1);
  if (!last) return null;
  const debriefs = documents(
    year,
    last.objectives.map((each) => each.debrief),
  );
  const protocols = year.opened.filter((item) => item.kind === "protocol").map((item) => written(item.title));
  return (
    <>
      <h2>{t("season0-recap")}</h2>
      <GameReport year={year} game={last} />
      {year.step !== "objectives" && debriefs.map((item) => <p class="hint">{written(item.text)}</p>)}
      {year.restrictions.length > 0 && (
        <>
          <h3>{name("restrictions")}</h3>
          {year.restrictions.map((each) => (
            <Explained of={each} />
          ))}
        </>
      )}
      {protocols.length > 0 && (
        <>
          <h3>{t("season0-protocols")}</h3>
          <p>{listed(protocols)}</p>
        </>
      )}
      {newest && (
        <details>
          <summary>{t("season0-newest-rules", { part: newest })}</summary>
          <PartRules part={newest} bare />
        </details>
      )}
    </>
  );
}

function Passports({ year }: { year: Year }) {
  if (!year.characters.length) return <p class="hint">{t("season0-none")}</p>;
  const rows = year.sides.length > 1 ? year.characters : [year.characters.flat()];
  return rows.map((passport) => (
    <div class="s0-pages">
      {passport.map((page) => (
        <PassportPage alias={page} />
      ))}
    </div>
  ));
}

function Scars({ year: { world } }: { year: Year }) {
  const inWords = (city: string, sign: string, number: number) =>
    sign === "exposed"
      ? t("season0-starts-at", { city, intensity: world.exposed[city] })
      : name(city) + (number > 1 ? ` × ${number}` : "");
  const bySign: Record<string, string[]> = {};
  for (const { id } of CITIES) {
    for (const [sign, number] of signsOf(world, id))
      bySign[sign] = [...(bySign[sign] ?? []), inWords(id, sign, number)];
  }
  return (
    <>
      <div class="s0-scars" tabindex={0} role="group" aria-label={t("world-map")}>
        <Chart scars={world} />
      </div>
      <p>
        <b>{name("safehouse")}:</b> {world.safehouses.map((city) => name(city)).join(", ")}
      </p>
      {Object.entries(bySign).map(([sign, cities]) => (
        <p class="s0-keyed">
          <Sign of={sign} />
          <span>
            <b>{t("season0-sign", { sign })}:</b> {cities.join(", ")}
          </span>
        </p>
      ))}
    </>
  );
}

function Archive({ year }: { year: Year }) {
  return (
    <div class="columns">
      <section>
        {year.opened.toReversed().map((item) => (
          <details key={item.id}>
            <summary>
              {item.kind !== "protocol" && `${t("season0-sealed-kind", { kind: item.kind })}: `}
              {written(item.title)}
            </summary>
            <Document year={year} item={item} />
          </details>
        ))}
      </section>
      <section>
        {year.calendar.toReversed().map((game) => (
          <GameReport year={year} game={game} />
        ))}
      </section>
    </div>
  );
}

const DRAWERS: Record<string, (props: { year: Year }) => Children> = {
  passports: Passports,
  world: Scars,
  archive: Archive,
  rules: ({ year }) => <Rules options={{ mission: { parts: year.parts } }} />,
};

export function Home({ session }: { session: Session }) {
  const year = session.state.view;
  const [drawer, setDrawer] = useState("passports");
  const Drawer = DRAWERS[drawer];
  return (
    <main class="s0 s0-home">
      <section class="s0-year">
        <h2>
          <span class="unseen">{t("season0-calendar")} </span>1962
        </h2>
        <Calendar year={year} />
      </section>
      <Now session={session} />
      <aside class="panel">
        <Funding year={year} />
        <AdjustFunding session={session} />
        <Recap year={year} />
      </aside>
      <section class="panel s0-drawers">
        <h2 class="unseen">{t("season0-what-lasts")}</h2>
        <Segments
          label={t("season0-what-lasts")}
          value={drawer}
          choices={Object.keys(DRAWERS).map((each) => [each, t("season0-drawer", { drawer: each })])}
          onChange={setDrawer}
        />
        <Drawer year={year} />
      </section>
    </main>
  );
}

export function Summary({
  summary: { month, step, names },
}: {
  summary: { month: number; step: string; names: string[] };
}) {
  return (
    <>
      <span class="hint">{step === "ended" ? t("season0-year-over") : monthName(month)}</span>
      <span class="summary hint">
        <bdi>{listed(names)}</bdi>
      </span>
    </>
  );
}
