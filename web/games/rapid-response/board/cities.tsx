// The cities: the ring that the plane flies along, and the cards of those in need.

import { name, t } from "../../../app/words";
import { Crate, Sign, spread } from "../pieces";
import type { Hands } from "../hands";
import type { View } from "../types";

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

/** Urgent crates first, as they must be delivered. */
const cratesFor = (view: View, city: string) => [
  ...(view.urgent[city] ?? []).map((crisis) => crisis.replace("urgent-", "")),
  ...spread(view.needs[city]),
];

/** Those that the hold cannot cover are hollow. */
function Needs({ view, city }: { view: View; city: string }) {
  const crates = cratesFor(view, city);
  const aboard = (n: number) =>
    crates.slice(0, n + 1).filter((each) => each === crates[n]).length <= (view.cargo[crates[n]] ?? 0);
  const urgent = view.urgent[city]?.length ?? 0;
  return (
    <span class="rr-needs">
      {crates.map((crate, n) => (
        <Crate of={crate} kind={`${aboard(n) ? "" : "missing"} ${n < urgent ? "urgent" : ""}`} />
      ))}
    </span>
  );
}

const spoken = (view: View, city: string) =>
  [
    view.needs[city] && t("rapid-response-needs", { city, crates: cratesFor(view, city).join(" ") }),
    t("rapid-response-fly-to", { city }),
  ]
    .filter(Boolean)
    .join(" ");

export function Ring({ hands }: { hands: Hands }) {
  const { view } = hands;
  const choices = hands.options.map((option) => option.thing);
  return view.ring.map((city, n) => {
    const reached = hands.guide?.cities[city].moves?.at(-1)?.split(" ")[2] === city || choices.includes(city);
    const kinds = [view.needs[city] && "in-need", city === view.plane && "under-plane", reached && "lit"];
    return (
      <button
        type="button"
        key={city}
        class={`rr-city ${kinds.filter(Boolean).join(" ")}`}
        style={{ "--wide": WIDE[n], "--tall": TALL[n] }}
        data-city={city}
        tabindex={-1}
        aria-label={spoken(view, city)}
        aria-current={city === view.plane ? "location" : undefined}
        onClick={() => hands.flyTo(city)}
      >
        <span class="rr-city-name" data-short={name(city).replace(/\s/g, "").slice(0, 3)}>
          <span>{name(city)}</span>
        </span>
        {city === view.plane && (
          <span class={`rr-marker ${WIDE[n].startsWith("1 /") ? "below" : "above"}`}>
            <Sign of="plane" />
          </span>
        )}
        {view.needs[city] && <Needs view={view} city={city} />}
      </button>
    );
  });
}

export function CitiesInNeed({ hands }: { hands: Hands }) {
  const { view } = hands;
  const away = (city: string) => {
    const steps = Math.abs(view.ring.indexOf(city) - view.ring.indexOf(view.plane));
    return Math.min(steps, view.ring.length - steps);
  };
  return (
    <section class="rr-in-need" aria-label={t("rapid-response-in-need")}>
      <h2>
        {t("rapid-response-in-need")}
        <span>{t("rapid-response-to-come", { cards: view.city_cards })}</span>
      </h2>
      <div class="rr-cards">
        {view.cities
          .toSorted((one, other) => away(one) - away(other))
          .map((city) => (
            <button
              type="button"
              key={city}
              class={`rr-card ${view.ready.includes(city) ? "ready" : ""}`}
              aria-label={spoken(view, city)}
              onClick={() => hands.flyTo(city)}
            >
              <span>
                <strong>{name(city)}</strong>
                <small>{t("rapid-response-away", { cities: away(city) })}</small>
              </span>
              <Needs view={view} city={city} />
            </button>
          ))}
        {!view.cities.length && !hands.session.state.result && <p class="hint">{t("rapid-response-none-in-need")}</p>}
      </div>
      {view.crisis && (
        <button
          type="button"
          class="rr-crisis rr-explained"
          onClick={() => hands.session.openRules(String(view.crisis))}
        >
          <strong>{name(view.crisis)}</strong> {t("rapid-response-about-crisis", { crisis: view.crisis })}
        </button>
      )}
    </section>
  );
}
