// Putting the cards of Forecast or Resource Planning in order. Everyone sees them; whoever played it can move them.

import { name, t } from "../../../app/words";
import { CardOrder } from "../../../ui/card-order";
import { Button } from "../../../ui/controls";
import { cardsPerDraw } from "../hands";
import { Chip, CubesIn } from "../table/cards";
import { type DialogProps, TableDialog } from "./table-dialog";

// Two cards can be alike, so each in the list has a number.
const numbered = (cards: string[]) => cards.map((card, n) => `${card} ${n}`);
const cardOf = (entry: string) => entry.split(" ")[0];

export function OrderDialog({ controller }: DialogProps) {
  const { view, session } = controller;
  const event = view.forecasting ? "forecast" : "resource-planning";
  const seat = view.forecasting ?? view.choice?.seat ?? "";
  const mine = session.isMine(seat);
  const order = controller.order.value ?? numbered(view.forecast ?? view.next_cards ?? []);
  const infections = view.step === "infect" ? view.infections_left : view.rate;
  const soon = view.forecasting ? infections : cardsPerDraw(view);
  const others = view.forecasting ? t("classic-forecasting", { seat }) : t("classic-choosing", { seat });
  return (
    <TableDialog controller={controller} topic={event} title={name(event)} kind="aside">
      <p>{mine ? t(`classic-${event}-hint`, { soon }) : others}</p>
      <CardOrder
        order={order}
        soon={soon}
        nameOf={(entry) => name(cardOf(entry))}
        row={(entry) => (
          <>
            <Chip card={cardOf(entry)} />
            {view.forecasting && <CubesIn view={view} city={cardOf(entry)} />}
          </>
        )}
        onChange={mine ? (entries) => (controller.order.value = entries) : undefined}
      />
      {mine && (
        <Button kind="primary" onClick={() => controller.play(`${seat} order ${order.map(cardOf).join(" ")}`)}>
          {t("put-back")}
        </Button>
      )}
    </TableDialog>
  );
}
