// Moves in words.

import { hasWords, name, seatNamer, t } from "../../app/words";
import type { Route } from "../../net/generated/season0";
import type { MoveData } from "../../net/generated/server";
import { isCity, sideOfTeam } from "./board/geography";
import { cardName } from "./table/cards";

export const isTeam = (word: string) => /^[a-z]+-\d$/.test(word);

export const teamName = (team: string) => t("season0-team-name", { side: sideOfTeam(team), number: team.slice(-1) });

/** An event is called by its card. */
export const verbName = (verb: string) => t("season0-verb", { verb });

/** What the action does. Empty if its name says all. */
export const aboutVerb = (verb: string) => (hasWords(`season0-about-${verb}`) ? t(`season0-about-${verb}`) : "");

export function argumentName(verb: string, word: string) {
  if (/^p\d$/.test(word)) return seatNamer.value(word);
  if (/^\d+$/.test(word))
    return t(verb === "acquire" ? "season0-objective-number" : "season0-room-number", { number: word });
  return isTeam(word) ? teamName(word) : cardName(word);
}

const JOURNEYS = ["drive", "fly", "charter", "site-visit", "hop", "visa"];
const MOVING_A_PIECE = ["drive-team", "escort", "extraction"];
const HANDING = ["give", "take", "collect", "post", "dead-drop"];

function phrase(verb: string, args: string[]) {
  const [card, seat, other = ""] = args;
  if (HANDING.includes(verb) && seat) return t("season0-handing", { verb: other ? "trade" : verb, card, seat, other });
  const about = args
    .map((word) => argumentName(verb, word))
    .join([...JOURNEYS, ...MOVING_A_PIECE].includes(verb) ? " → " : ", ");
  return about ? `${verbName(verb)}: ${about}` : verbName(verb);
}

export function inWords({ verb, args, cards }: Pick<MoveData, "verb" | "args" | "cards">) {
  const said = phrase(verb, args);
  return cards.length ? t("season0-paying", { move: said, cards: cards.map((card) => name(card)).join(", ") }) : said;
}

/** The moves, with the links that one piece drives in a row as one. */
export function legs(moves: MoveData[]) {
  const joined: MoveData[] = [];
  for (const move of moves) {
    const last = joined.at(-1);
    const goesOn = move.verb === "drive" || (move.verb === "drive-team" && move.args[0] === last?.args[0]);
    if (goesOn && last?.verb === move.verb && last.seat === move.seat) last.args.push(...move.args.filter(isCity));
    else joined.push({ ...move, args: [...move.args] });
  }
  return joined;
}

/** A route of a piece. A pawn's moves each enter one city, and another piece's all have one verb. */
export function journey(piece: string, { verbs, path }: Route) {
  if (MOVING_A_PIECE.includes(verbs[0])) return phrase(verbs[0], [piece, ...path]);
  const moves = verbs.map((verb, n) => ({ text: "", seat: piece, verb, args: [path[n]], cards: [] }));
  return legs(moves).map(inWords).join("; ");
}

/** It speaks to the player who is asked. A run of journeys is asked for by where it ends. */
export function asking(moves: MoveData[]) {
  return moves
    .map(({ verb, args }, n) => {
      if (verb === "dead-drop") return t("season0-asks-trade", { card: args[0], other: args[2] });
      if (HANDING.includes(verb))
        return t(["take", "collect"].includes(verb) ? "asks-take" : "asks-give", { card: args[0] });
      return moves[n + 1]?.verb === verb ? "" : t("asks-move", { city: args.findLast(isCity) ?? "" });
    })
    .join(" ");
}

export function Plan({ moves }: { moves: MoveData[] }) {
  const steps = legs(moves).filter(({ verb }) => verb !== "continue" || moves.length === 1);
  return (
    <ol class="plan">
      {steps.map((move) => (
        <li>{inWords(move)}</li>
      ))}
    </ol>
  );
}

/** The way of each piece that some moves take anywhere. */
export function waysOf(board: { whereIs(piece: string): string }, moves: MoveData[]) {
  const ways: Record<string, string[]> = {};
  for (const { seat, verb, args } of moves) {
    const piece = JOURNEYS.includes(verb) ? seat : MOVING_A_PIECE.includes(verb) ? args[0] : "";
    if (board.whereIs(piece)) ways[piece] = [...(ways[piece] ?? [board.whereIs(piece)]), ...args.filter(isCity)];
  }
  return Object.values(ways);
}
