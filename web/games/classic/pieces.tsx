// The pieces. Each disease and each role has a shape as well as a colour. All are drawn around the origin.

import { Cube, StandingPawn } from "../../map/pieces/pieces";
import { EMBLEMS, EVENT_ICONS } from "./pictures/signs";

export const SHAPES: Record<string, string> = {
  blue: "M0-9a9 9 0 1 0 0 18A9 9 0 0 0 0-9z",
  yellow: "M0-10.5L10.5 8h-21z",
  black: "M-8-8H8V8H-8z",
  red: "M0-10.5L10.5 0 0 10.5-10.5 0z",
  event: "M0-10l2.9 6.4 6.9.7-5.2 4.7 1.5 6.9L0 5.2l-6.1 3.5 1.5-6.9-5.2-4.7 6.9-.7z",
  epidemic: "M0-11l2.6 5.6 5.8-2.4-1.9 5.9L11 1.5 5.5 3.7 6 9.7.8 6.6-3.5 10.5-4.3 4.6-10.2 4-6.3-.6-9.5-5.7-3.6-5.5z",
};

/** Line icons for the actions and events. */
export const PICTURES: Record<string, string> = {
  treat: "M9.5 3.5h5v6h6v5h-6v6h-5v-6h-6v-5h6z",
  build: "M12 3l9 7v11H3V10zM12 11v6M9 14h6",
  share: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  cure: "M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7 15h10",
  store: "M6 3h12v18l-6-4.5L6 21z",
  event: "M12 3l2.7 6 6.5.6-4.9 4.4 1.4 6.4L12 17l-5.7 3.4L7.7 14 2.8 9.6 9.3 9z",
  travel: "M12 2.5l1.7 2v5l7.8 4.7v2l-7.8-2.2v4l2.3 1.8v1.5L12 20.3l-4 1v-1.5l2.3-1.8v-4l-7.8 2.2v-2l7.8-4.7v-5z",
  ...EVENT_ICONS,
};

/** A suit's shape, in a line of text. */
export function Suit({ of }: { of: string }) {
  return (
    <svg class={`suit ${of}`} viewBox="-12 -12 24 24" aria-hidden="true">
      <path d={SHAPES[of]} />
    </svg>
  );
}

/** A city: always round, so that it is never taken for a cube. It is `hollow` while its infection card is discarded. */
export function Spot({ colour, hollow }: { colour: string; hollow?: boolean }) {
  return (
    <g class={`spot ${colour} ${hollow ? "hollow" : ""}`}>
      <circle r="6.6" />
      <path d={SHAPES[colour]} transform="scale(.34)" />
    </g>
  );
}

/** It stands to the left of its city. */
export function Station() {
  return (
    <g transform="translate(-25 7)">
      <g class="station">
        <path d="M-11-3V-14L-4.5-20.5L2-11V0z" fill="#fff" />
        <path d="M2 0V-11L11-15V-4z" fill="#aebccb" />
        <path d="M-4.5-20.5L4.5-24.5L11-15L2-11z" fill="#1d9d75" />
        <path
          d="M-5.7-13h2.4v2.7H-.6v2.4h-2.7v2.7h-2.4v-2.7h-2.7v-2.4h2.7z"
          fill="#1d9d75"
          style={{ stroke: "none" }}
        />
      </g>
    </g>
  );
}

/** Some cubes, in a line of text. */
export function Cubes({ colour, number = 1 }: { colour: string; number?: number }) {
  return (
    <svg class="cubes" viewBox={`-8 -17.5 ${16 * number} 18`} aria-hidden="true">
      {Array.from({ length: number }, (_, n) => (
        <g transform={`translate(${16 * n})`}>
          <Cube kind={colour} sign={SHAPES[colour]} />
        </g>
      ))}
    </svg>
  );
}

export const Pawn = ({ role }: { role: string }) => (
  <StandingPawn kind={role}>
    <path d={EMBLEMS[role]} />
  </StandingPawn>
);

/** A role's emblem, in a line of text. */
export function Badge({ of }: { of: string }) {
  return (
    <svg class={`badge emblem ${of}`} viewBox="-11 -11 22 22" aria-hidden="true">
      <circle r="10" />
      <path d={EMBLEMS[of]} transform="scale(.86)" />
    </svg>
  );
}

const FLASK = "M-3.5-15.5v8L-12 11.5c-.9 2 .3 4 2.5 4h19c2.2 0 3.4-2 2.5-4L3.5-7.5v-8";

/** It fills with the cards towards a cure, from 0 to 1. It is corked once cured, and starred once eradicated. */
export function Vial({ colour, status, level = 0 }: { colour: string; status: string; level?: number }) {
  const empty = status === "active" ? 100 - 74 * Math.min(1, level) : 0;
  return (
    <svg class={`vial ${colour} ${status}`} viewBox="-14 -19 28 36" aria-hidden="true">
      <path class="inside" d={FLASK} />
      <path class="liquid" d={FLASK} style={{ clipPath: `inset(${empty}% 0 0)` }} />
      <path class="glass" d={`M-5.5-15.5h11${FLASK}`} />
      {status !== "active" && <path class="cork" d="M-3.6-19h7.2l-.8 5.5h-5.6z" />}
      <path class="mark" d={SHAPES[colour]} transform="translate(0 10) scale(.3)" />
      {status === "eradicated" && <path class="star" d={SHAPES.event} transform="translate(9 -8) scale(.52)" />}
    </svg>
  );
}
