// Putting Forecast's cards in order. Everyone sees the cards; whoever played it can move them.

import { CardOrder } from "../../../ui/card-order";
import { Button } from "../../../ui/controls";
import { name, t } from "../../../app/words";
import { Chip, CubesIn } from "./cards";
import { Sheet } from "./move-sheets";
import type { SheetProps } from "./move-sheets";

export function ForecastSheet({ choices }: SheetProps) {
  const { view, session } = choices;
  const seat = view.forecasting ?? "";
  const mine = session.isMine(seat);
  const order = choices.order.value ?? view.forecast ?? [];
  const setOrder = (cities: string[]) => (choices.order.value = cities);
  const soon = view.step === "infect" ? view.infections_left : view.rate;
  return (
    <Sheet choices={choices} topic="forecast" title={t("name-forecast")} kind="aside">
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
        <Button kind="primary" onClick={() => choices.play(`${seat} order ${order.join(" ")}`)}>
          {t("put-back")}
        </Button>
      )}
    </Sheet>
  );
}
