// A note beside the city that is pointed at: the way there, and what it costs.

import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Children } from "../app/types";

/** A city's own label says the same to a screen reader. */
export function CityTip({ city, children }: { city: string; children: Children }) {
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
