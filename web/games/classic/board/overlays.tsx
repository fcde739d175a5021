// What is drawn on the map besides cities: routes, pawns, and the marks of what is happening.

import { Ripple } from "../../../map/world";
import type { Effect } from "../../../net/generated/classic";
import { placeOf } from "../../../table/presentation";
import type { ClassicController } from "../controller";
import { lessonCity } from "../lesson";
import { PAWN_SIZE, Pawn } from "../pieces";
import { ATLAS, cityOf, isCity } from "./geography";

export function Trails({ controller }: { controller: ClassicController }) {
  const effect = controller.session.playback.scene.value.at(-1);
  const spreading =
    (effect?.type === "cubes-placed" || effect?.type === "cube-blocked") && effect.origin !== effect.city;
  return (
    <>
      <path class="trail" d={ATLAS.trail(controller.requested) + ATLAS.trail(controller.preview.value)} />
      {spreading && <path class="trail spreading" d={ATLAS.leg(effect.origin, effect.city)} />}
    </>
  );
}

export function Pawns({ controller }: { controller: ClassicController }) {
  const { players } = controller.view;
  return players.map(({ seat, role, city }) => {
    const company = players.filter((each) => each.city === city);
    const scale = [1.05, 1.05, 0.92, 0.78][company.length - 1];
    const place = company.findIndex((each) => each.seat === seat) - (company.length - 1) / 2;
    const [x, y] = [cityOf(city).x + place * PAWN_SIZE * scale, cityOf(city).y - 14 - (PAWN_SIZE / 2) * scale];
    const moving = seat === controller.piece && (!controller.session.state.result || controller.session.review.value);
    return (
      <g
        key={seat}
        class={`standing ${moving ? "moving" : ""}`}
        style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        aria-hidden="true"
      >
        <circle class="beacon" r="11" />
        <Pawn role={role} />
      </g>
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
};

export function Marks({ controller }: { controller: ClassicController }) {
  const { session } = controller;
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const ripple = effect && RIPPLES[effect.type];
  const spotlight = controller.requested.at(-1) ?? controller.spotlight.value;
  const taught = cityOf(lessonCity(session));
  return (
    <g aria-hidden="true">
      {ripple && <Ripple key={scene.length} at={cityOf(placeOf(effect))} kind={ripple} />}
      {taught && <circle class="taught" cx={taught.x} cy={taught.y} r="43" />}
      {isCity(spotlight) && <Ripple key={spotlight} at={cityOf(spotlight)} kind="looked-at" />}
    </g>
  );
}
