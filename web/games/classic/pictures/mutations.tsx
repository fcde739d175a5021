// The Mutation card and the three Mutation Events. All are purple.

import { Germ, GOLD, Line, PAPER, type Scenes, SKYLINE } from "./parts";

const SKY = "#26103f";
const PURPLE = "#c58bff";

export const MUTATIONS: Scenes = {
  mutation: [
    SKY,
    <>
      <Germ x={13} y={42} size={0.38} fill="#c6f04a" />
      <Line d="M11 26q2-9 10-11M16 11l6 4-4 6" of={PAPER} />
      <Germ x={47} y={30} size={0.85} fill={PURPLE} />
    </>,
  ],
  "the-mutation-intensifies": [
    SKY,
    <>
      <path
        d="M36 0l6 14 17-9-4 15 17 2-13 10 11 12-17-1 2 16-14-10-7 11-5-13-17 9 5-16-17-3 14-9L4 15l17 2-2-14 13 11z"
        fill="#6b34ad"
      />
      <Germ x={36} y={30} size={0.72} fill={PURPLE} spots={PURPLE} />
      <Line d="M30 30l6-6 6 6M30 37l6-6 6 6" of={SKY} width={3} />
    </>,
  ],
  "the-mutation-spreads": [
    SKY,
    <>
      <Line d="M16 31L46 11M16 31h44M16 31l28 19" of={PAPER} dashes="1 4" />
      <Germ x={16} y={31} size={0.5} fill={PURPLE} />
      <Germ x={46} y={11} size={0.32} fill={PURPLE} />
      <Germ x={61} y={31} size={0.32} fill={PURPLE} />
      <Germ x={44} y={50} size={0.32} fill={PURPLE} />
    </>,
  ],
  "the-mutation-threatens": [
    "#43206b",
    <>
      <Germ x={36} y={33} size={1.1} fill={PURPLE} spots={PURPLE} />
      <path d="M25 23l9 4-7 3zM47 23l-9 4 7 3z" fill={SKY} />
      <path d={SKYLINE} fill="#0d0518" />
      <path d="M10 42h2v3h-2zM23 38h2v3h-2zM52 41h2v3h-2z" fill={GOLD} />
    </>,
  ],
};
