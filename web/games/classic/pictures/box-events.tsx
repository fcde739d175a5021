// The events of the expansions.

import {
  Block,
  Cross,
  DARK,
  Germ,
  GOLD,
  GREEN,
  Leaf,
  Line,
  PAPER,
  Person,
  Plane,
  RED,
  type Scenes,
  SKYLINE,
} from "./parts";

export const BOX_EVENTS: Scenes = {
  "borrowed-time": [
    "#2f6f9f",
    <>
      <circle cx="30" cy="33" r="21" fill={PAPER} stroke={DARK} stroke-width="3" />
      <path d="M30 33V15a18 18 0 0 1 18 18z" fill="#7ce8b5" />
      <Line d="M30 19v14h11M25 7h10M30 7v4" of={DARK} width={3} />
      <Line d="M60 8v14M53 15h14" of={GOLD} width={4.5} />
    </>,
  ],
  "commercial-travel-ban": [
    "#bfe0f5",
    <>
      <circle cx="36" cy="30" r="24" fill="#fff" stroke={RED} stroke-width="5" />
      <Plane x={36} y={30} turn={45} fill={DARK} />
      <Line d="M20 14l32 32" of={RED} width={4.5} />
    </>,
  ],
  "mobile-hospital": [
    "#8fcbe8",
    <>
      <path d="M0 46h72v14H0z" fill="#465466" />
      <path d="M13 15h33v8h10l9 11v12H13z" fill="#fff" />
      <path d="M49 26h6l6 8H49z" fill="#27405c" />
      <path d="M13 38h52v3H13zM49 19h5v4h-5z" fill={RED} />
      <Cross x={29} y={27} size={1.4} fill={GREEN} />
      <Line d="M24 47v.1M54 47v.1" of={DARK} width={12} />
      <Line d="M24 47v.1M54 47v.1M2 22h7M4 29h5M2 36h7" of={PAPER} width={3} />
    </>,
  ],
  "new-assignment": [
    "#6a4a9c",
    <>
      <Leaf x={16} y={33} turn={-8} size={1.1} fill="#566476">
        <Person x={0} y={-7} size={0.85} fill="#aebccb" />
      </Leaf>
      <Leaf x={56} y={27} turn={8} size={1.1} fill="#ee8a22">
        <Person x={0} y={-7} size={0.85} fill="#fff" />
      </Leaf>
      <Line d="M20 12q9-9 20-3M36 4l5 5-6 3M52 48q-9 9-20 3M36 56l-5-5 6-3" of={GOLD} width={2.6} />
    </>,
  ],
  "rapid-vaccine-deployment": [
    "#14707c",
    <g transform="translate(37 29) rotate(-38)">
      <Line d="M18 0h17M-16 0h-12M-28-6V6M-16-10v20" of={PAPER} width={2.6} />
      <rect x="-16" y="-7" width="34" height="14" rx="2" fill={PAPER} />
      <path d="M-6-5h22V5H-6z" fill="#3ecf9f" />
      <Line d="M-1-5v4M5-5v4M11-5v4" of={DARK} width={1.2} />
      <Line d="M-14-17H6M-8 17h22M-2-23H8M0 23h9" of={GOLD} />
    </g>,
  ],
  "re-examined-research": [
    "#8a5f36",
    <>
      <path d="M8 14l32-4 5 41-32 4z" fill="#cfc7b0" />
      <path d="M14 6h32v44H14z" fill={PAPER} />
      <Line d="M19 13h21M19 20h14M19 27h9M19 34h8M19 41h11" of="#8b8574" />
      <Line d="M53 41l12 12" of={DARK} width={6} />
      <circle cx="44" cy="31" r="13" fill="#bfe6f2" stroke={DARK} stroke-width="3" />
      <Line d="M38 31l4 5 8-10" of={GREEN} width={3.4} />
    </>,
  ],
  "remote-treatment": [
    "#a8d8f0",
    <>
      <path d="M0 60V50l14-8 16 10 22-9 20 8v9z" fill="#4d8f5d" />
      <Line d="M16 22l14 16M56 22L42 38M36 20v18" of={DARK} width={1.1} />
      <path d="M15 23C16-2 56-2 57 23q-7-5-14-1-7-5-14 0-7-4-14 1z" fill="#ee8a22" />
      <path d="M29 22c0-10 3-17 7-18 4 1 7 8 7 18q-7-5-14 0z" fill="#fff" />
      <path d="M27 37h18v16H27z" fill="#fff" stroke={DARK} stroke-width="1.2" />
      <Cross x={36} y={45} fill={GREEN} />
    </>,
  ],
  "special-orders": [
    "#3d4a2a",
    <g transform="rotate(-7 36 30)">
      <rect x="9" y="12" width="54" height="37" rx="2" fill="#e6cf9a" />
      <Line d="M10 13l26 20 26-20M10 48l19-20M62 48L43 28" of="#a2854a" width={1.5} />
      <circle cx="36" cy="33" r="9" fill="#b3262c" />
      <Line d="M32 32l4-4 4 4M32 37l4-4 4 4" of={GOLD} />
    </g>,
  ],
  "improved-sanitation": [
    "#d5f0f5",
    <>
      <path d="M0 15h30q15 0 15 14v2H34v-2q0-3-4-3H0zM17 9h6v7h-6zM11 5h18v5H11z" fill="#566476" />
      <path d="M39.5 34c5 8 8 11 8 15a8 8 0 0 1-16 0c0-4 3-7 8-15z" fill="#2f86e0" />
      <path
        d="M59 14a7 7 0 1 0 .1 0zM58 38a4 4 0 1 0 .1 0zM17 38a6 6 0 1 0 .1 0zM51 6a3 3 0 1 0 .1 0z"
        fill="#fff"
        stroke="#58abff"
        stroke-width="1.4"
      />
    </>,
  ],
  "infection-zone-ban": [
    "#46566c",
    <>
      <path d={SKYLINE} fill="#27364a" />
      <Germ x={36} y={17} size={0.5} fill="#c6f04a" />
      <Line d="M15 30v26M57 30v26" of={PAPER} width={3.4} />
      <path d="M4 33h64v12H4z" fill="#fff" />
      {[4, 20, 36, 52].map((x) => (
        <path d={`M${x} 45l8-12h8l-8 12z`} fill={RED} />
      ))}
      <Line d="M15 27v.1M57 27v.1" of={GOLD} width={7} />
    </>,
  ],
  "sequencing-breakthrough": [
    "#18205a",
    <>
      <g transform="rotate(-24 36 30)">
        <Line d="M8 24v16M14 23v18M31 24v16M37 23v18M55 24v16M61 23v18" of="#aebccb" />
        <Line d="M0 32c8-15 16-15 23 0s16 15 23 0 16-15 26 0" of="#5fe0c0" width={3.4} />
        <Line d="M0 32c8 15 16 15 23 0s16-15 23 0 16 15 26 0" of="#f08be0" width={3.4} />
      </g>
      <path d="M17 2l3 9 9 3-9 3-3 9-3-9-9-3 9-3zM60 42l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" fill={GOLD} />
    </>,
  ],
  "advance-team": [
    "#f3c47c",
    <>
      <path d="M0 60V52L48 34l24 9v17z" fill="#7a5a3a" />
      <Line d="M55 38V6" of={DARK} />
      <path d="M56 6h14l-4 6 4 6H56z" fill={GREEN} />
      <Person x={12} y={32} size={0.9} fill={DARK} />
      <Person x={28} y={25} fill={DARK} />
      <Person x={45} y={16} size={1.1} fill={DARK} />
    </>,
  ],
  "emergency-conference": [
    "#27405c",
    <>
      <path d="M27 3h18q2 0 2 2v10q0 2-2 2h-6l-3 4-3-4h-6q-2 0-2-2V5q0-2 2-2z" fill={PAPER} />
      <Line d="M36 6v4M36 14v.1" of={RED} width={2.6} />
      <Person x={9} y={30} fill="#ff9d42" />
      <Person x={26} y={25} fill="#55dbe6" />
      <Person x={46} y={25} fill="#f08be0" />
      <Person x={63} y={30} fill="#b1e86a" />
      <ellipse cx="36" cy="49" rx="30" ry="10" fill="#a9743f" />
      <path d="M20 46l9-2 3 5-9 2zM43 44l9 2-3 5-9-2z" fill={PAPER} />
    </>,
  ],
  "emergency-response": [
    "#14304f",
    <>
      <path d="M36 32L0 14v26zM36 32l36-18v26z" fill="#58abff44" />
      <path d="M22 46V31a14 14 0 0 1 28 0v15z" fill="#58abff" />
      <rect x="17" y="45" width="38" height="8" rx="2" fill="#dfe6ee" />
      <Cross x={36} y={33} size={1.2} fill="#fff" />
      <Line d="M36 4v7M17 10l5 6M55 10l-5 6" of="#fff" width={3} />
    </>,
  ],
  "infection-rumor": [
    "#c97f8f",
    <>
      <Person x={13} y={34} size={1.5} fill="#4a2438" />
      <Person x={60} y={40} size={1.3} fill="#4a2438" />
      <path d="M27 4h32q5 0 5 5v17q0 5-5 5H33l-11 6 3-7q-3-1-3-4V9q0-5 5-5z" fill={PAPER} />
      <Germ x={36} y={17.5} size={0.38} fill="#5f7d10" />
      <Line d="M50 13c1-6 10-4 8 2-1 2-4 2-4 6M54 25.5v.1" of={DARK} width={2.4} />
    </>,
  ],
  "local-initiative": [
    "#fbe7a8",
    <>
      <path d="M0 50h72v10H0z" fill="#6aa65a" />
      <path d="M6 51a30 36 0 0 1 60 0z" fill="#8fe0ff88" stroke="#14707c" stroke-width="2.4" />
      <path d="M13 41h13v10H13zM29 34h14v17H29zM46 41h13v10H46z" fill="#fff" />
      <path d="M11 41l8.5-8 8.5 8zM27 34l9-10 9 10zM44 41l8.5-8 8.5 8z" fill="#c2502e" />
      <Line d="M36 15V3" of={DARK} width={1.5} />
      <path d="M37 3h11v7H37zM34 43h4v8h-4z" fill="#ee8a22" />
    </>,
  ],
  "resource-planning": [
    "#1f4b86",
    <>
      {["#58abff", GOLD, "#3a414d", "#ff6b6b"].map((fill, n) => (
        <Leaf x={12 + 16 * n} y={39} size={0.9} turn={-9 + 6 * n} fill={fill}>
          <Line
            d={["M-2 0v.1", "M-2-5v.1M-2 5v.1", "M-2-7v.1M-2 0v.1M-2 7v.1", "M-4-5v.1M4-5v.1M-4 5v.1M4 5v.1"][n]}
            of="#fff"
            width={5}
          />
        </Leaf>
      ))}
      <Line d="M13 19C22 3 50 3 59 19M12 11l1 8 8-2M60 11l-1 8-8-2" of={PAPER} width={2.4} />
    </>,
  ],
  "sample-delivery": [
    "#5fb39a",
    <>
      <Line d="M3 27h10M6 35h7M3 43h10" of={PAPER} width={2.6} />
      <Line d="M31 9v20M42 6v22M53 9v20" of="#fff" width={7} />
      <Line d="M31 16v12" of="#2f86e0" width={4} />
      <Line d="M42 13v15" of={RED} width={4} />
      <Line d="M53 16v12" of="#e0a916" width={4} />
      <path d="M20 25h44v29H20z" fill="#c99a5b" />
      <path d="M18 23h48v7H18z" fill="#e6bd80" />
      <Block x={42} y={42} fill="#6d4626" />
    </>,
  ],
};
