// Season 0 on the world map: regions, roads, cities, and the pawns and teams on them.

import { useMemo } from "preact/hooks";
import type { Children } from "../../../app/types";
import { name } from "../../../app/words";
import type { Atlas } from "../../../map/atlas";
import { WIDTH } from "../../../map/atlas";
import { Ripple, World } from "../../../map/world";
import type { MoveData } from "../../../net/generated/server";
import { placeOf } from "../../../table/presentation";
import type { Season0Controller } from "../controller";
import { waysOf } from "../phrases";
import { Pawn, PICTURES, Van } from "../pieces";
import { CitySpot } from "./city";
import { atlasOf, cityOf, isCity, REGIONS, sideOfTeam } from "./geography";
import { CITIES } from "./layout";

const PIECE_PITCH = 23;
const WIDEST_ROW = 84;

const RIPPLES: Record<string, string> = {
  "threat-turned": "warning",
  "infection-turned": "warning",
  "escalation-struck": "danger",
  incident: "danger",
  outbreak: "danger",
  "target-revealed": "warning",
};

export function Regions({ satellites = [] }: { satellites?: string[] }) {
  return Object.entries(REGIONS).map(([region, [x, y]]) => (
    <g class="s0-region-name" transform={`translate(${x} ${y})`} aria-hidden="true">
      <text>{name(region)}</text>
      {satellites.includes(region) && <path d={PICTURES.satellite} transform="translate(-12 -38)" />}
    </g>
  ));
}

/** A bar across the road, a third of the way along if the road leaves the map. */
function Checkpoint({ ends }: { ends: string[] }) {
  const [one, other] = ends.map(cityOf).sort((a, b) => a.x - b.x);
  const overseas = other.x - one.x > WIDTH * 0.7;
  const [x, y] = overseas
    ? [one.x - 44, one.y + (other.y > one.y ? 34 : -30)]
    : [(one.x + other.x) / 2, (one.y + other.y) / 2];
  const angle = overseas ? 90 : (Math.atan2(other.y - one.y, other.x - one.x) * 180) / Math.PI + 90;
  return (
    <g class="s0-checkpoint" transform={`translate(${x} ${y}) rotate(${angle})`}>
      <path d="M-11 0H11" />
      <path d="M-10 0H10" />
    </g>
  );
}

function Pieces({ controller }: { controller: Season0Controller }) {
  const { players, teams } = controller.view;
  const pieces = [...players.map(({ seat }) => seat), ...Object.keys(teams)];
  return pieces.map((piece) => {
    const city = cityOf(controller.whereIs(piece));
    const company = pieces.filter((each) => controller.whereIs(each) === city.id);
    const scale = Math.min(1, WIDEST_ROW / (company.length * PIECE_PITCH));
    const [x, y] = [
      city.x + (company.indexOf(piece) - (company.length - 1) / 2) * PIECE_PITCH * scale,
      city.y - 15 - 10 * scale,
    ];
    const movable = Boolean(controller.guide.routes[piece]) && !controller.picking;
    return (
      <g
        key={piece}
        class={`standing ${piece === controller.piece && !controller.view.result ? "moving" : ""} ${movable ? "s0-movable" : ""}`}
        data-piece={piece}
        style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        aria-hidden="true"
        onClick={() => (controller.piece = piece)}
      >
        <circle class="beacon" r="11" />
        {teams[piece] ? (
          <Van side={sideOfTeam(piece)} active={city.side === sideOfTeam(piece)} />
        ) : (
          <Pawn seat={piece} occupation={controller.player(piece).powers[0]} />
        )}
      </g>
    );
  });
}

function Trails({ controller, atlas }: { controller: Season0Controller; atlas: Atlas }) {
  const { session } = controller;
  const effect = session.playback.scene.value.at(-1);
  const lines = (moves: MoveData[]) =>
    waysOf(controller, moves)
      .map((way) => atlas.trail(way))
      .join("");
  return (
    <>
      <path
        class="trail"
        d={lines(session.busy ? [] : (session.state.request?.moves_data ?? [])) + atlas.trail(controller.preview.value)}
      />
      <path class="trail sketch" d={lines(session.coach.hint?.plan_data ?? [])} />
      {effect?.type === "cubes-placed" && effect.by === "outbreak" && (
        <path class="trail spreading" d={atlas.leg(effect.origin, effect.city)} />
      )}
    </>
  );
}

/** `children` lie over the map. */
export function Board({ controller, children }: { controller: Season0Controller; children: Children }) {
  const { session, view } = controller;
  const atlas = useMemo(() => atlasOf(view.links), []);
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const subjects = [
    () =>
      session.busy
        ? placeOf(session.playback.scene.value.at(-1))
        : session.state.moment
          ? ""
          : controller.whereIs(controller.piece),
    () =>
      waysOf(controller, session.coach.hint?.plan_data ?? [])
        .at(-1)
        ?.at(-1),
    () => (controller.dialog.value ? "" : controller.spotlight.value),
  ];
  const drawn = (tabStop: string) => (
    <>
      <Regions satellites={view.satellites} />
      <Trails controller={controller} atlas={atlas} />
      {CITIES.map((city) => (
        <CitySpot key={city.id} controller={controller} city={city} tabStop={city.id === tabStop} />
      ))}
      {view.checkpoints.map((ends) => (
        <Checkpoint ends={ends} />
      ))}
      <Pieces controller={controller} />
      {effect && RIPPLES[effect.type] && (
        <Ripple key={scene.length} at={cityOf(placeOf(effect))} kind={RIPPLES[effect.type]} />
      )}
      {isCity(controller.spotlight.value) && (
        <Ripple key={controller.spotlight.value} at={cityOf(controller.spotlight.value)} kind="looked-at" />
      )}
    </>
  );
  return (
    <World
      session={session}
      atlas={atlas}
      subjects={subjects}
      drawn={drawn}
      cities={CITIES}
      home={controller.whereIs(controller.piece)}
      picking={controller.picking}
      onPoint={() => controller.startPointing()}
    >
      {children}
    </World>
  );
}
