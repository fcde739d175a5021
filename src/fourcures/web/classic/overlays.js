// What is drawn on the map besides cities: links, routes, pawns, and the marks of what is happening.

import { html } from "../vendor/bundle.js";
import { name } from "../shell/words.js";
import { cityOf, isCity, OVERLAND } from "./geography.js";
import { PACIFIC, WIDTH } from "./layout.js";
import { Pawn, PAWN_SIZE } from "./pieces.js";

/** @import { Choices } from "./choices.js" */

const PAST_THE_EDGE = 4; // times a Pacific link's length, for screens wider than the board

/** @param {string} from @param {number} edgeX @param {number} edgeY */
function outToSea(from, edgeX, edgeY) {
  const { x, y } = cityOf(from);
  return `M${x} ${y}L${edgeX} ${edgeY}h${(edgeX - x) * PAST_THE_EDGE}`;
}

/** A line between two cities, which goes round the back of the world where their link does. @param {string} from @param {string} to */
export function leg(from, to) {
  const crossing = PACIFIC.find(({ west, east }) => [west, east].includes(from) && [west, east].includes(to));
  if (crossing) return outToSea(crossing.west, 0, crossing.westY) + outToSea(crossing.east, WIDTH, crossing.eastY);
  return `M${cityOf(from).x} ${cityOf(from).y}L${cityOf(to).x} ${cityOf(to).y}`;
}

/** @param {string[]} cities */
const trail = (cities) =>
  cities
    .slice(1)
    .map((city, n) => leg(cities[n], city))
    .join("");

const LINKS = [
  ...OVERLAND.map(([one, other]) => leg(one.id, other.id)),
  ...PACIFIC.map(({ west, east }) => leg(west, east)),
].join("");

export function Links() {
  return html`
    <g aria-hidden="true">
      <path class="links" d=${LINKS} />
      ${PACIFIC.map(
        ({ west, westY, east, eastY }) => html`
          <text class="across" x="3" y=${westY + (westY < cityOf(west).y ? -5 : 13)}>‹ ${name(east)}</text>
          <text class="across east" x=${WIDTH - 3} y=${eastY - 5}>${name(west)} ›</text>
        `,
      )}
    </g>
  `;
}

/** @param {{choices: Choices}} props */
export function Trails({ choices }) {
  const effect = choices.session.playback.scene.value.at(-1);
  const spreading = effect?.origin && effect.type !== "pawn-moved" && effect.origin !== effect.city;
  return html`
    <path class="trail proposed" d=${trail(choices.session.pointing.value?.places.filter(isCity) ?? [])} />
    <path class="trail" d=${trail(choices.requested) + trail(choices.preview.value)} />
    ${spreading && html`<path class="trail spreading" d=${leg(effect.origin, effect.city)} />`}
  `;
}

/** @param {{choices: Choices}} props */
export function Pawns({ choices }) {
  const { players } = choices.view;
  return players.map(({ seat, role, city }) => {
    const company = players.filter((each) => each.city === city);
    const scale = [1.05, 1.05, 0.92, 0.78][company.length - 1];
    const place = company.findIndex((each) => each.seat === seat) - (company.length - 1) / 2;
    const [x, y] = [cityOf(city).x + place * PAWN_SIZE * scale, cityOf(city).y - 14 - (PAWN_SIZE / 2) * scale];
    const moving = seat === choices.pawn && (!choices.session.state.result || choices.session.review.value);
    return html`
      <g
        key=${seat}
        class="standing ${moving ? "moving" : ""}"
        style=${{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        aria-hidden="true"
      >
        <circle class="beacon" r="11" />
        <${Pawn} role=${role} />
      </g>
    `;
  });
}

/** @type {Record<string, string>} */
const RIPPLES = {
  "infection-turned": "warning",
  "epidemic-struck": "danger",
  outbreak: "danger",
  "cubes-placed": "warning",
  "cube-blocked": "shielded",
  "infection-removed": "shielded",
};

/** @param {{city: string, kind: string}} props */
function Ripple({ city, kind }) {
  const { x, y } = cityOf(city);
  return html`<g class="ripple ${kind}" transform="translate(${x} ${y})"><circle r="22" /><circle r="22" /></g>`;
}

/** @param {{choices: Choices}} props */
export function Marks({ choices }) {
  const { session } = choices;
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const pointing = session.pointing.value;
  const pointed = pointing?.places.findLast(isCity);
  const spotlight = choices.requested.at(-1) ?? choices.spotlight.value;
  return html`
    <g aria-hidden="true">
      ${effect && RIPPLES[effect.type] && html`<${Ripple} key=${scene.length} city=${effect.city} kind=${RIPPLES[effect.type]} />`}
      ${isCity(spotlight) && html`<${Ripple} key=${spotlight} city=${spotlight} kind="looked-at" />`}
      ${
        pointing &&
        pointed &&
        html`
          <${Ripple} key=${pointed} city=${pointed} kind="pointed" />
          <text class="pointer-name" x=${Math.min(cityOf(pointed).x, WIDTH - 70)} y=${cityOf(pointed).y - 42}
            >${session.speakerName(pointing)}</text
          >
        `
      }
    </g>
  `;
}
