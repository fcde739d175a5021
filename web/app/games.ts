// Loads a game's own part of the page. The shell knows games only by the ids that the server gives it.

import { staticFile } from "../net/addresses";
import { get } from "../net/api";
import type { ListedGame } from "../net/generated/server";
import type { Wire } from "../net/wire";
import type { Defaulted, GamePage, OwnPage } from "./types";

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
  return { ...DEFAULTS, ...(await loadPart<OwnPage<Wire>>(`games/${game}/game`)) };
}

const parts: Map<string, Promise<unknown>> = new Map();

/** A script that is built apart from the shell, with the style sheet of the same name. Gives its default export. */
export function loadPart<Part>(path: string) {
  if (!parts.has(path)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: staticFile(`${path}.css`) });
    const styled = new Promise((resolve) => (link.onload = link.onerror = resolve));
    document.head.append(link);
    parts.set(
      path,
      Promise.all([import(staticFile(`${path}.js`)), styled]).then(([module]) => module.default),
    );
  }
  return parts.get(path) as Promise<Part>;
}

export const kinds: ListedGame[] = [];

export const kindOf = (game: string) => kinds.find((each) => each.id === game) as ListedGame;

export async function loadKinds() {
  kinds.push(...(await get<ListedGame[]>("games")));
}
