// A passport photograph, put together from six parts with eight looks each.

export const PORTRAIT_PARTS = ["skin", "hair", "colour", "eyes", "face", "clothes"];
export const LOOKS = 8;

const SKINS = ["#f3d9c0", "#ecc5a2", "#e0b088", "#cf9a6e", "#b67e54", "#96623e", "#774a2e", "#573522"];
const COLOURS = ["#1f1a17", "#3d2a1d", "#634124", "#8e4a22", "#b4662c", "#d0aa58", "#8d8a86", "#e2ded6"];
const CLOTHES = ["#33404f", "#6b2f2a", "#3f4f3a", "#2a2826", "#a08a5c", "#e9e6dc", "#5a4668", "#27555c"];

/** What lies behind the head, and what lies over it. */
const HAIR = [
  ["", "M29 50C24 18 76 18 71 50L67 38C54 40 44 36 39 32C36 38 33 38 32 42Z"],
  ["M26 50C22 14 78 14 74 50L78 80H22Z", "M29 52C25 16 75 16 71 52C66 42 60 36 54 33C47 41 36 44 29 52Z"],
  ["M50 6A12 11 0 1 0 50 28 12 11 0 0 0 50 6Z", "M29 50C25 17 75 17 71 50C68 38 58 34 50 32C42 34 32 38 29 50Z"],
  ["", "M29 56C27 44 29 40 33 37L33 52ZM71 56C73 44 71 40 67 37L67 52Z"],
  ["M50 12C18 12 16 56 29 62H71C84 56 82 12 50 12Z", "M30 46C30 22 70 22 70 46C62 36 38 36 30 46Z"],
  ["M25 52C21 14 79 14 75 52L76 68H24Z", "M29 46C26 17 74 17 71 46L69 42H31Z"],
  ["", "M30 44C28 20 72 20 70 44L66 34H34Z"],
  [
    "M25 50C22 14 78 14 75 50C86 66 80 88 72 96H28C20 88 14 66 25 50Z",
    "M29 54C24 16 76 16 71 54C68 42 58 38 50 30C42 38 32 42 29 54Z",
  ],
];

/** Lines, and a dark fill. */
const EYES = [
  ["", ""],
  ["M41 45A7 7 0 1 0 41 59 7 7 0 0 0 41 45ZM59 45A7 7 0 1 0 59 59 7 7 0 0 0 59 45ZM48 51H52", ""],
  ["M33 47H47V57H34ZM53 47H67L66 57H53ZM47 50H53", "M33 46H47V49H33ZM53 46H67V49H53Z"],
  ["M47 50H53", "M32 47H48C48 61 33 61 32 47ZM52 47H68C67 61 52 61 52 47Z"],
  ["M31 45L47 50C46 60 33 59 31 45ZM69 45L53 50C54 60 67 59 69 45ZM47 51H53", ""],
  ["M30 42L70 56", "M53 48H66C67 61 53 60 53 48Z"],
  ["M59 45A7 7 0 1 0 59 59 7 7 0 0 0 59 45ZM66 53C70 66 66 76 70 88", ""],
  ["M36 50L33 48M64 50L67 48M36 50Q41 47 45 51M55 51Q59 47 64 50", ""],
];

/** In the hair's colour, and in red. */
const FACES = [
  ["", ""],
  ["M41 67C44 62 49 63 50 64C51 63 56 62 59 67C55 67 52 66 50 66C48 66 45 67 41 67Z", ""],
  ["M30 56C32 90 68 90 70 56L64 66C56 62 44 62 36 66ZM44 69V72H56V69Z", ""],
  ["", "M43 70Q47 66 50 68Q53 66 57 70Q50 76 43 70Z"],
  ["M45 74H55L50 85ZM43 66H57V64.5H43Z", ""],
  ["", "M28 60A2.6 2.6 0 1 0 28 66 2.6 2.6 0 0 0 28 60ZM72 60A2.6 2.6 0 1 0 72 66 2.6 2.6 0 0 0 72 60Z"],
  ["M37 71C38 60 49 62 50 63C51 62 62 60 63 71C58 67 53 67 50 67C47 67 42 67 37 71Z", ""],
  ["", "M62 56L66 68L65 68.4L61 56.4Z"],
];

/** A hat in the clothes' colour, and what is worn at the neck. */
const DRESS = [
  ["", "M47 96H53L55 120H45Z"],
  ["", ""],
  ["M16 38H84C80 32 74 33 71 32L67 13L50 17L33 13L29 32C26 33 20 32 16 38Z", "M47 96H53L55 120H45Z"],
  ["M26 37C18 16 66 8 79 28C80 34 60 30 26 37Z", ""],
  ["", "M40 94L50 99L60 94V105L50 100L40 105Z"],
  ["", "M47 96H53L55 120H45Z"],
  ["M27 38C22 10 78 10 73 38Z", "M36 88Q50 98 64 88L62 99L56 101L60 116H50L38 99Z"],
  ["M22 22Q50 8 78 22L71 34L76 40H24L29 34Z", ""],
];

/** A face for an alias that has none of its own. */
export const faceFor = (words: string) =>
  PORTRAIT_PARTS.map(
    (_, n) => [...words].reduce((sum, letter) => (sum * (31 + 6 * n) + letter.charCodeAt(0)) % 1009, n) % LOOKS,
  );

export function Portrait({ looks: [skin, hair, colour, eyes, face, clothes] }: { looks: number[] }) {
  const ink = "#231d18";
  return (
    <svg class="s0-portrait" viewBox="0 0 100 120" aria-hidden="true">
      <path d="M0 0H100V120H0Z" fill="#c9c3ae" />
      <path d={HAIR[hair][0]} fill={COLOURS[colour]} />
      <path d="M8 120C8 98 26 94 40 88H60C74 94 92 98 92 120Z" fill={CLOTHES[clothes]} />
      <path d="M39 88L50 112L61 88Z" fill="#f6f2e6" />
      <path d="M42 74V89L50 97L58 89V74Z" fill={SKINS[skin]} />
      <path d="M42 76V84L58 88V76Z" opacity=".15" />
      <path d="M30 48C30 20 70 20 70 48C75 48 74 60 69 61C66 88 34 88 31 61C26 60 25 48 30 48Z" fill={SKINS[skin]} />
      <path d="M41 50A2 2 0 1 0 41 54 2 2 0 0 0 41 50ZM59 50A2 2 0 1 0 59 54 2 2 0 0 0 59 50Z" fill={ink} />
      <path
        d="M36 46L45 45M55 45L64 46M50 53L48 62H51M45 70.5Q50 72 55 70.5"
        fill="none"
        stroke={ink}
        stroke-opacity=".7"
        stroke-width="1.3"
        stroke-linecap="round"
      />
      <path d={FACES[face][0] + HAIR[hair][1]} fill={COLOURS[colour]} fill-rule="evenodd" />
      <path d={FACES[face][1] + DRESS[clothes][1]} fill="#9c2f28" />
      <path d={EYES[eyes][0]} fill="none" stroke={ink} stroke-width="1.4" />
      <path d={EYES[eyes][1]} fill={ink} />
      <path d={DRESS[clothes][0]} fill={CLOTHES[clothes]} stroke={ink} stroke-opacity=".4" />
    </svg>
  );
}
