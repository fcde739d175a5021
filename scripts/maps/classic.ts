// Draws the classic game's map.

import board from "../../src/fourcures/games/classic/rules/board.json";
import { coastlines, writeLand, writeLayout } from "./drawing";

const TINTS = { blue: "#3f8fe8", yellow: "#d9b23c", black: "#9aa5b5", red: "#e0555a" };

// prettier-ignore
const PLACES: Record<string, [number, number]> = {
  "san-francisco": [60, 192], chicago: [146, 140], montreal: [232, 120], "new-york": [310, 164],
  washington: [260, 226], atlanta: [180, 222], london: [410, 106], essen: [498, 82], "st-petersburg": [600, 58],
  madrid: [394, 216], paris: [474, 162], milan: [554, 146],
  "los-angeles": [84, 276], "mexico-city": [146, 340], miami: [234, 302], bogota: [232, 396], lima: [200, 474],
  santiago: [212, 574], "buenos-aires": [298, 570], "sao-paulo": [346, 490], lagos: [470, 388],
  khartoum: [594, 372], kinshasa: [526, 456], johannesburg: [582, 548],
  moscow: [678, 118], istanbul: [604, 210], algiers: [486, 256], cairo: [586, 288], baghdad: [682, 246],
  tehran: [748, 182], riyadh: [674, 330], karachi: [760, 276], delhi: [838, 230], mumbai: [768, 354],
  kolkata: [872, 298], chennai: [818, 420],
  beijing: [906, 130], seoul: [990, 122], tokyo: [1054, 184], shanghai: [942, 208], osaka: [1056, 252],
  "hong-kong": [953, 304], taipei: [1034, 320], bangkok: [898, 378], "ho-chi-minh-city": [958, 442],
  manila: [1040, 410], jakarta: [886, 510], sydney: [1040, 582],
};

const PACIFIC = [
  ["san-francisco", 140, "tokyo", 132],
  ["san-francisco", 236, "manila", 368],
  ["los-angeles", 346, "sydney", 524],
];

const glows = board.cities.map(
  ({ id, colour }) => `<circle cx="${PLACES[id][0]}" cy="${PLACES[id][1]}" r="125" fill="url(#${colour})"/>`,
);
const gradients = Object.entries(TINTS).map(
  ([colour, tint]) =>
    `<radialGradient id="${colour}"><stop stop-color="${tint}" stop-opacity=".15"/><stop offset="1" stop-color="${tint}" stop-opacity="0"/></radialGradient>`,
);
writeLand(
  "classic",
  `<defs><path id="land" d="${coastlines(board.cities, PLACES)}"/><clipPath id="ashore"><use href="#land"/></clipPath>${gradients.join("")}</defs>
<use href="#land" fill="none" stroke="#2c6a93" stroke-opacity=".1" stroke-width="9" stroke-linejoin="round"/>
<use href="#land" fill="#172a3b"/>
<g clip-path="url(#ashore)">${glows.join("")}</g>
<use href="#land" fill="none" stroke="#6fa3c7" stroke-opacity=".3" stroke-width=".7" stroke-linejoin="round"/>`,
);

const renamed: Record<string, { id: string }> = board.in_2008;
const cities = board.cities.map(({ id, colour }) => {
  const [x, y] = PLACES[id];
  return { id, colour, x, y, in2008: renamed[id]?.id };
});
writeLayout("classic", cities, board.links, PACIFIC);
