// What several pictures share.

import type { Children } from "../../../app/types";

/** A portrait, on a grid of 54 by 54. */
export interface Look {
  skin: string;
  /** What lies behind the head, and what lies over it. */
  hair: [colour: string, behind: string, over: string];
  coat: string;
  gear: Children;
}

/** By card, on a grid of 72 by 60, each with the colour of its sky. */
export type Scenes = Record<string, [sky: string, drawing: Children]>;

export const DARK = "#101a26";
export const PAPER = "#f4efe2";
export const GOLD = "#ffd24d";
export const RED = "#e5484d";
export const GREEN = "#17804f";

export const SKYLINE = "M0 60V44h7v-7h8v10h5V33h9v12h6v-6h8v8h6V36h8v10h5v-5h10v19z";

export const GLASSES = (
  <path d="M19 23h6.5v5H19zM28.5 23H35v5h-6.5zM25.5 25h3" fill="#fff3" stroke={DARK} stroke-width="1.2" />
);
export const LAPELS = <path d="M21 40l6 14 6-14-6 4z" fill="#2f6f9f" />;

interface Placed {
  x: number;
  y: number;
  size?: number;
  turn?: number;
  fill: string;
}

const placed = ({ x, y, size = 1, turn = 0 }: Placed) => `translate(${x} ${y}) rotate(${turn}) scale(${size})`;

/** An open path, with round ends. A step of length zero is a dot. */
export const Line = ({ d, of, width = 2, dashes }: { d: string; of: string; width?: number; dashes?: string }) => (
  <path
    d={d}
    fill="none"
    stroke={of}
    stroke-width={width}
    stroke-dasharray={dashes}
    stroke-linecap="round"
    stroke-linejoin="round"
  />
);

/** 56 across. */
export const Germ = (at: Placed & { spots?: string }) => (
  <g transform={placed(at)} fill={at.fill}>
    {[0, 40, 80, 120, 160, 200, 240, 280, 320].map((angle) => (
      <path d="M-1-14v-8a3 3 0 1 1 2 0v8z" transform={`rotate(${angle})`} />
    ))}
    <circle r="16" />
    <Line d="M-6-5v.1M6-2v.1M-2 7v.1" of={at.spots ?? "#0005"} width={6} />
  </g>
);

/** 24 high, and placed by the head. */
export const Person = (at: Placed) => (
  <path d="M0-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM-6 20V11a6 6 0 0 1 12 0v9z" transform={placed(at)} fill={at.fill} />
);

/** 36 long, and flying up. */
export const Plane = (at: Placed) => (
  <path
    d="M0-19c2 0 3 3 3 6v7L19 4v4L3 3v9l5 4v3l-8-2-8 2v-3l5-4V3l-16 5V4L-3-6v-7c0-3 1-6 3-6z"
    transform={placed(at)}
    fill={at.fill}
  />
);

/** 12 across. */
export const Cross = (at: Placed) => <path d="M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4z" transform={placed(at)} fill={at.fill} />;

/** 14 across. */
export const Block = (at: Placed) => (
  <g transform={placed(at)}>
    <path d="M0-8l7 4v8L0 8l-7-4v-8z" fill={at.fill} />
    <path d="M0-8l7 4-7 4-7-4z" fill="#fff6" />
    <path d="M7-4v8L0 8V0z" fill="#0004" />
  </g>
);

/** A playing card, 20 by 28. What is on it is drawn around the origin. */
export const Leaf = (at: Placed & { children?: Children }) => (
  <g transform={placed(at)}>
    <rect x="-10" y="-14" width="20" height="28" rx="2.5" fill={at.fill} stroke={PAPER} stroke-width="1.6" />
    {at.children}
  </g>
);
