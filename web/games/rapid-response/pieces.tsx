// Dice, crates and pawns. Each supply and each role has a shape as well as a colour, drawn around the origin.

import { StandingPawn } from "../../map/pieces/pieces";
import { memo } from "../../ui/memo";

export const SYMBOLS: Record<string, string> = {
  plane: "M0-10l1.8 2v5L10 2v2.2L1.8 2v4l2.5 2v1.7L0 8.6l-4.3 1.1V8l2.5-2V2L-10 4.2V2l8.2-5v-5z",
  vaccine: "M5-10l5 5-1.5 1.5L7-5 5.5-3.5 7-2-2 7-5 6.6-8.7 10-10 8.7-6.6 5-7 2 2-7l1.5 1.5L5-7 3.5-8.5z",
  food: "M0-4C3-7 9-5.5 9 .5 9 6 4.5 11 0 8.8-4.5 11-9 6-9 .5-9-5.5-3-7 0-4zM0-5.5C0-9 2-10.5 5-10.5 5-7.5 3-5.5 0-5.5z",
  power: "M3-10.5L-7 2h5.5L-3 10.5 7-2.5H1.5z",
  "first-aid": "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z",
  water: "M0-10.5C3-6 7.2-1.5 7.2 3a7.2 7.2 0 0 1-14.4 0c0-4.5 4.2-9 7.2-13.5z",
  recycling:
    "M-8.5-2A8.7 8.7 0 0 1 5.5-6.5L8-9v8H0l3-3A5.2 5.2 0 0 0-4.8-2zM8.5 2A8.7 8.7 0 0 1-5.5 6.5L-8 9V1h8l-3 3A5.2 5.2 0 0 0 4.8 2z",
  "cargo-bay": "M-4.5-9.5h9v8.5h-9zM-9.7.5h9V9h-9zM.7.5h9V9h-9z",
  waste: "M-3-9.5h6v2h5.5V-5h-17v-2.5H-3zM-7-3.5H7L5.5 9.5h-11z",
  city: "M-10 9V-2h5v-7.5h7V1h2.5v-5H10V9z",
  lock: "M-8-2h2v-2.5a6 6 0 0 1 12 0V-2h2V10H-8zM-3-2h6v-2.5a3 3 0 0 0-6 0z",
  steps:
    "M-5.5-10c3.5 0 4 5.5 2.5 10h-5C-9.5-4.5-9-10-5.5-10zM-8 1.5h5c0 5-5 5-5 0zM5.5-5.5C9-5.5 9.5 0 8 4.5H3c-1.5-4.5-1-10 2.5-10zM3 6h5c0 5-5 5-5 0z",
  token: "M-7-9.5H7v3L1.8 0 7 6.5v3H-7v-3L-1.8 0-7-6.5z",
};

const EMBLEMS: Record<string, string> = {
  analyst: "M-6 5V0h3v5zM-1.5 5V-3h3v8zM3 5V-6h3V5z",
  technician: "M6.3-3.5A4 4 0 0 1 1.2 1.3L-3.8 6.3-6.3 3.8-1.3-1.2A4 4 0 0 1 3.5-6.3L1.2-3.8 3.8-1.2z",
  engineer: "M0-7l6 3.5v7L0 7l-6-3.5v-7zM0-2.6a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 0 0 0-5.2z",
  "flight-planner": "M0-7l5.5 13L0 3l-5.5 3z",
  director: "M-6.5-4.5L-3-.5 0-6 3-.5l3.5-4L5 5H-5z",
  recycler: "M6-6C7 2 3 7-3 4.5L-5 6.8-6.3 5.7-4.3 3.3C-7-3-2-6 6-6z",
  "supply-specialist": "M-6-5.5H6V-2H-6zM-5-.8H5V6H-5z",
  random: "M-5-1.3h2.6v2.6H-5zM-1.3-1.3h2.6v2.6h-2.6zM2.4-1.3H5v2.6H2.4z",
};

export const ROLES = Object.keys(EMBLEMS).filter((role) => role !== "random");

export const Sign = memo(({ of, kind = "" }: { of: string; kind?: string }) => (
  <svg class={`rr-sign rr-${of} ${kind}`} viewBox="-11 -11 22 22" aria-hidden="true">
    <path d={SYMBOLS[of]} />
  </svg>
));

/** One that is missing is drawn hollow. */
export const Crate = memo(({ of, kind = "" }: { of: string; kind?: string }) => (
  <span class={`rr-crate rr-${of} ${kind}`}>
    <Sign of={of} />
  </span>
));

export const Badge = memo(({ of }: { of: string }) => (
  <svg class={`badge rr-badge rr-${of}`} viewBox="-11 -11 22 22" aria-hidden="true">
    <circle r="10" />
    <path d={EMBLEMS[of]} transform="scale(.92)" />
  </svg>
));

export const Pawn = memo(({ of, onTurn }: { of: string; onTurn: boolean }) => (
  <svg class={`rr-pawn standing rr-${of} ${onTurn ? "on-turn" : ""}`} viewBox="-12 -41 24 46" aria-hidden="true">
    {onTurn && <ellipse class="beacon" cy="-1" rx="13" ry="5.5" />}
    <StandingPawn kind="">
      <path d={EMBLEMS[of]} />
    </StandingPawn>
    {onTurn && <path class="pointer" d="M-6-41H6L0-33z" />}
  </svg>
));

/** Its edge has its owner's colour. When it lies on the board, it has their badge too. */
export const Die = memo(({ face, owner, marked }: { face: string; owner: string; marked?: boolean }) => (
  <span class={`rr-die rr-${owner}`}>
    <Sign of={face} />
    {marked && <Badge of={owner} />}
  </span>
));

const FACES = ["plane", "vaccine", "food", "power", "first-aid", "water"];

/** It tumbles as it appears, shows two other faces in passing, and comes to rest on `face`. */
export const RollingDie = memo(({ face, owner }: { face: string; owner: string }) => (
  <span class={`rr-die rr-rolling rr-${owner}`}>
    <Sign of={face} />
    {[2, 3].map((ahead) => (
      <Sign of={FACES[(FACES.indexOf(face) + ahead) % FACES.length]} kind="passing" />
    ))}
  </span>
));

export function Parachute() {
  return (
    <svg class="rr-parachute" viewBox="-20 -22 40 46" aria-hidden="true">
      <path d="M-18-4L-5 12M-6-4l4 16M6-4L2 12M18-4L5 12" stroke="#c9d8e6" fill="none" />
      <path d="M-18-4a18 17 0 0 1 36 0q-6-4-12 0q-6-4-12 0q-6-4-12 0z" fill="#f4efe2" />
      <path d="M-6-4Q-7-16 0-21Q7-16 6-4q-6-4-12 0z" fill="#2fb99a" />
      <path d="M-6 11H6v12H-6zM-6 11L6 23M6 11L-6 23" fill="#d9a45b" stroke="#7a5222" />
    </svg>
  );
}
