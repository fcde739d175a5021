// Some cards in a list, to be put in order by dragging or with buttons.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Children } from "../app/types";
import { t } from "../app/words";
import { Button } from "./controls";

/** The first `soon` are marked as about to be turned. Without `onChange` it only shows the cards. */
export function CardOrder({
  order,
  soon,
  nameOf,
  row,
  onChange,
}: {
  order: string[];
  soon: number;
  nameOf: (card: string) => string;
  row: (card: string) => Children;
  onChange?: (order: string[]) => void;
}) {
  const [dragged, setDragged] = useState("");
  const pressed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => pressed.current?.focus(), [order]); // moving a row in the page drops its focus

  const moveTo = (card: string, place: number) =>
    onChange?.(order.filter((each) => each !== card).toSpliced(Math.max(0, place), 0, card));
  const nudge = (card: string, place: number) => (event: Event) => {
    pressed.current = event.currentTarget as HTMLElement;
    moveTo(card, place);
  };
  const dragOver = (place: number) => (event: DragEvent) => {
    event.preventDefault();
    if (dragged && order[place] !== dragged) moveTo(dragged, place);
  };
  return (
    <ol class={`card-order ${onChange ? "ordering" : ""}`} data-repeats>
      {order.map((card, place) => (
        <li
          key={card}
          class={onChange && place < soon ? "soon" : ""}
          draggable={Boolean(onChange)}
          onDragStart={() => setDragged(card)}
          onDragEnd={() => setDragged("")}
          onDragOver={dragOver(place)}
        >
          {row(card)}
          {onChange && (
            <>
              <Button
                kind="quiet"
                icon="up"
                label={t("card-sooner", { card: nameOf(card) })}
                onClick={nudge(card, place - 1)}
              />
              <Button
                kind="quiet"
                icon="down"
                label={t("card-later", { card: nameOf(card) })}
                onClick={nudge(card, place + 1)}
              />
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
