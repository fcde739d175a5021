// A note beside the city that is pointed at: the way there, and what it costs.

import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Children } from "../app/types";
import { name, t } from "../app/words";
import type { Wire } from "../net/wire";
import type { MapController, Route } from "./controller";

const MOST_ROUTES = 3;

/** A city's own label says the same to a screen reader. */
function CityTip({ city, children }: { city: string; children: Children }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const tip = ref.current as HTMLElement;
    const anchor = tip.parentElement?.querySelector(`[data-city=${city}] .reach-of`);
    if (!anchor) return;
    const middleware = [offset(4), flip({ padding: 6 }), shift({ padding: 6 })];
    computePosition(anchor, tip, { placement: "bottom", middleware }).then(({ x, y }) => {
      tip.style.translate = `${x}px ${y}px`;
    });
  });
  return (
    <div ref={ref} class="city-tip" aria-hidden="true">
      {children}
    </div>
  );
}

/** `price` is a line for a route, `outlook` says what is in store for a city, and `facts` what its other marks mean. */
export function RouteTip<G extends Wire, Kind extends string, Way extends Route>({
  controller,
  price,
  outlook,
  facts,
}: {
  controller: MapController<G, Kind, Way>;
  price: (route: Way) => Children;
  outlook: (city: string) => string;
  facts?: (city: string) => string[];
}) {
  const city = controller.pointedAt.value;
  if (!city || controller.dialog.value || controller.picking) return null;
  const routes = controller.routes[city] ?? [];
  const tooFar =
    !routes.length && Object.keys(controller.routes).length > 0 && controller.whereIs(controller.piece) !== city;
  const [coming, pile, holder] = [outlook(city), controller.whereaboutsOf(city), controller.holderOf(city)];
  const notes = [
    facts?.(city).join(" · "),
    pile && t("card-whereabouts", { pile }),
    holder && t("card-holder", { seat: holder.seat }),
  ].filter(Boolean);
  if (!routes.length && !tooFar && !coming && !notes.length) return null;
  return (
    <CityTip city={city}>
      <strong>{name(city)}</strong>
      {routes.slice(0, MOST_ROUTES).map((route) => (
        <p>{price(route)}</p>
      ))}
      {tooFar && <p>{t("too-far")}</p>}
      {coming && <p class="warning">{coming}</p>}
      {notes.map((note) => (
        <small>{note}</small>
      ))}
    </CityTip>
  );
}
