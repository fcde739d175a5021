// The map as a picture, with nothing to click.

import { HEIGHT, WIDTH } from "../../../map/atlas";
import { Land, Links } from "../../../map/world";
import { Regions } from "./board";
import { CityFace, Heaps } from "./city";
import type { Scars } from "./geography";
import { ATLAS } from "./geography";
import { CITIES } from "./layout";

type ByCity = Record<string, number>;

const UNTOUCHED: Scars = { watched: {}, exposed: {}, safehouses: [], contaminated: [], control_centres: [], bugs: [] };

export function Chart({ scars = UNTOUCHED, agents, cubes }: { scars?: Scars; agents?: ByCity; cubes?: ByCity }) {
  return (
    <svg class="s0-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Land atlas={ATLAS} />
      <Links atlas={ATLAS} />
      <Regions />
      {CITIES.map((city) => (
        <g class="city" transform={`translate(${city.x} ${city.y})`}>
          <CityFace board={scars} city={city} />
          <Heaps agents={agents?.[city.id]} cubes={cubes?.[city.id]} />
        </g>
      ))}
    </svg>
  );
}
