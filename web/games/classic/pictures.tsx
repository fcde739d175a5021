// A picture for each role and each event.

import type { Children } from "../../app/types";

interface Look {
  skin: string;
  /** What lies behind the head, and what lies over it. */
  hair: [colour: string, behind: string, over: string];
  coat: string;
  gear: Children;
}

const DARK = "#101a26";
const GLASSES = (
  <path d="M19 23h6.5v5H19zM28.5 23H35v5h-6.5zM25.5 25h3" fill="#fff3" stroke={DARK} stroke-width="1.2" />
);
const LAPELS = <path d="M21 40l6 14 6-14-6 4z" fill="#2f6f9f" />;

/** On a grid of 54 by 54. */
const LOOKS: Record<string, Look> = {
  "contingency-planner": {
    skin: "#8a5a3a",
    hair: ["#c9ccd2", "", "M17 23C15 8 39 8 37 23C35 17 31 16 27 16S19 17 17 23z"],
    coat: "#27405c",
    gear: (
      <>
        <path d="M22 40h10l-5 8z" fill="#fff" />
        <path d="M33 39h17v16H33z" fill="#f4efe2" transform="rotate(8 41 46)" />
        <path d="M36 44l2 2 4-4M35 50l2 2 4-4" fill="none" stroke="#17804f" stroke-width="1.5" />
      </>
    ),
  },
  dispatcher: {
    skin: "#e8bd98",
    hair: [
      "#2a1a22",
      "M15 24C12 5 42 5 39 24L41 37H13z",
      "M17 24C16 8 38 8 37 24C33 21 28 17 26 15C24 20 20 22 17 24z",
    ],
    coat: "#8d3380",
    gear: (
      <g fill="none" stroke="#f4f7fa" stroke-linecap="round">
        <path d="M15.5 25C13 4 41 4 38.5 25M38 28c0 5-4 7-8 7" stroke-width="1.6" />
        <path d="M15.5 23v5M38.5 23v5M30 35h-1" stroke-width="3.6" />
      </g>
    ),
  },
  medic: {
    skin: "#b9805a",
    hair: ["#f6f8fa", "", "M16.5 21C15 5 39 5 37.5 21z"],
    coat: "#c85f10",
    gear: (
      <>
        <path d="M25.6 11h2.800v2.600H31v2.800h-2.600V19h-2.800v-2.600H23v-2.800h2.600z" fill="#17804f" />
        <path d="M18 28l9-1 9 1c0 6-4 9-9 9s-9-3-9-9z" fill="#bfe6f2" />
        <path d="M19 41c-2 9 5 11 6 8M35 41c2 5 1 7 0 9" fill="none" stroke={DARK} stroke-width="1.6" />
        <circle cx="35" cy="50" r="2.3" fill="#dfe6ee" />
      </>
    ),
  },
  "operations-expert": {
    skin: "#dfa67c",
    hair: ["#6b3f1f", "", "M17.5 27c1 14 18 14 19 0-3 5-5 3-9.5 3s-6.5 2-9.5-3z"],
    coat: "#4d7f1d",
    gear: (
      <>
        <path d="M16.5 19C16 4 38 4 37.5 19H41v2.600H13V19z" fill="#ffd24d" />
        <path d="M25 7h4v11h-4z" fill="#e0a916" />
        <path d="M15 43h4v11h-4zM35 43h4v11h-4z" fill="#f1f7c8" />
      </>
    ),
  },
  "quarantine-specialist": {
    skin: "#f0cfae",
    hair: ["#f3d43c", "M11 26C9 1 45 1 43 26L45 44H9z", ""],
    coat: "#e2be1f",
    gear: (
      <>
        <path d="M16 18c0-6 22-6 22 0v11H16z" fill="#8fe0ff55" stroke={DARK} stroke-width="1.5" />
        <path d="M20 29h14l-2 9H22z" fill="#2b3644" />
        <circle cx="19" cy="35" r="3.8" fill="#566476" />
        <circle cx="35" cy="35" r="3.8" fill="#566476" />
      </>
    ),
  },
  researcher: {
    skin: "#c89267",
    hair: [
      "#3d2414",
      "M27 3a6 6 0 1 0 0 12 6 6 0 0 0 0-12z",
      "M17 25C14 7 40 7 37 25C35 19 31 17 27 15C23 17 19 19 17 25z",
    ],
    coat: "#6d4626",
    gear: (
      <>
        {GLASSES}
        <path d="M13 45q8-3 14 2 6-5 14-2v10H13z" fill="#f4efe2" />
        <path d="M27 47v8M16 49h7M31 49h7M16 52h7M31 52h7" stroke="#8b8574" />
      </>
    ),
  },
  scientist: {
    skin: "#6e452b",
    hair: ["#1b1410", "M27 4C8 4 9 30 17 31H37C45 30 46 4 27 4z", "M17 22C17 10 37 10 37 22C32 16 22 16 17 22z"],
    coat: "#f6f8fa",
    gear: (
      <>
        {LAPELS}
        <path d="M17.5 22h19v6.500h-7l-2.5-2-2.5 2h-7z" fill="#bfe6f266" stroke="#dff4fb" stroke-width="1.1" />
        <path d="M41 35h4v7l5 11H36l5-11z" fill="#5fe0c0" stroke={DARK} stroke-width="1.1" />
      </>
    ),
  },
};

