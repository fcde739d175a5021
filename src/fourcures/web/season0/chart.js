// The map as a picture, with nothing to click.

import { html } from "../vendor/bundle.js";
import { HEIGHT, WIDTH } from "../shell/atlas.js";
import { Land, Links } from "../shell/world.js";
import { Regions } from "./board.js";
import { CityFace } from "./city.js";
import { atlasOf } from "./geography.js";
import { CITIES } from "./layout.js";

/** @import { Scars } from "./types.js" */

/** @type {Scars} */
const UNTOUCHED = { watched: {}, exposed: {}, safehouses: [], contaminated: [], control_centres: [], bugs: [] };
const ATLAS = atlasOf(null);

/** @param {{scars?: Scars}} props */
export function Chart({ scars = UNTOUCHED, ...rest }) {
  return html`
    <svg class="s0-chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="xMidYMid slice" ...${rest}>
      <${Land} atlas=${ATLAS} />
      <${Links} atlas=${ATLAS} />
      <${Regions} />
      ${CITIES.map((city) => html`<g transform="translate(${city.x} ${city.y})"><${CityFace} board=${scars} city=${city} /></g>`)}
    </svg>
  `;
}
