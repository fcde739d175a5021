// The classic game on the world map.

import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { World } from "../../../map/world";
import { CitySpot } from "./city";
import { ATLAS, citiesOf } from "./geography";
import { lessonCity } from "../lesson";
import { Marks, Pawns, Trails } from "./overlays";
import { SketchLines, SketchStops, traced } from "./plan";
import type { Children } from "../../../app/types";
import type { Choices } from "../choices";

/** `children` lie over the map. */
export function Board({ choices, children }: { choices: Choices; children: Children }) {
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
  const drawn = (tabStop: string) => (
    <>
      <Trails choices={choices} />
      <SketchLines sketches={sketches.value} />
      {cities.map((city) => (
        <CitySpot key={city.id} choices={choices} city={city} tabStop={city.id === tabStop} />
      ))}
      <Pawns choices={choices} />
      <SketchStops sketches={sketches.value} />
      <Marks choices={choices} />
    </>
  );
  return (
    <World
      session={session}
      cities={cities}
      subjects={subjects}
      drawn={drawn}
      atlas={ATLAS}
      home={choices.player(choices.pawn).city}
      picking={choices.picking.value}
      onPoint={() => choices.startPointing()}
    >
      {children}
    </World>
  );
}
