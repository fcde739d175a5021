// The pieces. Each disease and each role has a shape as well as a colour. All are drawn around the origin.

import { Cube, StandingPawn } from "../../map/pieces/pieces";
import { EMBLEMS, EVENT_ICONS } from "./pictures/signs";

export const SHAPES: Record<string, string> = {
  blue: "M0-9a9 9 0 1 0 0 18A9 9 0 0 0 0-9z",
  yellow: "M0-10.5L10.5 8h-21z",
  black: "M-8-8H8V8H-8z",
  red: "M0-10.5L10.5 0 0 10.5-10.5 0z",
  purple: "M0-10.5L10.3-3 6.4 9.2H-6.4L-10.3-3z",
  emergency: "M-3.6-10.5h7.2L2.2 3h-4.4zM0 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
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
  quarantine: "M12 2.5l8.2 4.75v9.5L12 21.5l-8.2-4.75v-9.5zM8 12h8",
  impose: "M12 6l5.2 3v6L12 18l-5.2-3V9zM12 1.5V6M12 18v4.5M2 12h4.8M17.2 12H22",
  recover: "M4 14v6h16v-6M12 16V4M7.5 8.5L12 4l4.5 4.5",
  collect: "M13 4h8v12h-8zM13 10H3M7 6l-4 4 4 4",
  relay: "M3 8h8v12H3zM11 14c5 0 8-3 8-9M15.5 8L19 4.5 22 8",
  send: "M7 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM3 20l2.5-10h3L11 20zM14 13h8M18.5 9.5L22 13l-3.5 3.5",
  sample: "M8 3h8M9.5 3v15.5a2.5 2.5 0 0 0 5 0V3M9.5 12h5",
  suppress: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 3v4M12 17v4M3 12h4M17 12h4M4 20L20 4",
  dispense: "M5 13l8-8a4.2 4.2 0 0 1 6 6l-8 8a4.2 4.2 0 0 1-6-6zM9 9l6 6",
  draw: "M6 3h12v18H6zM12 8.5v7M8.5 12h7",
  exchange: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  reassign: "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c0-8 13-8 13 0M16 8h6M19 5l3 3-3 3",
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

const HEXAGON = "M0-10l8.7 5V5L0 10l-8.7-5V-5z";

/** A quarantine marker, on its fresh side (2) or its worn one (1). */
export const Marker = ({ strength }: { strength?: number }) => (
  <g class={`marker ${strength === 1 ? "worn" : ""}`}>
    <path d={HEXAGON} />
    {strength ? <text y="4.6">{strength}</text> : <path class="bar" d="M-4.5 0h9" />}
  </g>
);

/** The same, in a line of text. */
export const MarkerSign = ({ strength }: { strength?: number }) => (
  <svg class="marker-sign" viewBox="-11 -11 22 22" aria-hidden="true">
    <Marker strength={strength} />
  </svg>
);

/** The fence around a city in quarantine. It is broken once the marker is worn. */
export const Cordon = ({ strength }: { strength: number }) => (
  <path class={`cordon ${strength === 1 ? "worn" : ""}`} d={HEXAGON} transform="translate(0 -14) scale(2.6)" />
);

export const PatientZero = () => (
  <g class="token emergency">
    <circle r="8.5" />
    <path d="M0-5.4a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 0 0 0-5.2zM-4.6 5.4c0-6.4 9.2-6.4 9.2 0z" />
  </g>
);

/** On a city that no pawn can leave. */
export const Padlock = () => (
  <g class="token epidemic">
    <circle r="7.5" />
    <path
      d="M-3.8-1h1v-1.6a2.8 2.8 0 0 1 5.6 0V-1h1v5.4h-7.6zM-1.4-1h2.8v-1.6a1.4 1.4 0 0 0-2.8 0z"
      fill-rule="evenodd"
    />
  </g>
);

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
