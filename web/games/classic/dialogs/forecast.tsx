// Putting Forecast's cards in order. Everyone sees the cards; whoever played it can move them.

import { name, t } from "../../../app/words";
import { CardOrder } from "../../../ui/card-order";
import { Button } from "../../../ui/controls";
import { Chip, CubesIn } from "../table/cards";
import type { DialogProps } from "./moves";
import { TableDialog } from "./moves";

export function ForecastDialog({ controller }: DialogProps) {
  const { view, session } = controller;
  const seat = view.forecasting ?? "";
  const mine = session.isMine(seat);
  const order = controller.order.value ?? view.forecast ?? [];
  const setOrder = (cities: string[]) => (controller.order.value = cities);
  const soon = view.step === "infect" ? view.infections_left : view.rate;
  return (
    <TableDialog controller={controller} topic="forecast" title={t("name-forecast")} kind="aside">
      <p>{mine ? t("classic-forecast-hint", { soon }) : t("classic-forecasting", { seat })}</p>
      <CardOrder
        order={order}
        soon={soon}
        nameOf={name}
        row={(city: string) => (
          <>
            <Chip card={city} />
            <CubesIn view={view} city={city} />
          </>
        )}
        onChange={mine ? setOrder : undefined}
      />
      {mine && (
        <Button kind="primary" onClick={() => controller.play(`${seat} order ${order.join(" ")}`)}>
          {t("put-back")}
        </Button>
      )}
    </TableDialog>
  );
}
