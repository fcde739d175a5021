// What a route costs: actions, a card, and any harm that it does.

import { t } from "../../../app/words";
import type { Route } from "../../../net/generated/season0";
import type { Season0Controller } from "../controller";
import { Chip } from "../table/cards";
import { brokenSet } from "../teams";

export function Harms({ controller, route }: { controller: Season0Controller; route: Route }) {
  const left = brokenSet(controller, route.card);
  return (
    <>
      {left && <span class="warning">{t("season0-breaks-set", left)}</span>}
      {route.symptoms > 0 && <span class="warning">{t("season0-catches", { number: route.symptoms })}</span>}
    </>
  );
}

export const Price = ({ controller, route }: { controller: Season0Controller; route: Route }) => (
  <>
    <b>{t("season0-cost", { actions: route.moves.length, card: "false" })}</b>
    {route.card ? <Chip card={route.card} /> : t("no-card")}
    <Harms controller={controller} route={route} />
  </>
);
