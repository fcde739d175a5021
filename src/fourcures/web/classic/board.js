// The classic game on the world map.

import { computed, html, useMemo } from "../vendor/bundle.js";
import { World } from "../shell/world.js";
import { CitySpot } from "./city.js";
import { ATLAS, citiesOf } from "./geography.js";
import { lessonCity } from "./lesson.js";
import { Marks, Pawns, Trails } from "./overlays.js";
import { SketchLines, SketchStops, traced } from "./plan.js";

/** @import { Children } from "../shell/types.js" */
/** @import { Choices } from "./choices.js" */

/** @param {{choices: Choices, children: Children}} props `children` lie over the map. */
export function Board({ choices, children }) {
  const { session } = choices;
  const cities = citiesOf(session.state.options.edition);
  const sketches = useMemo(
    () => computed(() => session.sketches.map(({ kind, moves }) => ({ kind, ...traced(session.view, moves) }))),
    [session],
  );
  const subjects = [
    () =>
      session.busy
        ? session.playback.scene.value.at(-1)?.city
        : session.state.moment
          ? ""
          : choices.player(choices.pawn).city,
    () => choices.requested.at(-1),
    () => [...(sketches.value.at(-1)?.stops.keys() ?? [])].at(-1),
    () => lessonCity(session),
  ];
  /** @param {string} tabStop */
  const drawn = (tabStop) => html`
    <${Trails} choices=${choices} />
    <${SketchLines} sketches=${sketches.value} />
    ${cities.map((city) => html`<${CitySpot} key=${city.id} choices=${choices} city=${city} tabStop=${city.id === tabStop} />`)}
    <${Pawns} choices=${choices} />
    <${SketchStops} sketches=${sketches.value} />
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
