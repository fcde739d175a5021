// The classic game on the world map.

import { html } from "../vendor/bundle.js";
import { World } from "../shell/world.js";
import { CitySpot } from "./city.js";
import { ATLAS, citiesOf } from "./geography.js";
import { Marks, Pawns, Trails } from "./overlays.js";
import { Sketches, traced } from "./plan.js";

/** @import { Children } from "../shell/types.js" */
/** @import { Choices } from "./choices.js" */

/** @param {{choices: Choices, children: Children}} props `children` lie over the map. */
export function Board({ choices, children }) {
  const { session } = choices;
  const cities = citiesOf(session.state.options.edition);
  const subjects = [
    () =>
      session.busy
        ? session.playback.scene.value.at(-1)?.city
        : session.state.moment
          ? ""
          : choices.player(choices.pawn).city,
    () => choices.requested.at(-1),
    () => [...traced(choices.view, session.sketches.at(-1)?.moves ?? []).stops.keys()].at(-1),
  ];
  /** @param {string} tabStop */
  const drawn = (tabStop) => html`
    <${Trails} choices=${choices} />
    <${Sketches} choices=${choices} layer="lines" />
    ${cities.map((city) => html`<${CitySpot} key=${city.id} choices=${choices} city=${city} tabStop=${city.id === tabStop} />`)}
    <${Pawns} choices=${choices} />
    <${Sketches} choices=${choices} layer="numbers" />
    <${Marks} choices=${choices} />
  `;
  return html`
    <${World}
      ...${{ session, cities, subjects, drawn }}
      atlas=${ATLAS}
      home=${choices.player(choices.pawn).city}
      picking=${choices.picking.value}
      onPoint=${() => choices.startPointing()}
      >${children}<//
    >
  `;
}
