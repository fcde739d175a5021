// Loads a game's own part of the page. The shell knows games only by the ids that the server gives it.

import { staticFile } from "../net/addresses";
import { get } from "../net/api";
import type { ListedGame } from "../net/generated/server";
import type { Wire } from "../net/wire";
import type { Defaulted, GamePage } from "./types";

type ViewWithRoles = Wire["view"] & { players: { seat: string; role: string }[] };

const DEFAULTS: Pick<GamePage, Defaulted> = {
  roleOf: (view: ViewWithRoles, seat) => view.players.find((player) => player.seat === seat)?.role ?? "",
  asking: (moves) => moves.join(", "),
  proposed: () => ({}),
};

const pages: Map<string, Promise<GamePage>> = new Map();

export function pageOf<G extends Wire = Wire>(game: string) {
  const page = pages.get(game) ?? load(game);
  pages.set(game, page);
  return page as Promise<GamePage<G>>;
}

async function load(game: string): Promise<GamePage> {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: staticFile(`games/${game}/game.css`),
  });
  const styled = new Promise((resolve) => (link.onload = link.onerror = resolve));
  document.head.append(link);
  const [module] = await Promise.all([import(staticFile(`games/${game}/game.js`)), styled]);
  return { ...DEFAULTS, ...module.default };
}

export const kinds: ListedGame[] = [];

export const kindOf = (game: string) => kinds.find((each) => each.id === game) as ListedGame;

export async function loadKinds() {
  kinds.push(...(await get<ListedGame[]>("games")));
}
