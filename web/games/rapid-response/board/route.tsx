// The flight path. The ring of cities is unrolled into a line that slides under the plane, so left is always left.

import { useMemo, useRef } from "preact/hooks";
import { name, t } from "../../../app/words";
import type { RapidResponseController } from "../controller";
import { Sign } from "../pieces";
import { Needs, spoken } from "./cities";
import { needsOf, offsetOf } from "./needs";

/** How far the plane flew last, to the right. */
function useLastFlight(ring: string[], plane: string) {
  const from = useRef(plane);
  return useMemo(() => {
    const flown = offsetOf({ ring, plane: from.current }, plane);
    from.current = plane;
    return flown;
  }, [plane]);
}

export function Route({ controller }: { controller: RapidResponseController }) {
  const { view } = controller;
  const needs = needsOf(view);
  const choices = controller.options.map((option) => option.thing);
  const flown = useLastFlight(view.ring, view.plane);
  return (
    <div class="rr-route" role="group" aria-label={t("rapid-response-route")} data-repeats>
      <div key={view.plane} class="rr-stops" style={{ "--flown": flown }}>
        {view.ring.map((city, n) => {
          const offset = offsetOf(view, city);
          const reached = controller.guide?.cities[city].stops?.at(-1) === city || choices.includes(city);
          const kinds = [n % 2 ? "below" : "above", needs[city] && "in-need", reached && "lit"];
          return (
            <button
              type="button"
              class={`rr-stop ${kinds.filter(Boolean).join(" ")}`}
              style={{ "--offset": offset, "--letters": name(city).length }}
              data-city={city}
              data-away={Math.abs(offset)}
              tabindex={-1}
              aria-label={spoken(city, needs[city])}
              aria-current={offset ? undefined : "location"}
              onClick={() => controller.flyTo(city)}
            >
              <span class="rr-stop-label">
                {name(city)}
                {needs[city] && <Needs needs={needs[city]} />}
              </span>
            </button>
          );
        })}
      </div>
      <span class={`rr-marker ${flown < 0 ? "left" : ""}`}>
        <Sign of="plane" />
      </span>
    </div>
  );
}
