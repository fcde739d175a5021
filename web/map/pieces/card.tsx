// A card as it looks in the hand, on a pile and when it is turned up. Its size follows the font size.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Children } from "../../app/types";
import { SPEEDS, speed } from "../../table/playback";

const FLIGHT = 330; // milliseconds

/** A game colours it with `--tint`, `--ink` and `--paper`. Its `sign` stays in sight when cards overlap. */
export function PlayingCard({
  kind,
  sign,
  title,
  foot,
  children,
}: {
  kind: string;
  sign?: Children;
  title: string;
  foot?: string;
  children: Children;
}) {
  return (
    <span class={`card ${kind}`} aria-hidden="true">
      <strong style={{ "--letters": Math.max(...title.split(" ").map((word) => word.length), title.length / 2) }}>
        {title}
      </strong>
      <span class="picture">{children}</span>
      <small>
        {sign}
        {foot}
      </small>
    </span>
  );
}

export const CardBack = ({ kind, children }: { kind: string; children?: Children }) => (
  <span class={`card back ${kind}`} aria-hidden="true">
    {children}
  </span>
);

/** Its children fly in from the pile of that name, if that is in sight. */
export function FromPile({ pile, children }: { pile: string; children: Children }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const from = document.querySelector(`[data-pile=${pile}]`)?.getBoundingClientRect();
    const to = ref.current?.getBoundingClientRect();
    if (!from?.width || !to || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(.4) rotateY(80deg)`;
    const timing = { duration: FLIGHT * SPEEDS[speed.peek()], easing: "ease-out" };
    ref.current?.animate({ transform: [start, "none"], transformOrigin: ["0 0", "0 0"] }, timing);
  }, []);
  return <div ref={ref}>{children}</div>;
}
