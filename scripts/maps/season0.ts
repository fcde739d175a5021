// Draws Season 0's map: a printed chart, with the regions ruled off by hand.

import board from "../../src/fourcures/games/season0/rules/board.json";
import { coastlines, writeLand, writeLayout } from "./drawing";

// prettier-ignore
const PLACES: Record<string, [number, number]> = {
  "san-francisco": [66, 168], toronto: [196, 104], "new-york": [296, 150], washington: [252, 226], atlanta: [160, 222],
  "los-angeles": [66, 262], "mexico-city": [128, 334], havana: [238, 308],
  bogota: [222, 410], lima: [166, 486], santiago: [196, 584], "buenos-aires": [306, 584], "sao-paulo": [334, 482],
  london: [410, 92], paris: [448, 168], madrid: [392, 240], rome: [524, 232], "east-berlin": [510, 92],
  prague: [566, 162], warsaw: [610, 88], leningrad: [696, 46], kiev: [688, 144], moscow: [776, 98], istanbul: [626, 236],
  algiers: [470, 326], cairo: [598, 324], lagos: [456, 418], khartoum: [590, 408], leopoldville: [512, 494],
  johannesburg: [590, 572],
  baghdad: [716, 262], riyadh: [698, 356], karachi: [784, 312], delhi: [844, 246], bombay: [776, 404],
  calcutta: [858, 352], novosibirsk: [868, 100], peking: [916, 174], pyongyang: [990, 104], shanghai: [976, 234],
  hanoi: [928, 304], bangkok: [884, 432], saigon: [984, 378],
  tokyo: [1056, 178], osaka: [1058, 296], manila: [1022, 472], jakarta: [880, 538], sydney: [1016, 586],
};

const PACIFIC = [
  ["san-francisco", 124, "tokyo", 126],
  ["san-francisco", 208, "saigon", 392],
  ["los-angeles", 332, "sydney", 540],
];

/** Each region's tint and outline. */
const REGIONS = {
  "north-america": ["#7f9fc0", "M-260-260H346V380H186L-260 420Z"],
  "south-america": ["#8fae6e", "M-260 420L186 380H346L400 400V910H-260Z"],
  europe: ["#b08cb8", "M346-260H822V176L668 214V288H346Z"],
  africa: ["#d8a656", "M346 288H650V396L730 480V910H400V400L346 380Z"],
  asia: ["#cf8468", "M822-260H1360V60H1040L1016 190V330L1040 352V424L960 440L934 484H730L650 396V288H668V214L822 176Z"],
  "pacific-rim": ["#5faaa6", "M1360 60H1040L1016 190V330L1040 352V424L960 440L934 484H730V910H1360Z"],
};

const regions = Object.values(REGIONS);
const grid = Array.from({ length: 17 }, (_, n) => `M${n * 100 - 250} -260V910M-260 ${n * 100 - 275}H1360`).join("");

writeLand(
  "season0",
  `<defs><path id="land" d="${coastlines(board.cities, PLACES)}"/><clipPath id="ashore"><use href="#land"/></clipPath></defs>
<path d="M-260-260H1360V910H-260Z" fill="#d9d6bf"/>
<path d="${grid}" stroke="#5d6a66" stroke-opacity=".13" stroke-width=".7"/>
<use href="#land" fill="none" stroke="#7f9a96" stroke-opacity=".2" stroke-width="8" stroke-linejoin="round"/>
<use href="#land" fill="#f4ebd0"/>
<g clip-path="url(#ashore)" fill-opacity=".24">${regions.map(([tint, outline]) => `<path d="${outline}" fill="${tint}"/>`).join("")}</g>
<use href="#land" fill="none" stroke="#6b5c3f" stroke-opacity=".45" stroke-width=".7" stroke-linejoin="round"/>
<path d="${regions.map(([, outline]) => outline).join("")}" fill="none" stroke="#8a3a24" stroke-opacity=".32" stroke-width="2.2" stroke-linejoin="round"/>`,
);

const cities = board.cities.map(({ id, region, affiliation, keypad }) => {
  const [x, y] = PLACES[id];
  return { id, region, side: affiliation, keypad, x, y };
});
writeLayout("season0", cities, board.links, PACIFIC);
