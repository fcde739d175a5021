// What is drawn on the map besides cities: routes, pawns, and the marks of what is happening.

import { Ripple } from "../../../map/world";
import { ATLAS, cityOf, isCity } from "./geography";
import { lessonCity } from "../lesson";
import { Pawn, PAWN_SIZE } from "../pieces";
import type { Choices } from "../choices";

export function Trails({ choices }: { choices: Choices }) {
  const effect = choices.session.playback.scene.value.at(-1);
  const spreading = effect?.origin && effect.type !== "pawn-moved" && effect.origin !== effect.city;
  return (
    <>
      <path class="trail" d={ATLAS.trail(choices.requested) + ATLAS.trail(choices.preview.value)} />
      {spreading && <path class="trail spreading" d={ATLAS.leg(effect.origin, effect.city)} />}
    </>
  );
}

export function Pawns({ choices }: { choices: Choices }) {
  const { players } = choices.view;
  return players.map(({ seat, role, city }) => {
    const company = players.filter((each) => each.city === city);
    const scale = [1.05, 1.05, 0.92, 0.78][company.length - 1];
    const place = company.findIndex((each) => each.seat === seat) - (company.length - 1) / 2;
    const [x, y] = [cityOf(city).x + place * PAWN_SIZE * scale, cityOf(city).y - 14 - (PAWN_SIZE / 2) * scale];
    const moving = seat === choices.pawn && (!choices.session.state.result || choices.session.review.value);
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

const RIPPLES: Record<string, string> = {
  "infection-turned": "warning",
  "epidemic-struck": "danger",
  outbreak: "danger",
  "cubes-placed": "warning",
  "cube-blocked": "shielded",
  "infection-removed": "shielded",
};

export function Marks({ choices }: { choices: Choices }) {
  const { session } = choices;
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const spotlight = choices.requested.at(-1) ?? choices.spotlight.value;
  const taught = cityOf(lessonCity(session));
  return (
    <g aria-hidden="true">
      {effect && RIPPLES[effect.type] && (
        <Ripple key={scene.length} at={cityOf(effect.city)} kind={RIPPLES[effect.type]} />
      )}
      {taught && <circle class="taught" cx={taught.x} cy={taught.y} r="43" />}
      {isCity(spotlight) && <Ripple key={spotlight} at={cityOf(spotlight)} kind="looked-at" />}
    </g>
  );
}
