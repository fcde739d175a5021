// Loads a game's own part of the page. The shell knows games only by the ids that the server gives it.

import { staticFile } from "../net/addresses";
import { get } from "../net/api";
import type { Defaulted, GameKind, GamePage } from "./types";

const UNLESS_IT_SAYS: Pick<GamePage, Defaulted> = {
  roleOf: (view, seat) => view.players.find((player: { seat: string }) => player.seat === seat)?.role ?? "",
  asking: (moves) => moves.join(", "),
  proposed: () => ({}),
};

const pages: Map<string, Promise<GamePage>> = new Map();

export function pageOf(game: string) {
  const page = pages.get(game) ?? load(game);
  pages.set(game, page);
  return page;
}

async function load(game: string): Promise<GamePage> {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: staticFile(`games/${game}/game.css`),
  });
  const styled = new Promise((resolve) => (link.onload = link.onerror = resolve));
  document.head.append(link);
  const [module] = await Promise.all([import(staticFile(`games/${game}/game.js`)), styled]);
  return { ...UNLESS_IT_SAYS, ...module.default };
}

export const kinds: GameKind[] = [];

export const kindOf = (game: string) => kinds.find((each) => each.id === game) as GameKind;

export async function loadKinds() {
  kinds.push(...(await get("games")));
}
