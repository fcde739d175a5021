// The roles of the base game.

import { DARK, GLASSES, LAPELS, type Look } from "./parts";

export const ROLES: Record<string, Look> = {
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
        <path d="M25.6 11h2.8v2.6H31v2.8h-2.6V19h-2.8v-2.6H23v-2.8h2.6z" fill="#17804f" />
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
        <path d="M16.5 19C16 4 38 4 37.5 19H41v2.6H13V19z" fill="#ffd24d" />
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
        <path d="M17.5 22h19v6.5h-7l-2.5-2-2.5 2h-7z" fill="#bfe6f266" stroke="#dff4fb" stroke-width="1.1" />
        <path d="M41 35h4v7l5 11H36l5-11z" fill="#5fe0c0" stroke={DARK} stroke-width="1.1" />
      </>
    ),
  },
};
