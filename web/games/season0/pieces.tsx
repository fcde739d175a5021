// The pieces and signs. No two differ by colour alone.

import { StandingPawn } from "../../map/pieces/pieces";
import { Icon } from "../../ui/icons";

/** Each side's shape, about 16 across. */
export const SHAPES: Record<string, string> = {
  allied: "M0-8A8 8 0 1 0 0 8 8 8 0 0 0 0-8Z",
  neutral: "M-7-7H7V7H-7Z",
  soviet: "M0-10.5 3.1-4 10-3.2 4.9 1.7 6.2 8.6 0 5.2-6.2 8.6-4.9 1.7-10-3.2-3.1-4Z",
};

const EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z";
const HAT = "M2 13h20M6 13l2-8 4 1.5L16 5l2 8M7 17h3.5M13.5 17H17";
const VAN = "M2 6h13l4 5 3 1v5H2zM6 17v2h3v-2M15 17v2h3v-2M13 6v5h6";

/** Line drawings on a 24 by 24 grid. */
export const PICTURES: Record<string, string> = {
  courier: "M3 6h18v13H3zM3 7l9 7 9-7",
  "travel-agent": "M3 12h14M12 6l6 6-6 6M21 5v14",
  recruiter: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM3 21c0-8 14-8 14 0M20 6v6M17 9h6",
  architect: "M3 12l9-8 9 8M6 10v10h12V10M12 20v-5",
  "art-dealer": "M3 5h18v14H3zM6 16l4-5 3 3 2-2 3 4",
  pilot: "M12 3v17M12 8l-9 7 9-2 9 2zM8 21l4-2 4 2",
  cryptographer: "M8 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 12h10M18 12v4M21 12v3",
  reporter: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  doctor: "M12 4v16M4 12h16",
  archivist: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  colonel: "M5 10l7-6 7 6M5 15l7-6 7 6M5 20l7-6 7 6",
  attache: "M3 8h18v12H3zM9 8V4h6v4M3 13h18",
  random: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .6-1.5 1.2-1.5 2.5M12 18.5v.1",
  "no-alias": "M6 6l12 12M18 6L6 18",
  neutralise: HAT,
  transfer: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  build: "M3 12l9-8 9 8M6 10v10h12V10",
  assemble: VAN,
  identify: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6",
  acquire: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  more: "M5 12v.1M12 12v.1M19 12v.1M12 5v.1M12 19v.1",
  event: "M13 2L5 14h6l-1 8 9-12h-6z",
  extraction: "M3 4h16M11 4v4M7 8h7a5 5 0 0 1 5 5v1H9L7 11H2V8M13 14v8M16 14v8M13 17h3M13 20h3",
  intercept: "M4 14v-2a8 8 0 0 1 16 0v2M4 14h3v6H4zM17 14h3v6h-3zM9 16l1.5-3 2 5 1.5-3h1",
  "front-company": "M3 9l2-5h14l2 5zM5 9v11h14V9M8 20v-7h4v7M14.5 13H17v3h-2.5zM9 4L8 9M15 4l1 5",
  disinformation: "M5 3h14v18H5zM8 7h8M8 17h5M9 10l6 4.5M15 10l-6 4.5",
  dragnet: "M3 4c2 20 16 20 18 0zM8 4c0 6 1 11 3 15M16 4c0 6-1 11-3 15M4 9h16M6 14h12",
  "dead-drop": "M3 8h18M3 12h18M5 8v13M19 8v13M9 16h6v4H9zM9 16l3 2 3-2M5 8V4h14v4",
  overtime: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2",
  "radio-silence": "M12 11v10M8 21h8M8.5 6.5a5 5 0 0 0 0 7M15.5 6.5a5 5 0 0 1 0 7M3 3l18 15",
  rendezvous: "M3 3l6 6M9 5v4H5M21 3l-6 6M15 5v4h4M3 21l6-6M9 19v-4H5M21 21l-6-6M15 19v-4h4",
  sting: "M6.5 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM17.5 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM6.5 12V9c0-6 11-6 11 0v3",
  waiver: "M5 3h10l4 4v14H5zM8.5 13l2.5 3 4.5-6",
  escalation: "M12 3.5L22 20.5H2zM12 10v5M12 17.7v.1",
  infection: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 3v5M12 16v5M3 12h5M16 12h5M6 6l3 3M15 15l3 3M18 6l-3 3M9 15l-3 3",
  symptom: "M10 4a2 2 0 0 1 4 0v10a4 4 0 1 1-4 0zM12 9v8",
  satellite: "M9 12l3-3 3 3-3 3zM3 7l4-4 4 4-4 4zM13 17l4-4 4 4-4 4zM3 15a6 6 0 0 0 6 6",
  restriction: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 6l12 12",
  token: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8v8M8 12h8",
  surveillance: EYE,
  burned: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-7 1 1 1 2 1 3 2-2 2-5 2-8z",
  discard: "M6 3h12v18H6zM9 12h6",
  liability: "M12 4v10M12 19v.1",
  blank: "M12 12v.1",
};

export const Picture = ({ of }: { of: string }) => <Icon of={PICTURES[of] ?? PICTURES.event} />;

