// A card as it looks in the hand, on a pile and when it is turned up. Its size follows the font size.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Children } from "../../app/types";
import { SPEEDS, speed } from "../../table/playback";
import type { Atlas } from "../atlas";
import { Land } from "../world";

const LONG_NAME = 8; // letters in a line; a hand leaves more of such a card uncovered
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
  const letters = Math.max(...title.split(" ").map((word) => word.length), title.length / 1.7);
  return (
    <span class={`card ${kind} ${letters > LONG_NAME ? "long-name" : ""}`} aria-hidden="true">
      <strong style={{ "--letters": letters }}>{title}</strong>
      <span class="picture">{children}</span>
      <small>
        {sign}
        {foot}
      </small>
    </span>
  );
}

/** The picture of a city's card: its part of the map, with a `sign` about 20 across. */
export function Locality({ atlas, at: { x, y }, sign }: { atlas: Atlas; at: { x: number; y: number }; sign: string }) {
  return (
    <svg viewBox={`${x - 70} ${y - 60} 140 120`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Land atlas={atlas} />
      <rect class="wash" x={x - 70} y={y - 60} width="140" height="120" />
      <circle class="place" cx={x} cy={y} r="26" />
      <path d={sign} transform={`translate(${x} ${y}) scale(1.5)`} />
    </svg>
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

/** The discards of that pile, being shuffled. `back` is the back of one. */
export const Shuffling = ({ pile, back }: { pile: string; back: Children }) => (
  <FromPile pile={pile}>
    <div class="shuffling">{[back, back, back]}</div>
  </FromPile>
);
