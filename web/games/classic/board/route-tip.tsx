// What it takes to get to the city that is pointed at, and what is in store for it.

import { name, t } from "../../../app/words";
import { CityTip } from "../../../map/tip";
import type { ClassicController } from "../controller";
import { brokenSet } from "../cures";
import { Chip } from "../table/cards";
import { outlook } from "./city";

const MOST_ROUTES = 3;

/** A warning, if spending the card takes it out of a set that is nearly a cure. */
export function SetWarning({ controller, card }: { controller: ClassicController; card: string | null }) {
  const left = brokenSet(controller, card);
  return left && <span class="warning">{t("classic-breaks-set", left)}</span>;
}

export function RouteTip({ controller }: { controller: ClassicController }) {
  const city = controller.pointedAt.value;
  if (!city || controller.dialog.value || controller.picking) return null;
  const routes = controller.routes[city] ?? [];
  const tooFar =
    !routes.length && Object.keys(controller.routes).length > 0 && controller.whereIs(controller.piece) !== city;
  const coming = outlook(controller, city);
  if (!routes.length && !tooFar && !coming) return null;
  return (
    <CityTip city={city}>
      <strong>{name(city)}</strong>
      {routes.slice(0, MOST_ROUTES).map(({ moves, card }) => (
        <p>
          <b>{t("classic-cost", { actions: moves.length })}</b>
          {card ? <Chip card={card} /> : t("classic-no-card")}
          <SetWarning controller={controller} card={card} />
        </p>
      ))}
      {tooFar && <p>{t("classic-too-far")}</p>}
      {coming && <p class="warning">{coming}</p>}
    </CityTip>
  );
}
