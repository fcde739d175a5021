// Season 0 on the world map: regions, roads, cities, and the pawns and teams on them.

import { useMemo } from "preact/hooks";
import { WIDTH } from "../../../map/atlas";
import { name } from "../../../app/words";
import { Ripple, World } from "../../../map/world";
import { CitySpot } from "./city";
import { atlasOf, cityOf, isCity, REGIONS, sideOfTeam } from "./geography";
import { CITIES } from "./layout";
import { waysOf } from "../phrases";
import { Pawn, PICTURES, Van } from "../pieces";
import type { Atlas } from "../../../map/atlas";
import type { Children } from "../../../app/types";
import type { Desk } from "../desk";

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

function Pieces({ desk }: { desk: Desk }) {
  const { players, teams } = desk.view;
  const pieces = [...players.map(({ seat }) => seat), ...Object.keys(teams)];
  return pieces.map((piece) => {
    const city = cityOf(desk.whereIs(piece));
    const company = pieces.filter((each) => desk.whereIs(each) === city.id);
    const scale = Math.min(1, WIDEST_ROW / (company.length * PIECE_PITCH));
    const [x, y] = [
      city.x + (company.indexOf(piece) - (company.length - 1) / 2) * PIECE_PITCH * scale,
      city.y - 15 - 10 * scale,
    ];
    const movable = Boolean(desk.guide.routes[piece]) && !desk.picking;
    return (
      <g
        key={piece}
        class={`standing ${piece === desk.piece && !desk.view.result ? "moving" : ""} ${movable ? "s0-movable" : ""}`}
        data-piece={piece}
        style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        aria-hidden="true"
        onClick={() => (desk.piece = piece)}
      >
        <circle class="beacon" r="11" />
        {teams[piece] ? (
          <Van side={sideOfTeam(piece)} active={city.side === sideOfTeam(piece)} />
        ) : (
          <Pawn seat={piece} occupation={desk.player(piece).powers[0]} />
        )}
      </g>
    );
  });
}

function Trails({ desk, atlas }: { desk: Desk; atlas: Atlas }) {
  const { session } = desk;
  const effect = session.playback.scene.value.at(-1);
  const lines = (moves: string[]) =>
    waysOf(desk.whereIs, moves)
      .map((way) => atlas.trail(way))
      .join("");
  return (
    <>
      <path
        class="trail"
        d={lines(session.busy ? [] : (session.state.request?.moves ?? [])) + lines(desk.preview.value)}
      />
      <path class="trail sketch" d={lines(session.coach.hint?.plan ?? [])} />
      {effect?.by === "outbreak" && <path class="trail spreading" d={atlas.leg(effect.origin, effect.city)} />}
    </>
  );
}

/** `children` lie over the map. */
export function Board({ desk, children }: { desk: Desk; children: Children }) {
  const { session, view } = desk;
  const atlas = useMemo(() => atlasOf(view.links), []);
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const subjects = [
    () =>
      session.busy ? session.playback.scene.value.at(-1)?.city : session.state.moment ? "" : desk.whereIs(desk.piece),
    () =>
      waysOf(desk.whereIs, session.coach.hint?.plan ?? [])
        .at(-1)
        ?.at(-1),
    () => (desk.sheet.value ? "" : desk.spotlight.value),
  ];
  const drawn = (tabStop: string) => (
    <>
      <Regions satellites={view.satellites} />
      <Trails desk={desk} atlas={atlas} />
      {CITIES.map((city) => (
        <CitySpot key={city.id} desk={desk} city={city} tabStop={city.id === tabStop} />
      ))}
      {view.checkpoints.map((ends) => (
        <Checkpoint ends={ends} />
      ))}
      <Pieces desk={desk} />
      {effect && RIPPLES[effect.type] && (
        <Ripple key={scene.length} at={cityOf(effect.city)} kind={RIPPLES[effect.type]} />
      )}
      {isCity(desk.spotlight.value) && (
        <Ripple key={desk.spotlight.value} at={cityOf(desk.spotlight.value)} kind="looked-at" />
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
      home={desk.whereIs(desk.piece)}
      picking={desk.picking}
      onPoint={() => desk.startPointing()}
    >
      {children}
    </World>
  );
}
