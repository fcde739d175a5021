// The events of the base game, and the epidemic card.

import { DARK, Germ, type Scenes, SKYLINE } from "./parts";

export const EVENTS: Scenes = {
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
  epidemic: ["#1b2706", <Germ x={36} y={30} fill="#c6f04a" spots="#5f7d10" />],
};
