// Moves in words.

import { html } from "../vendor/bundle.js";
import { hasWords, name, seatNamer, t } from "../shell/words.js";
import { cardName } from "./cards.js";
import { isCity, sideOfTeam } from "./geography.js";

/** @import { Move } from "./types.js" */

/** @param {string} text @returns {Move} */
export function parse(text) {
  const [move, cards] = text.split(" with ");
  const [seat, verb, ...args] = move.split(" ");
  return { text, seat, verb, args, cards: cards?.split(" ") ?? [] };
}

/** @param {string} word */
export const isTeam = (word) => /^[a-z]+-\d$/.test(word);

/** @param {string} team */
export const teamName = (team) => t("season0-team-name", { side: sideOfTeam(team), number: team.slice(-1) });

/** An event is called by its card. @param {string} verb */
export const verbName = (verb) => t("season0-verb", { verb });

/** What the action does. Empty if its name says all. @param {string} verb */
export const aboutVerb = (verb) => (hasWords(`season0-about-${verb}`) ? t(`season0-about-${verb}`) : "");

/** @param {string} verb @param {string} word */
export function argumentName(verb, word) {
  if (/^p\d$/.test(word)) return seatNamer.value(word);
  if (/^\d+$/.test(word))
    return t(verb === "acquire" ? "season0-objective-number" : "season0-room-number", { number: word });
  return isTeam(word) ? teamName(word) : cardName(word);
}

const JOURNEYS = ["drive", "fly", "charter", "site-visit", "hop", "visa"];
const MOVING_A_PIECE = ["drive-team", "escort", "extraction"];
const HANDING = ["give", "take", "collect", "post", "dead-drop"];

/** @param {string} verb @param {string[]} args */
function phrase(verb, args) {
  const [card, seat, other = ""] = args;
  if (HANDING.includes(verb) && seat) return t("season0-handing", { verb: other ? "trade" : verb, card, seat, other });
  const about = args
    .map((word) => argumentName(verb, word))
    .join([...JOURNEYS, ...MOVING_A_PIECE].includes(verb) ? " → " : ", ");
  return about ? `${verbName(verb)}: ${about}` : verbName(verb);
}

/** @param {Pick<Move, "verb" | "args" | "cards">} move */
export function inWords({ verb, args, cards }) {
  const said = phrase(verb, args);
  return cards.length ? t("season0-paying", { move: said, cards: cards.map((card) => name(card)).join(", ") }) : said;
}

/** The moves, with the links that one piece drives in a row as one. @param {string[]} moves */
export function legs(moves) {
  /** @type {Move[]} */
  const joined = [];
  for (const move of moves.map(parse)) {
    const last = joined.at(-1);
    const goesOn = move.verb === "drive" || (move.verb === "drive-team" && move.args[0] === last?.args[0]);
    if (goesOn && last?.verb === move.verb && last.seat === move.seat) last.args.push(...move.args.filter(isCity));
    else joined.push(move);
  }
  return joined;
}

/** @param {string[]} moves */
export const asking = (moves) => `${legs(moves).map(inWords).join("; ")}?`;

/** @param {{moves: string[]}} props */
export function Plan({ moves }) {
  const steps = legs(moves).filter(({ verb }) => verb !== "continue" || moves.length === 1);
  return html`<ol class="plan">
    ${steps.map((move) => html`<li>${inWords(move)}</li>`)}
  </ol>`;
}

/** The way of each piece that some moves take anywhere. @param {(piece: string) => string} whereIs @param {string[]} moves */
export function waysOf(whereIs, moves) {
  /** @type {Record<string, string[]>} */
  const ways = {};
  for (const { seat, verb, args } of moves.map(parse)) {
    const piece = JOURNEYS.includes(verb) ? seat : MOVING_A_PIECE.includes(verb) ? args[0] : "";
    if (whereIs(piece)) (ways[piece] ??= [whereIs(piece)]).push(...args.filter(isCity));
  }
  return Object.values(ways);
}
