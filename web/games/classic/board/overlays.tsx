// What is drawn on the map besides cities: routes, pawns, and the marks of what is happening.

import { STANDS, Standing } from "../../../map/pieces/pieces";
import { Ripple } from "../../../map/world";
import type { Effect } from "../../../net/generated/classic";
import { placeOf } from "../../../table/presentation";
import type { ClassicController } from "../controller";
import { lessonCity } from "../lesson";
import { Pawn } from "../pieces";
import { ATLAS, cityOf, isCity } from "./geography";

export function Trails({ controller }: { controller: ClassicController }) {
  const effect = controller.session.playback.scene.value.at(-1);
  const spreading =
    (effect?.type === "cubes-placed" || effect?.type === "cube-blocked") && effect.origin !== effect.city;
  const here = controller.whereIs(controller.piece);
  return (
    <>
      <path class="near" d={controller.neighbours.map((city) => ATLAS.leg(here, city)).join("")} />
      <path
        class="trail"
        d={[...controller.requested, controller.preview.value].map((way) => ATLAS.trail(way)).join("")}
      />
      {spreading && <path class="trail spreading" d={ATLAS.leg(effect.origin, effect.city)} />}
    </>
  );
}

/** They are drawn from the back to the front. */
export function Pawns({ controller }: { controller: ClassicController }) {
  const { players } = controller.view;
  const over = controller.session.state.result && !controller.session.review.value;
  return players.map(({ seat, role, city }) => {
    const company = players.filter((each) => each.city === city);
    const [right, down, scale] = STANDS[company.length - 1][company.findIndex((each) => each.seat === seat)];
    const { x, y } = cityOf(city);
    return (
      <Standing key={seat} x={x + right} y={y + down} scale={scale} moving={seat === controller.piece && !over}>
        <Pawn role={role} />
      </Standing>
    );
  });
}

const RIPPLES: Partial<Record<Effect["type"], string>> = {
  "infection-turned": "warning",
  "epidemic-struck": "danger",
  outbreak: "danger",
  "cubes-placed": "warning",
  "cube-blocked": "shielded",
  "infection-removed": "shielded",
  "outbreak-cancelled": "shielded",
  "marker-placed": "shielded",
  "marker-changed": "shielded",
  "cube-removed": "shielded",
};

export function Marks({ controller }: { controller: ClassicController }) {
  const { session } = controller;
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const ripple = effect && RIPPLES[effect.type];
  const spotlight = controller.requested.at(-1)?.at(-1) ?? controller.spotlight.value;
  const taught = cityOf(lessonCity(session));
  return (
    <g aria-hidden="true">
      {ripple && <Ripple key={scene.length} at={cityOf(placeOf(effect))} kind={ripple} />}
      {taught && <circle class="taught" cx={taught.x} cy={taught.y} r="43" />}
      {isCity(spotlight) && <Ripple key={spotlight} at={cityOf(spotlight)} kind="looked-at" />}
    </g>
  );
}
