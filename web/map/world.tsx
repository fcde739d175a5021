// A world map that pans and zooms, is steered by keyboard, and follows the action when it does not all fit.

import { effect } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { stopAll } from "../app/stop-all";
import type { Children } from "../app/types";
import { name, t } from "../app/words";
import { CoachButtons } from "../coach/coach";
import { AskButton, NextTurnCard } from "../coach/favours";
import type { Wire } from "../net/wire";
import type { Session } from "../table/session";
import { Button } from "../ui/controls";
import type { Atlas, Place } from "./atlas";
import { BLEED, HEIGHT, WIDTH } from "./atlas";
import { Camera } from "./camera";
import type { MapController, Route } from "./controller";

const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Below these scales, only the names of the cities that matter are shown; and then none. */
const [ALL_LABELS, FARTHEST_LABELS] = [0.66, 0.44];

/** The nearest city that way, favouring those straight ahead. */
function towards(cities: Place[], from: Place, [right, down]: number[]) {
  const ahead = (city: Place) => (city.x - from.x) * right + (city.y - from.y) * down;
  const aside = (city: Place) => Math.abs((city.x - from.x) * down + (city.y - from.y) * right);
  const distance = (city: Place) => Math.hypot(ahead(city), 1.8 * aside(city));
  return cities.filter((city) => ahead(city) > 0).sort((one, other) => distance(one) - distance(other))[0];
}

/** Brings a city into sight whenever the subject changes to it. */
function follow(camera: Camera, atlas: Atlas, subject: () => string | undefined) {
  let last = "";
  return effect(() => {
    const city = subject() ?? "";
    if (city !== last && atlas.placeOf(city)) camera.reveal(atlas.placeOf(city));
    last = city;
  });
}

/** For a map that is only a picture. */
export const Land = ({ atlas }: { atlas: Atlas }) => (
  <image href={atlas.land} x={-BLEED} y={-BLEED} width={WIDTH + 2 * BLEED} height={HEIGHT + 2 * BLEED} />
);

export function Links({ atlas }: { atlas: Atlas }) {
  return (
    <g aria-hidden="true">
      <path class="links" d={atlas.lines} />
      {atlas.crossings.map(({ west, westY, east, eastY }) => (
        <>
          <text class="across" x="3" y={westY + (westY < atlas.placeOf(west).y ? -5 : 13)}>
            ‹ {name(east)}
          </text>
          <text class="across east" x={WIDTH - 3} y={eastY - 5}>
            {name(west)} ›
          </text>
        </>
      ))}
    </g>
  );
}

export function Ripple({ at: { x, y }, kind }: { at: Place; kind: string }) {
  return (
    <g class={`ripple ${kind}`} transform={`translate(${x} ${y})`}>
      <circle r="22" />
      <circle r="22" />
    </g>
  );
}

/** What another player is pointing at. */
function Pointed({ session, atlas }: { session: Session; atlas: Atlas }) {
  const pointer = session.pointing.value;
  const places = pointer?.places.filter((city) => atlas.placeOf(city)) ?? [];
  if (!pointer || !places.length) return null;
  const last = atlas.placeOf(places[places.length - 1]);
  return (
    <g aria-hidden="true">
      <path class="trail proposed" d={atlas.trail(places)} />
      <Ripple key={last.id} at={last} kind="pointed" />
      <text class="pointer-name" x={Math.min(last.x, WIDTH - 70)} y={last.y - 42}>
        {session.speakerName(pointer)}
      </text>
    </g>
  );
}

function Zoomed({ camera, children }: { camera: Camera; children: Children }) {
  const { transform, glides } = camera.placing.value;
  const style = { transform: `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})` };
  const distance = transform.k < FARTHEST_LABELS ? "farthest" : transform.k < ALL_LABELS ? "far" : "";
  return (
    <div class={`zoomed ${glides ? "glides" : ""} ${distance}`} style={style}>
      {children}
    </div>
  );
}

