// Loads a game's own part of the page. The shell knows games only by the ids that the server gives it.

import { get } from "./api.js";

/** @import { Defaulted, GameKind, GamePage } from "./types.js" */

/** @type {Pick<GamePage, Defaulted>} */
const UNLESS_IT_SAYS = {
  roleOf: (view, seat) => view.players.find((/** @type {{seat: string}} */ player) => player.seat === seat)?.role ?? "",
  asking: (moves) => moves.join(", "),
  proposed: () => ({}),
};

/** @type {Map<string, Promise<GamePage>>} */
const pages = new Map();

/** @param {string} game */
export function pageOf(game) {
  const page = pages.get(game) ?? load(game);
  pages.set(game, page);
  return page;
}

/** @param {string} game @returns {Promise<GamePage>} */
async function load(game) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/static/${game}/game.css` });
  const styled = new Promise((resolve) => (link.onload = link.onerror = resolve));
  const preloads = kindOf(game).modules.map((href) =>
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
  document.head.append(link, ...preloads);
  const [module] = await Promise.all([import(`/static/${game}/game.js`), styled]);
  return { ...UNLESS_IT_SAYS, ...module.default };
}

/** @type {GameKind[]} */
export const kinds = [];

/** @param {string} game */
export const kindOf = (game) => /** @type {GameKind} */ (kinds.find((each) => each.id === game));

export async function loadKinds() {
  kinds.push(...(await get("games")));
}
