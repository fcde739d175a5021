// The pieces that stand on a map. Each has its foot at the origin, and takes its colours from `--tint` or `--role`.

import type { Children } from "../../app/types";

/** Where one, two or three cubes lie in a pile, in the order in which they are drawn. */
// prettier-ignore
const PILES = [[], [[0, 0]], [[-7.6, 0], [7.6, 0]], [[-7.6, 0], [7.6, 0], [0, -12.6]]];

/** `sign` is a shape about 20 across, which tells its kind without colour. */
export function Cube({ kind, sign }: { kind: string; sign?: string }) {
  return (
    <g class={`cube ${kind}`}>
      <path class="left" d="M0 0L-7.4-4.2V-12.8L0-8.6z" />
      <path class="right" d="M0 0L7.4-4.2V-12.8L0-8.6z" />
      <path class="top" d="M0-8.6L-7.4-12.8L0-17L7.4-12.8z" />
      {sign && <path class="sign" d={sign} transform="translate(-3.7 -6.4) skewY(30) scale(.24)" />}
    </g>
  );
}

export function CubePile({ kind, sign, number }: { kind: string; sign?: string; number: number }) {
  return PILES[number].map(([x, y], n) => (
    <g key={n} transform={`translate(${x} ${y})`}>
      <Cube kind={kind} sign={sign} />
    </g>
  ));
}

/** It is 18 wide and 31 high. `children` are its emblem, about 14 across. */
export function StandingPawn({ kind, children }: { kind: string; children?: Children }) {
  return (
    <g class={`standing-pawn ${kind}`}>
      <ellipse class="shadow" cx="1.5" rx="10.5" ry="3.6" />
      <path
        class="body"
        d="M-3.4-19.6C-4-12-8.8-8-8.8-2.4A8.8 3.4 0 0 0 8.8-2.4C8.8-8 4-12 3.4-19.6A6.2 6.2 0 1 0-3.4-19.6z"
      />
      <path
        class="shade"
        d="M3.4-19.6C4-12 8.8-8 8.8-2.4A8.8 3.4 0 0 1 3 .8C6-6 1.5-12 1.2-19A6.5 6.5 0 0 0 3.6-29.8A6.2 6.2 0 0 1 3.4-19.6z"
      />
      <ellipse class="shine" cx="-2" cy="-26.6" rx="1.9" ry="2.3" />
      <g class="emblem" transform="translate(0 -5.8) scale(.58)">
        {children}
      </g>
    </g>
  );
}

/** Where the pawns of one city stand, beside it and each other: across, down and scale. */
// prettier-ignore
export const STANDS = [[[21, 5, 1.08]], [[32, 2, 0.92], [19, 7, 0.92]], [[25, -4, 0.8], [33, 6, 0.8], [18, 7, 0.8]], [[21, -5, 0.76], [34, -4, 0.76], [17, 7, 0.76], [30, 8, 0.76]], [[21, -6, 0.66], [32, -6, 0.66], [15, 7, 0.66], [25.5, 8, 0.66], [36, 7, 0.66]]];

/** It glides to wherever it is put. `moving` marks the piece that the map moves. */
export function Standing({
  x,
  y,
  scale,
  moving,
  children,
}: {
  x: number;
  y: number;
  scale: number;
  moving: boolean;
  children: Children;
}) {
  return (
    <g
      class={`standing ${moving ? "moving" : ""}`}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
      aria-hidden="true"
    >
      {moving && <ellipse class="beacon" cy="-1" rx="14" ry="6" />}
      {children}
      {moving && <path class="pointer" d="M-6-42H6L0-34z" />}
    </g>
  );
}

/** Soft light under a city. One `Glows` in the page defines each colour that is used. */
export const Glow = ({ of, radius }: { of: string; radius: number }) => (
  <circle class="glow" cy="-14" r={radius} fill={`url(#glow-${of})`} />
);

export const Glows = ({ colours }: { colours: Record<string, string> }) => (
  <defs>
    {Object.entries(colours).map(([id, colour]) => (
      <radialGradient id={`glow-${id}`}>
        <stop stop-color={colour} stop-opacity=".75" />
        <stop offset=".45" stop-color={colour} stop-opacity=".3" />
        <stop offset="1" stop-color={colour} stop-opacity="0" />
      </radialGradient>
    ))}
  </defs>
);

/** How many pieces a city has gained since the player last acted. */
export const Gained = ({ number, x, y }: { number: number; x: number; y: number }) => (
  <text class="gained" x={x} y={y}>
    +{number}
  </text>
);

/** The ring of a city that could overflow in this turn. It is faint if that would take a reshuffle first. */
export const AtRisk = ({ pressing }: { pressing: boolean }) => (
  <circle class={`at-risk ${pressing ? "pressing" : ""}`} cy="-18" r="29" />
);

/** A corner of the city's card, in the colour of the player who holds it. */
export const Held = ({ by }: { by: string }) => (
  <rect class={`held ${by}`} x="-14" y="-7" width="10" height="14" rx="1.6" />
);
