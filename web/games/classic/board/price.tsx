// What a route costs.

import { t } from "../../../app/words";
import type { RouteData } from "../../../net/generated/classic";
import type { ClassicController } from "../controller";
import { brokenSet } from "../cures";
import { Chip } from "../table/cards";

/** A warning, if spending the card takes it out of a set that is nearly a cure. */
export function SetWarning({ controller, card }: { controller: ClassicController; card: string | null }) {
  const left = brokenSet(controller, card);
  return left && <span class="warning">{t("classic-breaks-set", left)}</span>;
}

export const Price = ({ controller, route }: { controller: ClassicController; route: RouteData }) => (
  <>
    <b>{t("classic-cost", { actions: route.moves.length })}</b>
    {route.card ? <Chip card={route.card} /> : t("no-card")}
    <SetWarning controller={controller} card={route.card} />
  </>
);