export const Shape = ({ side }: { side: string }) => (
  <svg class={`s0-shape s0-${side}`} viewBox="-11 -11 22 22" aria-hidden="true">
    <path d={SHAPES[side]} />
  </svg>
);

const Emblem = ({ of, scale }: { of: string; scale: number }) => (
  <path class="s0-emblem" d={PICTURES[of] ?? PICTURES["no-alias"]} transform={`scale(${scale}) translate(-12 -12)`} />
);

export const Pawn = ({ occupation, seat }: { occupation: string; seat: string }) => (
  <StandingPawn kind={`s0-${seat}`}>
    <Emblem of={occupation} scale={0.7} />
  </StandingPawn>
);

export function Badge({ of, seat = "" }: { of: string; seat?: string }) {
  return (
    <svg class={`badge s0-badge s0-${seat}`} viewBox="-11 -11 22 22" aria-hidden="true">
      <circle r="10" />
      <Emblem of={of} scale={0.56} />
    </svg>
  );
}

/** A figure in a hat and a coat, 13 wide and 25 high, with its feet at the origin. */
export const Agent = () => (
  <g class="s0-agent">
    <path d="M-3-20.5-2.6-24.6 0-23.8 2.6-24.6 3-20.5H5.8V-19.2H3V-16L6.2-14.4 6.6-6.6H4.6L5.2-2.8H2.8V0H.6V-2.8H-.6V0H-2.8V-2.8H-5.2L-4.6-6.6H-6.6L-6.2-14.4-3-16V-19.2H-5.8V-20.5Z" />
    <path class="face" d="M-2.3-19.1H2.3V-17L0-12.6-2.3-17Z" />
    <path class="band" d="M-2.9-21.9H2.9V-20.6H-2.9ZM-4.2-9.4H4.2V-7.8H-4.2Z" />
  </g>
);

/** It stands around its city's sign. */
export const Safehouse = () => (
  <g class="s0-safehouse">
    <path d="M-12.5-5H12.5V11H-12.5Z" />
    <path class="roof" d="M-16-4.5 0-17 16-4.5Z" />
  </g>
);

/** The sights on an objective's city. `kind` is the objective's, or `maybe`. */
export const Target = ({ kind, radius }: { kind: string; radius: number }) => (
  <g class={`s0-target ${kind}`}>
    <circle r={radius} />
    {kind !== "maybe" &&
      [0, 90, 180, 270].map((angle) => <path d={`M${radius - 4} 0h9`} transform={`rotate(${angle + 45})`} />)}
  </g>
);

/** A team that is not active lies askew, and is hollow. */
export function Van({ side, active }: { side: string; active: boolean }) {
  return (
    <g class={`s0-van s0-${side} ${active ? "" : "idle"}`}>
      <path d="M-12-7H5L9-1L12 0V6H-12Z" />
      <path class="window" d="M3-5.4H4.2L7.1-1H3Z" />
      <circle cx="-6.5" cy="6.5" r="2.4" />
      <circle cx="6.5" cy="6.5" r="2.4" />
      <path class="emblem" d={SHAPES[side]} transform="translate(-3 -.8) scale(.46)" />
    </g>
  );
}

export function TeamBadge({ side, active = true }: { side: string; active?: boolean }) {
  return (
    <svg class="badge s0-team-badge" viewBox="-15 -15 30 30" aria-hidden="true">
      <circle r="15" />
      <Van side={side} active={active} />
    </svg>
  );
}

/** The small signs under a city's name, each about 11 across. */
export const SIGNS: Record<string, string> = {
  watched: "M-5.5 0Q0-6 5.5 0Q0 6-5.5 0ZM0-1.8A1.8 1.8 0 1 0 0 1.8 1.8 1.8 0 0 0 0-1.8Z",
  incidents: "M0-6 6 5H-6ZM-.8-2V1.5H.8V-2ZM-.8 2.4V4H.8V2.4Z",
  outbreaks: "M0-6 1.6-2.8 5.2-3 3.2 0 5.2 3 1.6 2.8 0 6-1.6 2.8-5.2 3-3.2 0-5.2-3-1.6-2.8Z",
  exposed: "M0-5A5 5 0 1 0 0 5 5 5 0 0 0 0-5ZM0-3.3A3.3 3.3 0 0 0 0 3.3Z",
  contaminated: "M0-6C2-2 4.5 0 4.5 2A4.5 4 0 0 1-4.5 2C-4.5 0-2-2 0-6Z",
  centre: "M-5-5A7 7 0 0 0 5 3ZM-2 2-4 6H3L1 3Z",
  bugs: "M0-4A3 4 0 1 0 0 4 3 4 0 0 0 0-4ZM-6-4-5-5 6 4 5 5ZM6-4 5-5-6 4-5 5ZM-6-.6H6V.6H-6Z",
};

export const Sign = ({ of }: { of: string }) => (
  <svg class="s0-key" viewBox="-8 -8 16 16" aria-hidden="true">
    <circle r="8" />
    <path class={`s0-sign ${of}`} d={SIGNS[of]} />
  </svg>
);
