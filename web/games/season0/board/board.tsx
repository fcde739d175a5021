// Season 0 on the world map: regions, roads, cities, and the pawns and teams on them.

import { useMemo } from "preact/hooks";
import type { Children } from "../../../app/types";
import { name } from "../../../app/words";
import type { Atlas } from "../../../map/atlas";
import { WIDTH } from "../../../map/atlas";
import { Glows, STANDS, Standing } from "../../../map/pieces/pieces";
import { RouteTip } from "../../../map/tip";
import { Ripple, World } from "../../../map/world";
import type { MoveData } from "../../../net/generated/server";
import { placeOf } from "../../../table/presentation";
import type { Season0Controller } from "../controller";
import { waysOf } from "../phrases";
import { Pawn, PICTURES, Van } from "../pieces";
import { piecesGained } from "../table/recap";
import { CitySpot, Dangers, facts, outlook } from "./city";
import { atlasOf, cityOf, isCity, REGIONS, sideOfTeam } from "./geography";
import { CITIES } from "./layout";
import { Price } from "./price";

const GLOWS = { danger: "#f0421c" };
const VAN_PITCH = 12;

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
      {name(region)
        .split(" ")
        .map((word, line) => (
          <text y={line * 15}>{word}</text>
        ))}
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

/** Pawns stand to the right of their city, and teams are parked to its left. */
function Pieces({ controller }: { controller: Season0Controller }) {
  const { players, teams, result } = controller.view;
  const placed = (
    pieces: string[],
    place: (n: number, company: number) => number[],
    face: (piece: string) => Children,
  ) =>
    pieces.map((piece) => {
      const city = cityOf(controller.whereIs(piece));
      const company = pieces.filter((each) => controller.whereIs(each) === city.id);
      const [right, down, scale] = place(company.indexOf(piece), company.length);
      const movable = Boolean(controller.guide.routes[piece]) && !controller.picking && piece !== controller.piece;
      return (
        <Standing
          key={piece}
          x={city.x + right}
          y={city.y + down}
          scale={scale}
          moving={piece === controller.piece && !result}
        >
          <g
            class={movable ? "s0-movable" : ""}
            data-piece={piece}
            aria-hidden="true"
            onClick={() => (controller.piece = piece)}
          >
            {face(piece)}
          </g>
        </Standing>
      );
    });
  return (
    <>
      {placed(
        Object.keys(teams),
        (n, company) => [-31, 9 - (company - 1 - n) * VAN_PITCH, company > 1 ? 1 : 1.2],
        (team) => (
          <g transform="translate(0 -8)">
            <Van side={sideOfTeam(team)} active={cityOf(teams[team]).side === sideOfTeam(team)} />
          </g>
        ),
      )}
      {placed(
        players.map(({ seat }) => seat),
        (n, company) => STANDS[company - 1][n].map((each, axis) => (axis ? each : each + 3)),
        (seat) => (
          <Pawn seat={seat} occupation={controller.player(seat).powers[0]} />
        ),
      )}
    </>
  );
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
        class="near"
        d={controller.neighbours.map((city) => atlas.leg(controller.whereIs(controller.piece), city)).join("")}
      />
      <path
        class="trail"
        d={lines(session.busy ? [] : (session.state.request?.moves_data ?? [])) + atlas.trail(controller.preview.value)}
      />
      {session.sketches.map(({ kind, moves }) => (
        <path class={`trail sketch ${kind}`} d={lines(moves)} />
      ))}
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
      waysOf(controller, session.sketches.at(-1)?.moves ?? [])
        .at(-1)
        ?.at(-1),
  ];
  const gained = session.review.value ? {} : piecesGained(controller.recent.value);
  const drawn = (tabStop: string) => (
    <>
      <Glows colours={GLOWS} />
      <Dangers controller={controller} />
      <Regions satellites={view.satellites} />
      <Trails controller={controller} atlas={atlas} />
      {CITIES.map((city) => (
        <CitySpot
          key={city.id}
          controller={controller}
          city={city}
          tabStop={city.id === tabStop}
          gained={gained[city.id] ?? 0}
        />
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
    <World controller={controller} atlas={atlas} subjects={subjects} drawn={drawn} cities={CITIES}>
      <RouteTip
        controller={controller}
        price={(route) => <Price controller={controller} route={route} />}
        outlook={(city) => outlook(controller, city)}
        facts={(city) => facts(view, cityOf(city))}
      />
      {children}
    </World>
  );
}
