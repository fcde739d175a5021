// What a route costs.

import { name, t } from "../../../app/words";
import type { Route } from "../../../net/generated/classic";
import type { ClassicController } from "../controller";
import { brokenSet } from "../cures";
import { Badge } from "../pieces";
import { Chip } from "../table/cards";
import { suitOf } from "./geography";

type Priced = { controller: ClassicController; route: Route };

/** A warning, if losing the card takes it out of a set that is nearly a cure. */
export function SetWarning({
  controller,
  card,
  seat,
}: {
  controller: ClassicController;
  card: string | null;
  seat?: string;
}) {
  const left = brokenSet(controller, card, seat);
  if (!card || !left) return null;
  return (
    <span class="warning">
      {t("classic-breaks-set", left)}
      {left.colour !== suitOf(card) && ` (${name(left.colour)})`}
    </span>
  );
}

export const Passenger = ({ controller, route: { passenger } }: Priced) =>
  passenger && (
    <span class="passenger">
      <Badge of={controller.player(passenger).role} />
      {t("classic-with-passenger", { seat: passenger })}
    </span>
  );

export const Price = ({ controller, route }: Priced) => (
  <>
    <b>{t("classic-cost", { actions: route.moves.length })}</b>
    {route.card ? <Chip card={route.card} /> : t("no-card")}
    <Passenger controller={controller} route={route} />
    <SetWarning controller={controller} card={route.card} />
  </>
);
