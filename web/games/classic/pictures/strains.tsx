// The Virulent Strain's epidemics. All have the epidemic card's green.

import { Block, DARK, Germ, Line, PAPER, Person, RED, type Scenes } from "./parts";

const SKY = "#1b2706";
const LIME = "#c6f04a";
const MOSS = "#5f7d10";

const BONDS = [
  [14, 16],
  [12, 44],
  [36, 7],
  [58, 15],
  [61, 43],
  [37, 53],
];

export const STRAINS: Scenes = {
  "chronic-effect": [
    SKY,
    <>
      <rect x="10" y="9" width="52" height="45" rx="3" fill={PAPER} />
      <path d="M10 9h52v10H10z" fill={MOSS} />
      <Line d="M22 5v8M50 5v8" of={LIME} width={3} />
      {[28, 45].flatMap((y) => [20, 36, 52].map((x) => <Germ x={x} y={y} size={0.27} fill={MOSS} />))}
    </>,
  ],
  "complex-molecular-structure": [
    SKY,
    <>
      <Line d="M14 16L36 7l22 8 3 28-24 10-25-9zM14 16l47 27M58 15L12 44M36 7l1 46" of={MOSS} width={2.4} />
      {BONDS.map(([x, y], n) => (
        <circle cx={x} cy={y} r={n % 2 ? 6 : 4.5} fill={n % 2 ? LIME : PAPER} />
      ))}
      <Germ x={36} y={30} size={0.5} fill={LIME} />
    </>,
  ],
  "government-interference": [
    SKY,
    <>
      <path
        d="M10 20L36 5l26 15zM14 23h6v26h-6zM27 23h6v26h-6zM39 23h6v26h-6zM52 23h6v26h-6zM9 50h54v5H9z"
        fill={MOSS}
      />
      <Line d="M0 24l72 24M0 48l72-24" of={RED} width={4} />
      <Line d="M30 33v-5a6 6 0 0 1 12 0v5" of={PAPER} width={3} />
      <rect x="25" y="32" width="22" height="17" rx="3" fill={LIME} />
      <Line d="M36 38v5" of={DARK} width={3} />
    </>,
  ],
  "hidden-pocket": [
    "#3d5a54",
    <>
      <path d="M0 20h72v40H0z" fill="#3a2a14" />
      <path d="M0 18h72v4H0zM8 18V10l6-5 6 5v8zM50 18v-7l5-4 5 4v7z" fill="#8fb56a" />
      <path d="M13 43c0-14 14-15 24-15s23 3 22 15-14 14-24 14-22-3-22-14z" fill="#0c1102" />
      <Line d="M38 28l-3-4 3-4" of={LIME} width={1.6} />
      <Germ x={30} y={42} size={0.45} fill={LIME} />
      <Germ x={49} y={44} size={0.26} fill={LIME} />
    </>,
  ],
  "highly-contagious": [
    SKY,
    <>
      <path d="M22 27L72 0v58z" fill="#c6f04a33" />
      <Person x={14} y={24} size={1.9} turn={8} fill={PAPER} />
      <Germ x={34} y={27} size={0.2} fill={LIME} />
      <Germ x={47} y={20} size={0.26} fill={LIME} />
      <Germ x={47} y={36} size={0.26} fill={LIME} />
      {[12, 29, 46].map((y) => (
        <Germ x={63} y={y} size={0.3} fill={LIME} />
      ))}
    </>,
  ],
  "rate-effect": [
    SKY,
    <>
      <Line d="M9 46a27 27 0 0 1 40-24" of={MOSS} width={8} />
      <Line d="M52 24a27 27 0 0 1 11 22" of={RED} width={8} />
      <Line d="M36 45l21-11" of={PAPER} width={3.4} />
      <Germ x={36} y={45} size={0.42} fill={LIME} />
      <Line d="M24 9q14-5 28 2M48 5l5 6-7 2" of={LIME} />
    </>,
  ],
  "resistant-to-treatment": [
    SKY,
    <>
      <path d="M46 5l21 7v17c0 14-10 23-21 27C35 52 25 43 25 29V12z" fill={MOSS} stroke={PAPER} stroke-width="2.4" />
      <Germ x={46} y={29} size={0.6} fill={LIME} />
      <Line d="M7 22l9-6M7 44l9 5" of={PAPER} width={7} />
      <Line d="M7 22l3-2M7 44l3 1.7" of={RED} width={7} />
      <Line d="M21 30l-5-2M21 35l-6 1" of={LIME} width={1.6} />
    </>,
  ],
  "slippery-slope": [
    SKY,
    <>
      <path d="M0 18C24 22 40 50 72 56v4H0z" fill={MOSS} />
      <Line d="M0 18C24 22 40 50 72 56" of={PAPER} />
      <Germ x={48} y={29} size={0.62} turn={20} fill={LIME} />
      <Line d="M14 12l13 8M20 6l11 7M31 4l6 4" of={LIME} />
    </>,
  ],
  "unacceptable-loss": [
    SKY,
    <>
      {[11, 27.5, 44, 60.5].map((x, n) => (
        <Block x={x} y={11 + n * n * 2.6} turn={n * 17} size={1.1} fill={n < 2 ? LIME : MOSS} />
      ))}
      <Line d="M13 33l19 19M32 33L13 52" of={RED} width={5} />
      <ellipse cx="57" cy="53" rx="13" ry="4" fill="#000" stroke={MOSS} />
    </>,
  ],
  "uncounted-populations": [
    SKY,
    <>
      {[6, 21, 36, 51, 66].map((x) => (
        <Person x={x} y={17} fill="#3c500c" />
      ))}
      {[13, 28, 44, 59].map((x, n) => (
        <Person x={x} y={37} size={1.15} fill={n ? MOSS : PAPER} />
      ))}
      <Line d="M35 13c1-10 17-8 14 2-1 4-7 4-7 10M42 31v.1" of={LIME} width={4} />
    </>,
  ],
};
