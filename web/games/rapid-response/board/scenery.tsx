// The pictures that are only to look at: the plane's outside, and the furniture of its rooms.

import { memo } from "../../../ui/memo";

/** Wings, engines and tail, behind the cabin. */
export const Airframe = memo(() => {
  const half = (
    <>
      <path class="wing" d="M290 100L450-20H720L650 100zM850 100L945 4h45L960 130z" />
      <path class="flap" d="M696-20H720L650 100H626zM978 4h12L960 130H948z" />
      <rect class="engine" x="335" y="2" width="120" height="24" rx="11" />
      <rect class="intake" x="335" y="4" width="10" height="20" rx="5" />
    </>
  );
  return (
    <svg class="rr-airframe" viewBox="0 0 1000 500" preserveAspectRatio="none" aria-hidden="true">
      <g class="clouds">
        <path d="M-20 70a30 24 0 0 1 45-22 38 32 0 0 1 70-10 26 20 0 0 1 40 32zM-10 490a26 20 0 0 1 36-26 36 30 0 0 1 66 0 24 18 0 0 1 38 26z" />
        <path d="M730 40a22 16 0 0 1 32-18 30 24 0 0 1 56-2 20 15 0 0 1 30 20zM720 505a22 16 0 0 1 32-18 30 24 0 0 1 56-2 20 15 0 0 1 30 20z" />
      </g>
      {half}
      <g transform="matrix(1 0 0 -1 0 500)">{half}</g>
    </svg>
  );
});

/** Each is 120 by 60, in three tones of its room's colour: the body, what is dark, and what shines. */
const FURNITURE: Record<string, [body: string, dark: string, bright: string]> = {
  "first-aid": [
    "M4 34h72v9H4zM4 22h4v36H4zM72 28h4v30h-4zM90 10h28v48H90zM81 4h2v54h-2z",
    "M30 27h42v9H30zM92 38h24v2H92zM92 48h24v2H92z",
    "M10 26h17v8H10zM102 16h4v6h6v4h-6v6h-4v-6h-6v-4h6zM72 5h8v13l-4 3-4-3z",
  ],
  water: [
    "M8 16a18 9 0 0 1 36 0v42H8zM54 16a18 9 0 0 1 36 0v42H54zM44 44h10v5H44zM90 22h20v12h-6v-6H90zM99 46h17l-2 12h-13z",
    "M8 20h36v3H8zM8 50h36v3H8zM54 20h36v3H54zM54 50h36v3H54zM22 26h8v21h-8zM68 26h8v21h-8z",
    "M22 33h8v14h-8zM68 29h8v18h-8zM107 36c4 5 3 8 0 8s-4-3 0-8z",
  ],
  vaccine: [
    "M8 54h60v4H8zM8 30h60v4H8zM10 30h3v26h-3zM63 30h3v26h-3zM88 14h10v14l16 30H72l16-30z",
    "M18 16h9v32a4.5 4.5 0 0 1-9 0zM33 16h9v32a4.5 4.5 0 0 1-9 0zM48 16h9v32a4.5 4.5 0 0 1-9 0zM86 10h14v5H86z",
    "M20 30h5v18h-5zM35 24h5v24h-5zM50 36h5v12h-5zM84 42h18l7 13H77zM17 13h11v4H17zM32 13h11v4H32zM47 13h11v4H47z",
  ],
  food: [
    "M4 4h3v54H4zM67 4h3v54h-3zM4 27h66v3H4zM4 53h66v3H4zM84 24c-10 12-10 34 0 34h22c10 0 10-22 0-34l4-8H80z",
    "M11 11h14v16H11zM29 11h14v16H29zM11 40h34v13H11zM83 23h24v3H83z",
    "M11 16h14v6H11zM29 16h14v6H29zM48 27c0-14 16-14 16 0zM13 40a5 5 0 0 1 10 0 5 5 0 0 1 10 0 5 5 0 0 1 10 0zM50 37h12v16H50zM94 33h2v18h-2zM95 42l-7-6 7 2 7-2zM95 49l-7-6 7 2 7-2z",
  ],
  power: [
    "M4 22h58v32H4zM10 54h8v4h-8zM48 54h8v4h-8zM12 12h7v10h-7zM72 14h19v44H72zM97 14h19v44H97zM62 44h10v3H62z",
    "M9 28h20v3H9zM9 35h20v3H9zM9 42h20v3H9zM45 27a11 11 0 1 0 .1 0zM77 10h9v4h-9zM102 10h9v4h-9zM75 18h13v37H75zM100 18h13v37h-13z",
    "M47 30l-7 9h4l-1 7 7-10h-4zM77 47h9v6h-9zM77 38h9v6h-9zM77 29h9v6h-9zM102 47h9v6h-9zM102 38h9v6h-9z",
  ],
  recycling: [
    "M7 22h30l-3 36H10zM45 22h30l-3 36H48zM83 22h30l-3 36H86z",
    "M4 16h36v6H4zM42 16h36v6H42zM80 14l34-10 2 6-34 10zM17 12h10v4H17zM55 12h10v4H55z",
    "M22 31l8 15H14zM60 31a8 8 0 1 0 .1 0zM91 32h14v14H91z",
  ],
};

export const Furniture = memo(({ room }: { room: string }) => {
  const [body, dark, bright] = FURNITURE[room] ?? [];
  if (!body) return null;
  return (
    <svg class="rr-furniture" viewBox="0 0 120 60" preserveAspectRatio="xMaxYMax" aria-hidden="true">
      <path d={body} />
      <path class="dark" d={dark} />
      <path class="bright" d={bright} />
    </svg>
  );
});
