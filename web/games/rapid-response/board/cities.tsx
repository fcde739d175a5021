// The cities: the ring that the plane flies along, and the cards of those in need.

import { name, t } from "../../../app/words";
import type { RapidResponseController } from "../controller";
import { Crate, Sign } from "../pieces";
import { distanceTo, isCovered, type Need, nearestFirst, needsOf } from "./needs";

/** The row and column of each of 24 places, clockwise around the edge of a grid. */
function edgeOf(columns: number, rows: number) {
  const run = (length: number) => Array.from({ length: length - 1 }, (_, n) => n);
  return [
    ...run(columns).map((n) => `1 / ${1 + n}`),
    ...run(rows).map((n) => `${1 + n} / ${columns}`),
    ...run(columns).map((n) => `${rows} / ${columns - n}`),
    ...run(rows).map((n) => `${rows - n} / 1`),
  ];
}

const [WIDE, TALL] = [edgeOf(9, 5), edgeOf(6, 8)];

/** Those that the hold cannot cover are hollow. */
function Needs({ needs }: { needs: Need[] }) {
  return (
    <span class="rr-needs">
      {needs.map(({ crate, aboard, urgent }) => (
        <Crate of={crate} kind={`${aboard ? "" : "missing"} ${urgent ? "urgent" : ""}`} />
      ))}
    </span>
  );
}

const spoken = (city: string, needs?: Need[]) =>
  [
    needs && t("rapid-response-needs", { city, crates: needs.map((need) => need.crate).join(" ") }),
    t("rapid-response-fly-to", { city }),
  ]
    .filter(Boolean)
    .join(" ");

export function Ring({ controller }: { controller: RapidResponseController }) {
  const { view } = controller;
  const needs = needsOf(view);
  const choices = controller.options.map((option) => option.thing);
  return view.ring.map((city, n) => {
    const reached = controller.guide?.cities[city].stops?.at(-1) === city || choices.includes(city);
    const kinds = [view.needs[city] && "in-need", city === view.plane && "under-plane", reached && "lit"];
    return (
      <button
        type="button"
        key={city}
        class={`rr-city ${kinds.filter(Boolean).join(" ")}`}
        style={{ "--wide": WIDE[n], "--tall": TALL[n] }}
        data-city={city}
        tabindex={-1}
        aria-label={spoken(city, needs[city])}
        aria-current={city === view.plane ? "location" : undefined}
        onClick={() => controller.flyTo(city)}
      >
        <span class="rr-city-name" data-short={name(city).replace(/\s/g, "").slice(0, 3)}>
          <span>{name(city)}</span>
        </span>
        {city === view.plane && (
          <span class={`rr-marker ${WIDE[n].startsWith("1 /") ? "below" : "above"}`}>
            <Sign of="plane" />
          </span>
        )}
        {view.needs[city] && <Needs needs={needs[city]} />}
      </button>
    );
  });
}

export function CitiesInNeed({ controller }: { controller: RapidResponseController }) {
  const { view } = controller;
  const needs = needsOf(view);
  return (
    <section class="rr-in-need" aria-label={t("rapid-response-in-need")}>
      <h2>
        {t("rapid-response-in-need")}
        <span>{t("rapid-response-to-come", { cards: view.city_cards })}</span>
      </h2>
      <div class="rr-cards">
        {nearestFirst(view).map((city) => (
          <button
            type="button"
            key={city}
            class={`rr-card ${isCovered(needs[city]) ? "ready" : ""}`}
            aria-label={spoken(city, needs[city])}
            onClick={() => controller.flyTo(city)}
          >
            <span>
              <strong>{name(city)}</strong>
              <small>{t("rapid-response-away", { cities: distanceTo(view, city) })}</small>
            </span>
            <Needs needs={needs[city]} />
          </button>
        ))}
        {!view.cities.length && !controller.session.state.result && (
          <p class="hint">{t("rapid-response-none-in-need")}</p>
        )}
      </div>
      {view.crisis && (
        <button
          type="button"
          class="rr-crisis rr-explained"
          onClick={() => controller.session.openRules(String(view.crisis))}
        >
          <strong>{name(view.crisis)}</strong> {t("rapid-response-about-crisis", { crisis: view.crisis })}
        </button>
      )}
    </section>
  );
}
