// What is drawn on the map besides cities: routes, pawns, and the marks of what is happening.

import { html } from "../vendor/bundle.js";
import { Ripple } from "../shell/world.js";
import { ATLAS, cityOf, isCity } from "./geography.js";
import { lessonCity } from "./lesson.js";
import { Pawn, PAWN_SIZE } from "./pieces.js";

/** @import { Choices } from "./choices.js" */

/** @param {{choices: Choices}} props */
export function Trails({ choices }) {
  const effect = choices.session.playback.scene.value.at(-1);
  const spreading = effect?.origin && effect.type !== "pawn-moved" && effect.origin !== effect.city;
  return html`
    <path class="trail" d=${ATLAS.trail(choices.requested) + ATLAS.trail(choices.preview.value)} />
    ${spreading && html`<path class="trail spreading" d=${ATLAS.leg(effect.origin, effect.city)} />`}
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

/** @param {{choices: Choices}} props */
export function Marks({ choices }) {
  const { session } = choices;
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const spotlight = choices.requested.at(-1) ?? choices.spotlight.value;
  const taught = cityOf(lessonCity(session));
  return html`
    <g aria-hidden="true">
      ${effect && RIPPLES[effect.type] && html`<${Ripple} key=${scene.length} at=${cityOf(effect.city)} kind=${RIPPLES[effect.type]} />`}
      ${taught && html`<circle class="taught" cx=${taught.x} cy=${taught.y} r="43" />`}
      ${isCity(spotlight) && html`<${Ripple} key=${spotlight} at=${cityOf(spotlight)} kind="looked-at" />`}
    </g>
  `;
}