export function Portrait({ role }: { role: string }) {
  const { skin, hair, coat, gear } = LOOKS[role];
  return (
    <svg class={`role-portrait ${role}`} viewBox="0 0 54 54" aria-hidden="true">
      <path d={hair[1]} fill={hair[0]} />
      <path d="M5 56C5 43 15 40 27 40s22 3 22 16z" fill={coat} />
      <path d="M23 33h8v8l-4 3-4-3z" fill={skin} />
      <ellipse cx="27" cy="25" rx="9.8" ry="12" fill={skin} />
      <path
        d="M22.5 25v1M31.5 25v1M24.5 31.500q2.5 1.6 5 0"
        fill="none"
        stroke={DARK}
        stroke-width="1.5"
        stroke-linecap="round"
      />
      <path d={hair[2]} fill={hair[0]} />
      {gear}
    </svg>
  );
}

const SKYLINE = "M0 60V44h7v-7h8v10h5V33h9v12h6v-6h8v8h6V36h8v10h5v-5h10v19z";

/** On a grid of 72 by 60, each with the colour of its sky. */
const SCENES: Record<string, [sky: string, drawing: Children]> = {
  airlift: [
    "#f0a868",
    <>
      <circle cx="58" cy="40" r="11" fill="#ffe3a3" />
      <path d="M0 60V48l13-10 12 10 11-6 15 11 21-8v15z" fill="#6b4560" />
      <path d="M4 15l4 6h16c2 8 6 10 15 10 12 0 16-3 14-8S44 15 36 15c-6 0-9 2-12 3H10L8 13z" fill={DARK} />
      <path d="M42 18c4 1 7 3 8 6h-8z" fill="#bfe6f2" />
      <path d="M14 10h46M37 10v6M28 35h22M33 30v5M44 30v5" stroke={DARK} stroke-width="1.8" stroke-linecap="round" />
    </>,
  ],
  forecast: [
    "#0c2a2a",
    <g fill="none" stroke="#3ecf9f">
      <path d="M36 30L58 14A27 27 0 0 0 36 3z" fill="#3ecf9f66" stroke="none" />
      {[9, 18, 27].map((r) => (
        <circle cx="36" cy="30" r={r} />
      ))}
      <path d="M9 30h54M36 3v54M36 30L58 14" />
      <path d="M45 14v.1M22 38v.1M49 43v.1" stroke="#ff8f6b" stroke-width="5" stroke-linecap="round" />
    </g>,
  ],
  "government-grant": [
    "#6fb1e0",
    <>
      <path
        d="M8 22L33 7l25 15zM10 24h46v3H10zM13 28h5v19h-5zM24 28h5v19h-5zM37 28h5v19h-5zM48 28h5v19h-5zM7 48h52v4H7z"
        fill="#f4efe2"
      />
      <path d="M0 52h72v8H0z" fill="#3d6a54" />
      {[54, 49, 44].map((y) => (
        <rect x="49" y={y} width="19" height="5" rx="2.5" fill="#ffd24d" stroke="#9c7408" />
      ))}
    </>,
  ],
  "one-quiet-night": [
    "#1c2454",
    <>
      <path d="M52 6a12 12 0 1 0 11 17A10 10 0 0 1 52 6z" fill="#ffeeb0" />
      <path d="M9 10v.1M22 19v.1M31 7v.1M13 26v.1M38 22v.1" stroke="#fff" stroke-width="1.8" stroke-linecap="round" />
      <path d={SKYLINE} fill="#090d22" />
      <path d="M10 42h2v3h-2zM23 38h2v3h-2zM52 41h2v3h-2z" fill="#ffd24d" />
    </>,
  ],
  "resilient-population": [
    "#8fd9c0",
    <>
      <path d={SKYLINE} fill="#5fb39a" />
      <path d="M36 3l24 8v17c0 15-11 25-24 30C23 53 12 43 12 28V11z" fill="#14614a" stroke="#f4efe2" stroke-width="2" />
      {[
        [25, 22, 0.85],
        [47, 22, 0.85],
        [36, 19, 1.1],
      ].map(([x, y, size]) => (
        <path
          d="M0-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM-6 20V11a6 6 0 0 1 12 0v9z"
          transform={`translate(${x} ${y}) scale(${size})`}
          fill="#f4efe2"
          stroke="#14614a"
        />
      ))}
    </>,
  ],
  epidemic: [
    "#1b2706",
    <g transform="translate(36 30)" fill="#c6f04a">
      {[0, 40, 80, 120, 160, 200, 240, 280, 320].map((angle) => (
        <path d="M-1-14v-8a3 3 0 1 1 2 0v8z" transform={`rotate(${angle})`} />
      ))}
      <circle r="16" />
      <path d="M-6-5v.1M6-2v.1M-2 7v.1" stroke="#5f7d10" stroke-width="6" stroke-linecap="round" />
    </g>,
  ],
};

/** Of an event, or of the epidemic card. */
export function Scene({ of }: { of: string }) {
  const [sky, drawing] = SCENES[of];
  return (
    <svg class="scene" viewBox="0 0 72 60" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="72" height="60" fill={sky} />
      {drawing}
    </svg>
  );
}
