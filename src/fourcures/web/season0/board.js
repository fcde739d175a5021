// Season 0 on the world map: regions, roads, cities, and the pawns and teams on them.

import { html, useMemo } from "../vendor/bundle.js";
import { WIDTH } from "../shell/atlas.js";
import { name } from "../shell/words.js";
import { Ripple, World } from "../shell/world.js";
import { CitySpot } from "./city.js";
import { atlasOf, cityOf, isCity, REGIONS, sideOfTeam } from "./geography.js";
import { CITIES } from "./layout.js";
import { waysOf } from "./phrases.js";
import { Pawn, PICTURES, Van } from "./pieces.js";

/** @import { Atlas } from "../shell/atlas.js" */
/** @import { Children } from "../shell/types.js" */
/** @import { Desk } from "./desk.js" */

const PIECE_PITCH = 23;
const WIDEST_ROW = 84;

/** @type {Record<string, string>} */
const RIPPLES = {
  "threat-turned": "warning",
  "infection-turned": "warning",
  "escalation-struck": "danger",
  incident: "danger",
  outbreak: "danger",
  "target-revealed": "warning",
};

/** @param {{satellites?: string[]}} props */
export function Regions({ satellites = [] }) {
  return Object.entries(REGIONS).map(
    ([region, [x, y]]) => html`
      <g class="s0-region-name" transform="translate(${x} ${y})" aria-hidden="true">
        <text>${name(region)}</text>
        ${satellites.includes(region) && html`<path d=${PICTURES.satellite} transform="translate(-12 -38)" />`}
      </g>
    `,
  );
}

/** A bar across the road, a third of the way along if the road leaves the map. @param {{ends: string[]}} props */
function Checkpoint({ ends }) {
  const [one, other] = ends.map(cityOf).sort((a, b) => a.x - b.x);
  const overseas = other.x - one.x > WIDTH * 0.7;
  const [x, y] = overseas
    ? [one.x - 44, one.y + (other.y > one.y ? 34 : -30)]
    : [(one.x + other.x) / 2, (one.y + other.y) / 2];
  const angle = overseas ? 90 : (Math.atan2(other.y - one.y, other.x - one.x) * 180) / Math.PI + 90;
  return html`<g class="s0-checkpoint" transform="translate(${x} ${y}) rotate(${angle})"
    ><path d="M-11 0H11" /><path d="M-10 0H10"
  /></g>`;
}

/** @param {{desk: Desk}} props */
function Pieces({ desk }) {
  const { players, teams } = desk.view;
  const pieces = [...players.map(({ seat }) => seat), ...Object.keys(teams)];
  return pieces.map((piece) => {
    const city = cityOf(desk.whereIs(piece));
    const company = pieces.filter((each) => desk.whereIs(each) === city.id);
    const scale = Math.min(1, WIDEST_ROW / (company.length * PIECE_PITCH));
    const [x, y] = [
      city.x + (company.indexOf(piece) - (company.length - 1) / 2) * PIECE_PITCH * scale,
      city.y - 15 - 10 * scale,
    ];
    const movable = Boolean(desk.guide.routes[piece]) && !desk.picking;
    return html`
      <g
        key=${piece}
        class="standing ${piece === desk.piece && !desk.view.result ? "moving" : ""} ${movable ? "s0-movable" : ""}"
        data-piece=${piece}
        style=${{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        aria-hidden="true"
        onClick=${() => (desk.piece = piece)}
      >
        <circle class="beacon" r="11" />
        ${
          teams[piece]
            ? html`<${Van} side=${sideOfTeam(piece)} active=${city.side === sideOfTeam(piece)} />`
            : html`<${Pawn} seat=${piece} occupation=${desk.player(piece).powers[0]} />`
        }
      </g>
    `;
  });
}

/** @param {{desk: Desk, atlas: Atlas}} props */
function Trails({ desk, atlas }) {
  const { session } = desk;
  const effect = session.playback.scene.value.at(-1);
  const lines = (/** @type {string[]} */ moves) =>
    waysOf(desk.whereIs, moves)
      .map((way) => atlas.trail(way))
      .join("");
  return html`
    <path
      class="trail"
      d=${lines(session.busy ? [] : (session.state.request?.moves ?? [])) + lines(desk.preview.value)}
    />
    <path class="trail sketch" d=${lines(session.coach.hint?.plan ?? [])} />
    ${effect?.by === "outbreak" && html`<path class="trail spreading" d=${atlas.leg(effect.origin, effect.city)} />`}
  `;
}

/** @param {{desk: Desk, children: Children}} props `children` lie over the map. */
export function Board({ desk, children }) {
  const { session, view } = desk;
  const atlas = useMemo(() => atlasOf(view.links), []);
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const subjects = [
    () =>
      session.busy ? session.playback.scene.value.at(-1)?.city : session.state.moment ? "" : desk.whereIs(desk.piece),
    () =>
      waysOf(desk.whereIs, session.coach.hint?.plan ?? [])
        .at(-1)
        ?.at(-1),
    () => (desk.sheet.value ? "" : desk.spotlight.value),
  ];
  /** @param {string} tabStop */
  const drawn = (tabStop) => html`
    <${Regions} satellites=${view.satellites} />
    <${Trails} desk=${desk} atlas=${atlas} />
    ${CITIES.map((city) => html`<${CitySpot} key=${city.id} desk=${desk} city=${city} tabStop=${city.id === tabStop} />`)}
    ${view.checkpoints.map((ends) => html`<${Checkpoint} ends=${ends} />`)}
    <${Pieces} desk=${desk} />
    ${effect && RIPPLES[effect.type] && html`<${Ripple} key=${scene.length} at=${cityOf(effect.city)} kind=${RIPPLES[effect.type]} />`}
    ${isCity(desk.spotlight.value) && html`<${Ripple} key=${desk.spotlight.value} at=${cityOf(desk.spotlight.value)} kind="looked-at" />`}
  `;
  return html`
    <${World}
      ...${{ session, atlas, subjects, drawn }}
      cities=${CITIES}
      home=${desk.whereIs(desk.piece)}
      picking=${desk.picking}
      onPoint=${() => desk.startPointing()}
      >${children}<//
    >
  `;
}
