// The cards of the cities in need, and what is still to make for them.

import { name, t } from "../../../app/words";
import { Icon } from "../../../ui/icons";
import type { RapidResponseController } from "../controller";
import { Crate, Sign } from "../pieces";
import { isCovered, type Need, nearestFirst, needsOf, offsetOf, stillToMake } from "./needs";

/** Those that the hold cannot cover are hollow. */
export function Needs({ needs }: { needs: Need[] }) {
  return (
    <span class="rr-needs">
      {needs.map(({ crate, aboard, urgent }) => (
        <Crate of={crate} kind={`${aboard ? "" : "missing"} ${urgent ? "urgent" : ""}`} />
      ))}
    </span>
  );
}

export function spoken(city: string, needs: Need[] = []) {
  const crates = (some: Need[]) => some.map((need) => need.crate).join(" ");
  const lacking = needs.filter((need) => !need.aboard);
  return [
    needs.length && t("rapid-response-needs", { city, crates: crates(needs) }),
    lacking.length && t("rapid-response-lacks", { crates: crates(lacking) }),
    t("rapid-response-fly-to", { city }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function ToMake({ crate, number }: { crate: string; number: number }) {
  return (
    <span class="rr-to-make" role="img" aria-label={t("rapid-response-make", { crate, number })}>
      <Crate of={crate} kind="missing" />×{number}
    </span>
  );
}

function CityCard({ controller, city, needs }: { controller: RapidResponseController; city: string; needs: Need[] }) {
  const offset = offsetOf(controller.view, city);
  return (
    <button
      type="button"
      class={`rr-card ${isCovered(needs) ? "covered" : ""}`}
      aria-label={`${spoken(city, needs)}, ${t("rapid-response-away", { cities: Math.abs(offset) })}`}
      onClick={() => controller.flyTo(city)}
    >
      <strong>{name(city)}</strong>
      <span class={`rr-heading ${offset < 0 ? "left" : offset ? "right" : "here"}`}>
        <Sign of="plane" />
        {Math.abs(offset) || t("rapid-response-away", { cities: 0 })}
        {offset !== 0 && controller.view.crisis === "extreme-winds" && " ×2"}
      </span>
      <Needs needs={needs} />
      <b class="rr-count">
        {isCovered(needs) ? <Icon of="check" /> : `${needs.filter((need) => need.aboard).length}/${needs.length}`}
      </b>
    </button>
  );
}

export function CitiesInNeed({ controller }: { controller: RapidResponseController }) {
  const { view, session } = controller;
  const needs = needsOf(view);
  const toMake = stillToMake(view);
  const crates = Object.keys(view.rooms).filter((room) => toMake[room]);
  return (
    <section class="rr-in-need" aria-label={t("rapid-response-in-need")}>
      <h2>
        {t("rapid-response-in-need")}
        <span>{t("rapid-response-to-come", { cards: view.city_cards })}</span>
      </h2>
      <div class="rr-cards">
        {nearestFirst(view).map((city) => (
          <CityCard key={city} controller={controller} city={city} needs={needs[city]} />
        ))}
        {!view.cities.length && !session.state.result && <p class="hint">{t("rapid-response-none-in-need")}</p>}
      </div>
      {crates.length > 0 && (
        <div class="rr-still-to-make">
          <h2>{t("rapid-response-to-make")}</h2>
          {crates.map((crate) => (
            <ToMake crate={crate} number={toMake[crate]} />
          ))}
        </div>
      )}
      {view.crisis && (
        <p class="rr-crisis">
          <Icon of="warning" />
          <span>
            <strong>{name(view.crisis)}:</strong> {t("rapid-response-about-crisis", { crisis: view.crisis })}
          </span>
        </p>
      )}
    </section>
  );
}
