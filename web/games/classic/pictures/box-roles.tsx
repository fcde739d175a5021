// The roles of the expansions.

import { Cross, DARK, GLASSES, GOLD, GREEN, LAPELS, Line, type Look, PAPER, RED } from "./parts";

const SHORT = "M17 23C15 8 39 8 37 23C35 18 32 16 27 16S19 18 17 23z";
const PARTED = "M17 25C14 7 40 7 37 25C35 20 27 19 22 15C21 19 19 22 17 25z";
const BOB = "M14 25C12 5 42 5 40 25L41 35H13z";
const PEAKED_CAP = "M12 12C19 5 35 5 42 12L37 19H17z";
const VISOR = <path d="M16.5 18h21c-1 6-20 6-21 0z" fill={DARK} />;

export const BOX_ROLES: Record<string, Look> = {
  archivist: {
    skin: "#e8bd98",
    hair: ["#e4e6ea", "M14 28c-2-9 3-12 5-12h16c2 0 7 3 5 12z", "M18 29c0 16 18 16 18 0-3 4-5 1-9 1s-6 3-9-1z"],
    coat: "#3b4f8f",
    gear: (
      <>
        <path
          d="M22.5 21.5a3.6 3.6 0 1 0 .1 0M31.5 21.5a3.6 3.6 0 1 0 .1 0"
          fill="#fff3"
          stroke={DARK}
          stroke-width="1.2"
        />
        <path d="M15 44h24v10H15z" fill="#c99a5b" />
        <path d="M13 42h28v4H13z" fill="#e6bd80" />
        <path d="M23 48h8v3h-8z" fill={PAPER} />
      </>
    ),
  },
  "containment-specialist": {
    skin: "#b9805a",
    hair: ["#eef2f6", "M12 14q0-9 9-9h12q9 0 9 9l2 30H10z", "M15 10h24v9H15z"],
    coat: "#dfe6ee",
    gear: (
      <>
        <rect x="15.5" y="18" width="23" height="18" rx="4" fill="#8fe0ff44" stroke="#2f6f9f" stroke-width="2" />
        <path d="M8 43h38v7H8z" fill={GOLD} />
        <path d="M13 50l5-7h4l-5 7zM22 50l5-7h4l-5 7zM31 50l5-7h4l-5 7z" fill={DARK} />
      </>
    ),
  },
  epidemiologist: {
    skin: "#f0cfae",
    hair: ["#b5482a", "M14 24C11 4 43 4 40 24L44 44H10z", PARTED],
    coat: "#b8567a",
    gear: (
      <>
        <path d="M15 40h24v15H15z" fill={PAPER} />
        <Line d="M17 51c6 0 6-8 10-8s4 8 10 8" of={RED} />
      </>
    ),
  },
  "field-operative": {
    skin: "#c89267",
    hair: ["#d9c08a", "", "M18 17C18 4 36 4 36 17l10 4c-8 2-30 2-38 0z"],
    coat: "#7d7440",
    gear: (
      <>
        <path d="M18 14h18v3H18z" fill="#5b4626" />
        <Line d="M20 44v7M27 45v7M34 44v7" of={PAPER} width={5} />
        <Line d="M20 48v3" of="#2f86e0" width={3.4} />
        <Line d="M27 49v3" of="#e0a916" width={3.4} />
        <Line d="M34 48v3" of={RED} width={3.4} />
      </>
    ),
  },
  generalist: {
    skin: "#8a5a3a",
    hair: ["#2a1a22", "M21 10a5 5 0 1 0-5 8M33 10a5 5 0 1 1 5 8zM13 13a6 6 0 1 0 .1 0zM41 13a6 6 0 1 0 .1 0z", SHORT],
    coat: "#3c8f7c",
    gear: (
      <>
        <Line d="M18 18q9-5 18 0" of={GOLD} width={2.6} />
        <path d="M27 41l2 4.4 4.8.5-3.6 3.2 1 4.7-4.2-2.4-4.2 2.4 1-4.7-3.6-3.2 4.8-.5z" fill={GOLD} />
      </>
    ),
  },
  troubleshooter: {
    skin: "#dfa67c",
    hair: ["#17121c", BOB, "M17 22C16 7 38 7 37 22L35 19H19z"],
    coat: "#8f2f38",
    gear: (
      <>
        <path d="M17 22h20l-1 6h-7l-2-3-2 3h-7z" fill={DARK} />
        <Line d="M20 26l2-2M31 26l2-2" of="#8fe0ff" width={1} />
        <path d="M20 40h4l1 5h4l1-5h4l2 11H18z" fill="#2b3644" />
        <Line d="M22 50v.1M32 50v.1" of="#2b3644" width={9} />
        <Line d="M22 50v.1M32 50v.1" of="#8fe0ff" width={5.5} />
      </>
    ),
  },
  "field-director": {
    skin: "#6e452b",
    hair: ["#1f5fa8", "", "M16.5 20C15 6 38 6 37.5 18L47 20v2H16.5z"],
    coat: "#ee8a22",
    gear: (
      <>
        <path d="M8 47h38v3H8z" fill="#f1f7c8" />
        <path d="M32 32l14-5v17l-14-6z" fill={PAPER} />
        <path d="M45 26h3v19h-3zM35 39l3 1v7h-3z" fill={RED} />
      </>
    ),
  },
  "local-liaison": {
    skin: "#b9805a",
    hair: [
      "#1f9c9c",
      "M13 25C11 3 43 3 41 25L43 44H11z",
      "M16 25C15 8 39 8 38 25C35 15 19 15 16 25zM16 27c3 14 19 14 22 0l2 15-13 5-13-5z",
    ],
    coat: "#f0b63c",
    gear: (
      <>
        <path d="M35 30h13q2 0 2 2v7q0 2-2 2h-7l-5 4v-4q-3 0-3-2v-7q0-2 2-2z" fill={PAPER} />
        <Line d="M37.5 35.5v.1M41.5 35.5v.1M45.5 35.5v.1" of={DARK} />
      </>
    ),
  },
  pilot: {
    skin: "#e8bd98",
    hair: ["#7a4a26", "", "M15 34C10 3 44 3 39 34h-3V21H18v13z"],
    coat: "#5a3820",
    gear: (
      <>
        <Line d="M16 16h22" of={DARK} width={2.4} />
        <path
          d="M22 11.5a4.3 4.3 0 1 0 .1 0zM32 11.5a4.3 4.3 0 1 0 .1 0z"
          fill="#8fe0ff"
          stroke="#dfe6ee"
          stroke-width="1.5"
        />
        <path d="M19 38q8 4 16 0l14-3-2 6-11 3q-9 3-18 0z" fill={PAPER} />
        <path d="M19 48h16l-5 3h-6z" fill={GOLD} />
      </>
    ),
  },
  virologist: {
    skin: "#f0cfae",
    hair: ["#7fc4ea", "", "M15 22C8 4 46 4 39 22C32 18 22 18 15 22z"],
    coat: "#4a6fa5",
    gear: (
      <>
        <path d="M18 28l9-1 9 1c0 6-4 9-9 9s-9-3-9-9z" fill="#fff" />
        <circle cx="27" cy="47" r="7.5" fill={DARK} stroke={PAPER} stroke-width="1.4" />
        <Line d="M27 42v10M22 47h10M23.5 43.5l7 7M30.5 43.5l-7 7" of="#c6f04a" width={1.2} />
        <circle cx="27" cy="47" r="3" fill="#c6f04a" />
      </>
    ),
  },
  colonel: {
    skin: "#dfa67c",
    hair: ["#4b5a2a", "", PEAKED_CAP],
    coat: "#4b5a2a",
    gear: (
      <>
        {VISOR}
        <path d="M27 9l3 3.5-3 3.5-3-3.5zM9 44l9-3 1 3-9 3zM45 44l-9-3-1 3 9 3z" fill={GOLD} />
        <path d="M21 31q3-4 6-2 3-2 6 2z" fill="#c9ccd2" />
        <path d="M29 47h4v3h-4z" fill={RED} />
        <path d="M33 47h4v3h-4z" fill="#58abff" />
      </>
    ),
  },
  "first-responder": {
    skin: "#c89267",
    hair: ["#3d2414", "M35 16c10 2 10 14 7 22-5-4-7-10-7-22z", ""],
    coat: "#c9302f",
    gear: (
      <>
        <path d="M15 22C14 3 40 3 39 22l-4-2H19z" fill={RED} />
        <circle cx="27" cy="14" r="3.8" fill="#fff6c2" stroke={DARK} stroke-width="1.2" />
        <path d="M8 45h38v6H8z" fill="#eef2f6" />
        <Line d="M15 48h7l2-4 4 8 2-4h9" of={DARK} width={1.4} />
      </>
    ),
  },
  "gene-splicer": {
    skin: "#e8bd98",
    hair: ["#8a4fd0", "", "M17 24L13 14l6 1-1-8 6 4 3-8 4 8 6-4-1 8 5-1-4 10C34 16 20 16 17 24z"],
    coat: "#20283a",
    gear: (
      <>
        <path d="M17 22h20v6H17z" fill="#5fe0c088" stroke="#5fe0c0" />
        <Line d="M13 44c5 0 4 7 9 7s5-7 10-7 4 7 9 7" of="#5fe0c0" width={1.8} />
        <Line d="M13 51c5 0 4-7 9-7s5 7 10 7 4-7 9-7" of="#f08be0" width={1.8} />
      </>
    ),
  },
  pharmacist: {
    skin: "#8a5a3a",
    hair: ["#2a1a22", "", "M17.5 27c1 14 18 14 19 0-3 5-5 2.5-9.5 2.5s-6.5 2.5-9.5-2.5z"],
    coat: "#f6f8fa",
    gear: (
      <>
        {GLASSES}
        {LAPELS}
        <Cross x={16} y={47} size={0.6} fill={GREEN} />
        <Line d="M36 48l8-10" of={DARK} width={9} />
        <Line d="M36 48l8-10" of={GOLD} width={7} />
        <path d="M37.3 40.8l5.4 4.4 4-5a3.5 3.5 0 0 0-5.4-4.4z" fill={RED} />
      </>
    ),
  },
};