function Tools({
  session,
  camera,
  home,
  onPoint,
}: {
  session: Session;
  camera: Camera;
  home: Place;
  onPoint: () => void;
}) {
  const { box, you } = session.state;
  return (
    <div class="map-tools" data-repeats>
      <CoachButtons session={session} />
      <AskButton session={session} />
      {box && you.seats.length > 0 && !session.review.value && (
        <Button kind="coach" icon="pencil" onClick={() => (session.dialog.value = "correct")}>
          {t("box-correct-short")}
        </Button>
      )}
      {session.hasCompany && you.invited && <Button icon="pin" label={t("point-out")} onClick={onPoint} />}
      <Button kind="roomy" icon="plus" label={t("zoom-in")} onClick={() => camera.zoom(1.4)} />
      <Button kind="roomy" icon="minus" label={t("zoom-out")} onClick={() => camera.zoom(1 / 1.4)} />
      <Button kind="narrow" icon="fit" label={t("zoom-whole")} onClick={() => camera.toggleWhole(home)} />
    </div>
  );
}

/** The attributes that make a city a button. */
export const asButton = (
  { id, x, y }: Place,
  tabStop: boolean,
  choose: (event: Event) => void,
  hover: (over: boolean) => void,
) => ({
  "data-city": id,
  transform: `translate(${x} ${y})`,
  role: "button" as const,
  tabindex: tabStop ? 0 : -1,
  onClick: choose,
  onPointerEnter: (event: PointerEvent) => hover(event.pointerType !== "touch"),
  onPointerLeave: () => hover(false),
  onKeyUp: () => hover(true),
  onBlur: () => hover(false),
  onKeyDown: (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) choose(event);
  },
});

/**
 * `drawn` gives what is on the map, with one city as the keyboard's stop. `children` lie over it.
 * The map follows the action and whatever is pointed at, and also each of the game's own `subjects`.
 */
export function World<G extends Wire, Kind extends string, Way extends Route>({
  controller,
  atlas,
  cities,
  subjects,
  drawn,
  children,
}: {
  controller: MapController<G, Kind, Way>;
  atlas: Atlas;
  cities: Place[];
  subjects: (() => string | undefined)[];
  drawn: (tabStop: string) => Children;
  children: Children;
}) {
  const { session, picking } = controller;
  const home = controller.whereIs(controller.piece);
  const frame = useRef<HTMLDivElement>(null);
  const camera = useMemo(() => new Camera(WIDTH, HEIGHT), []);
  const [focused, setFocused] = useState("");

  useLayoutEffect(() => {
    const followed = [
      () => controller.sceneOfAction,
      () => (controller.dialog.value ? "" : controller.spotlight.value),
      ...subjects,
      () => session.pointing.value?.places.at(-1),
    ];
    const stops = [
      camera.attach(frame.current as HTMLElement, atlas.placeOf(home)),
      ...followed.map((subject) => follow(camera, atlas, subject)),
    ];
    return stopAll(stops);
  }, []);

  const focus = (city: string) => {
    setFocused(city);
    camera.reveal(atlas.placeOf(city));
    frame.current?.querySelector<SVGElement>(`[data-city=${city}]`)?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (picking) focus(focused || home);
  }, [Boolean(picking)]);
  useLayoutEffect(() => setFocused(""), [home]);

  const steer = (event: KeyboardEvent) => {
    const from = (event.target as Element).getAttribute("data-city");
    const next = from && ARROWS[event.key] && towards(cities, atlas.placeOf(from), ARROWS[event.key]);
    if (!next) return;
    event.preventDefault();
    focus(next.id);
  };

  return (
    <section class="map" aria-label={t("world-map")}>
      <div ref={frame} class="frame">
        <Zoomed camera={camera}>
          <img src={atlas.land} alt="" draggable={false} />
          <svg
            onKeyDown={steer}
            class={picking?.cities ? "picking" : ""}
            width={WIDTH}
            height={HEIGHT}
            role="group"
            aria-label={t("world-map-keys")}
          >
            <Links atlas={atlas} />
            {drawn(focused || home)}
            <Pointed session={session} atlas={atlas} />
          </svg>
        </Zoomed>
      </div>
      <Tools session={session} camera={camera} onPoint={() => controller.startPointing()} home={atlas.placeOf(home)} />
      {children}
      <NextTurnCard session={session} />
    </section>
  );
}
