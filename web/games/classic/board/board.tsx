// The classic game on the world map.

import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Children } from "../../../app/types";
import { Glows } from "../../../map/pieces/pieces";
import { RouteTip } from "../../../map/tip";
import { World } from "../../../map/world";
import type { ClassicController } from "../controller";
import { lessonCity } from "../lesson";
import { cubesGained } from "../table/recap";
import { CitySpot, Dangers, facts, outlook } from "./city";
import { ATLAS, citiesOf } from "./geography";
import { Marks, Pawns, Trails } from "./overlays";
import { SketchLines, SketchStops, traced } from "./plan";
import { Price } from "./price";

const GLOWS = {
  blue: "#4aa3ff",
  yellow: "#e8bb2c",
  black: "#b9c4d2",
  red: "#ff5560",
  purple: "#b56bff",
  danger: "#ff6a1f",
};

/** `children` lie over the map. */
export function Board({ controller, children }: { controller: ClassicController; children: Children }) {
  const { session } = controller;
  const cities = citiesOf(String(session.state.options.edition));
  const sketches = useMemo(
    () => computed(() => session.sketches.map(({ kind, moves }) => ({ kind, ...traced(session.view, moves) }))),
    [session],
  );
  const subjects = [
    () => controller.requested.at(-1)?.at(-1),
    () => [...(sketches.value.at(-1)?.stops.keys() ?? [])].at(-1),
    () => lessonCity(session),
  ];
  const gained = session.review.value ? {} : cubesGained(controller.recent.value);
  const drawn = (tabStop: string) => (
    <>
      <Glows colours={GLOWS} />
      <Dangers controller={controller} cities={cities} />
      <Trails controller={controller} />
      <SketchLines sketches={sketches.value} />
      {cities.map((city) => (
        <CitySpot
          key={city.id}
          controller={controller}
          city={city}
          tabStop={city.id === tabStop}
          gained={gained[city.id] ?? 0}
        />
      ))}
      <Pawns controller={controller} />
      <SketchStops sketches={sketches.value} />
      <Marks controller={controller} />
    </>
  );
  return (
    <World controller={controller} cities={cities} subjects={subjects} drawn={drawn} atlas={ATLAS}>
      <RouteTip
        controller={controller}
        price={(route) => <Price controller={controller} route={route} />}
        outlook={(city) => outlook(controller, city)}
        facts={(city) => facts(controller, city)}
      />
      {children}
    </World>
  );
}
