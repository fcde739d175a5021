// A site's floor plan. It lies over the map while someone is inside, unless a city is to be chosen.
// On a phone a large one turns on its side.

import { html } from "../vendor/bundle.js";
import { complain } from "../shell/toasts.js";
import { name, t, written } from "../shell/words.js";
import { SIDES } from "./geography.js";
import { Badge, Picture, Shape } from "./pieces.js";

/** @import { Desk } from "./desk.js" */
/** @import { Objective, Passage } from "./types.js" */

/** Rooms take the odd lines of the grid, and passages those between. @param {number} column @param {number} row */
const cell = (column, row) => ({ "--column": 2 * column - 1, "--row": 2 * row - 1 });

/** @param {{symbol: string}} props */
function Token({ symbol }) {
  if (SIDES.includes(symbol)) return html`<i title=${name(symbol)}><${Shape} side=${symbol} /></i>`;
  if (/\d/.test(symbol)) return html`<i class="s0-digit">${symbol}</i>`;
  return html`<i class="s0-region s0-${symbol}" title=${name(symbol)}
    >${t("season0-region-code", { region: symbol })}</i
  >`;
}

/** @param {{site: Objective, passage: Passage}} props */
function Doorway({ site, passage }) {
  const { hatchway, tunnel, revealed, security, tokens, rooms } = passage;
  const [one, other] = rooms.map((number) => site.rooms[number - 1]);
  const kind = tunnel ? "tunnel" : hatchway ? "hatchway" : revealed ? "known" : "unknown";
  const label = t("season0-passage", {
    kind,
    rooms: rooms.join("–"),
    tokens,
    security: security.map((each) => name(each)).join(", "),
  });
  return html`
    <span
      class="s0-passage ${kind} ${one.row === other.row ? "across" : "down"}"
      role="img"
      aria-label=${label}
      title=${label}
      style=${cell((one.column + other.column) / 2, (one.row + other.row) / 2)}
    >
      ${
        hatchway
          ? html`<i>${tunnel ? "⇄" : "10"}</i>`
          : revealed
            ? security.map((symbol) => html`<${Token} symbol=${symbol} />`)
            : Array.from({ length: tokens }, () => html`<i>?</i>`)
      }
    </span>
  `;
}

/** Without a desk it is only a picture. @param {{site: Objective, desk?: Desk}} props */
export function FloorPlan({ site, desk }) {
  const inside = desk?.view.players.find((player) => player.room);
  const size = {
    "--columns": Math.max(...site.rooms.map((room) => room.column)) - 1,
    "--rows": Math.max(...site.rooms.map((room) => room.row)) - 1,
  };
  const rooms = site.rooms.map((room, place) => {
    const number = place + 1;
    const hidden = room.area !== null && !site.discovered.includes(room.area);
    const ways = desk?.moves("infiltrate", "unlock").filter((move) => move.args[0] === String(number)) ?? [];
    const choose = () => (ways.length ? desk?.begin(ways) : complain(written(room.text) || t("season0-room-shut")));
    return html`
      <button
        type="button"
        class="s0-room ${hidden ? "hidden" : ""} ${ways.length ? "offered" : ""} ${number === site.goal ? "goal" : ""}"
        data-room=${number}
        style=${cell(room.column, room.row)}
        onClick=${choose}
      >
        <b>${number}${number === site.goal && html`<${Picture} of="acquire" />`}</b>
        <span
          >${hidden ? t("season0-undiscovered") : written(room.name) || (number === 1 ? t("season0-entrance") : "")}</span
        >
        ${inside?.room === number && html`<${Badge} of=${inside.powers[0]} seat=${inside.seat} />`}
      </button>
    `;
  });
  return html`
    <div class="s0-plan ${size["--columns"] > 3 ? "large" : ""}" style=${size}>
      ${rooms}${site.passages.map((passage) => html`<${Doorway} site=${site} passage=${passage} />`)}
    </div>
  `;
}

/** @param {{desk: Desk}} props */
export function InsideTheSite({ desk }) {
  const room = desk.view.players.find((player) => player.room)?.room;
  const site = desk.view.objectives.find((objective) => objective.rooms);
  if (!room || !site || desk.view.result || desk.picking) return null;
  return html`
    <section class="s0-inside" aria-label=${name("infiltration")}>
      <${FloorPlan} site=${site} desk=${desk} />
      <p>${written(site.rooms[room - 1].text) || t("season0-plan-key")}</p>
    </section>
  `;
}
