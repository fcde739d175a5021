// The Emergency Events. All are red and amber.

import { Cross, DARK, Germ, GOLD, GREEN, Leaf, Line, PAPER, Person, RED, type Scenes, SKYLINE } from "./parts";

const SKY = "#4a1410";
const AMBER = "#ff9d42";
const RUST = "#8f3418";

export const EMERGENCIES: Scenes = {
  "cdc-planes-grounded": [
    SKY,
    <>
      <path d="M0 48h72v12H0z" fill={RUST} />
      <path d="M6 14h6l9 14h33c7 0 12 4 12 7s-4 5-10 5H20c-6 0-10-4-11-9z" fill={PAPER} />
      <path d="M28 34h16l-12 10h-7z" fill="#aebccb" />
      <Line d="M53 32h6M22 40v6M52 40v6" of={DARK} width={2.4} />
      <Line d="M38 6l14 14M52 6L38 20" of={AMBER} width={4} />
      <path d="M8 56l4-12 4 12zM58 56l4-12 4 12z" fill={GOLD} />
    </>,
  ],
  "containment-failure": [
    SKY,
    <>
      <path
        d="M14 14h28v8l-7 6 6 6-5 6 6 5v9H14z"
        fill="#bfe6f244"
        stroke={PAPER}
        stroke-width="2.2"
        stroke-linejoin="round"
      />
      <path d="M12 7h32v7H12z" fill="#aebccb" />
      <Germ x={25} y={40} size={0.3} fill={AMBER} />
      <Germ x={50} y={32} size={0.36} fill={AMBER} />
      <Germ x={63} y={16} size={0.25} fill={AMBER} />
      <Germ x={63} y={48} size={0.25} fill={AMBER} />
    </>,
  ],
  "disease-hot-spot": [
    SKY,
    <>
      <path
        d="M37 2c2 12 19 19 18 36-1 12-10 17-19 17s-19-6-19-17c0-8 4-12 7-16 1 4 2 6 4 7 0-10 3-20 9-27z"
        fill={AMBER}
      />
      <path d={SKYLINE} transform="translate(0 30) scale(1 .5)" fill={DARK} />
      <Germ x={37} y={37} size={0.42} fill={SKY} spots={AMBER} />
    </>,
  ],
  "disease-zones-expand": [
    SKY,
    <>
      <circle cx="36" cy="30" r="25" fill={RUST} />
      <circle cx="36" cy="30" r="16" fill="#c95f22" />
      <circle cx="36" cy="30" r="7" fill={GOLD} />
      <Line
        d="M48 22L65 9M57 8l8 1-2 8M24 22L7 9M15 8L7 9l2 8M48 38l17 13M57 52l8-1-2-8M24 38L7 51M15 52l-8-1 2-8"
        of={PAPER}
        width={2.6}
      />
    </>,
  ],
  "limited-options": [
    SKY,
    <>
      <Leaf x={31} y={31} turn={-8} fill={RUST} />
      <Leaf x={41} y={31} turn={8} fill={AMBER} />
      <path d="M14 6h4v48h-4zM54 6h4v48h-4zM1 26h6v-5l7 9-7 9v-5H1zM71 26h-6v-5l-7 9 7 9v-5h6z" fill={GOLD} />
    </>,
  ],
  "logistics-failure": [
    SKY,
    <>
      <path d="M0 44h26l4 6-5 10H0zM72 44H54l-3 7 4 9h17z" fill={RUST} />
      <g transform="rotate(22 32 34)">
        <path d="M6 16h28v22H6z" fill={PAPER} />
        <path d="M35 22h9l6 8v8H35z" fill={AMBER} />
        <Line d="M14 40v.1M42 40v.1" of={DARK} width={9} />
        <Cross x={20} y={27} fill={GREEN} />
      </g>
      <Line d="M60 9v13M60 29v.1" of={GOLD} width={4.5} />
    </>,
  ],
  "patient-zero": [
    SKY,
    <>
      <Person x={8} y={32} fill={RUST} />
      <Person x={64} y={32} fill={RUST} />
      <Person x={36} y={19} size={1.4} fill={AMBER} />
      <Line d="M36 7a20 23 0 1 0 .1 0M36 2v8M36 50v8M11 30h10M51 30h10" of={PAPER} width={2.4} />
    </>,
  ],
  "sanitation-breakdown": [
    SKY,
    <>
      <path d="M0 12h27l-3 5 4 3-3 6H0zM72 14H44l3 5-4 4 3 5h26z" fill="#aebccb" />
      <path d="M10 9h5v20h-5zM57 11h5v20h-5z" fill="#dfe6ee" />
      <path d="M26 19c12 0 14 14 14 28 12 0 24 2 24 6s-14 5-28 5-28-1-28-5 11-6 21-6c0-10 0-19-4-22z" fill="#a8861c" />
      <Germ x={17} y={41} size={0.24} fill={AMBER} />
      <Germ x={53} y={41} size={0.24} fill={AMBER} />
    </>,
  ],
  "time-runs-out": [
    SKY,
    <>
      <path
        d="M22 8h28c0 14-11 17-11 22s11 8 11 22H22c0-14 11-17 11-22S22 22 22 8z"
        fill="#fff2"
        stroke={PAPER}
        stroke-width="2"
      />
      <path d="M31 23h10l-5 6zM24 51c1-6 8-10 12-12 4 2 11 6 12 12z" fill={AMBER} />
      <Line d="M36 29v10" of={AMBER} width={1.2} />
      <Line d="M18 7h36M18 53h36" of={GOLD} width={4} />
      <Line d="M12 21q-5 9 0 18M60 21q5 9 0 18" of={RED} width={2.6} />
    </>,
  ],
  "widespread-panic": [
    SKY,
    [
      [13, 38, -16],
      [59, 38, 16],
      [36, 33, 0],
    ].map(([x, y, turn]) => (
      <g transform={`translate(${x} ${y}) rotate(${turn})`}>
        <Person x={0} y={0} size={1.3} fill={turn ? AMBER : PAPER} />
        <Line d="M-6 11l-5-9-1-6M6 11l5-9 1-6" of={turn ? AMBER : PAPER} width={3} />
        <Line d="M0-25v9M0-11v.1" of={GOLD} width={3.2} />
      </g>
    )),
  ],
};
