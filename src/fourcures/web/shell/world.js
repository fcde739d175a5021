// A world map that pans and zooms, is steered by keyboard, and follows the action when it does not all fit.

import { effect, html, useLayoutEffect, useMemo, useRef, useState } from "../vendor/bundle.js";
import { BLEED, HEIGHT, WIDTH } from "./atlas.js";
import { Camera } from "./camera.js";
import { CoachButtons } from "./coach.js";
import { Button } from "./controls.js";
import { name, t } from "./words.js";

/** @import { Atlas, Place } from "./atlas.js" */
/** @import { Session } from "./session.js" */
/** @import { Children } from "./types.js" */

/** The map waits for a click on one of `cities`, or with none on any. @typedef {{prompt: string, cities: string[] | null, pick: (city: string) => void, stays?: boolean}} Picking */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MOST_POINTED = 8;

/** Shows the others a city, or with more clicks a route. @param {Session} session @returns {Picking} */
export function pointing(session) {
  /** @type {string[]} */
  let places = [];
  /** @param {string} city */
  const pick = (city) => {
    places = places.at(-1) === city ? places : [...places, city].slice(-MOST_POINTED);
    session.send("point", { places });
  };
  return { prompt: t("pick-pointing"), cities: null, pick, stays: true };
}

/** The nearest city that way, favouring those straight ahead. @param {Place[]} cities @param {Place} from @param {number[]} way */
function towards(cities, from, [right, down]) {
  const ahead = (/** @type {Place} */ city) => (city.x - from.x) * right + (city.y - from.y) * down;
  const aside = (/** @type {Place} */ city) => Math.abs((city.x - from.x) * down + (city.y - from.y) * right);
  const distance = (/** @type {Place} */ city) => Math.hypot(ahead(city), 1.8 * aside(city));
  return cities.filter((city) => ahead(city) > 0).sort((one, other) => distance(one) - distance(other))[0];
}

/** Brings a city into sight whenever the subject changes to it. @param {Camera} camera @param {Atlas} atlas @param {() => string | undefined} subject */
function follow(camera, atlas, subject) {
  let last = "";
  return effect(() => {
    const city = subject() ?? "";
    if (city !== last && atlas.placeOf(city)) camera.reveal(atlas.placeOf(city));
    last = city;
  });
}

/** For a map that is only a picture. @param {{atlas: Atlas}} props */
export const Land = ({ atlas }) =>
  html`<image href=${atlas.land} x=${-BLEED} y=${-BLEED} width=${WIDTH + 2 * BLEED} height=${HEIGHT + 2 * BLEED} />`;

/** @param {{atlas: Atlas}} props */
export function Links({ atlas }) {
  return html`
    <g aria-hidden="true">
      <path class="links" d=${atlas.lines} />
      ${atlas.crossings.map(
        ({ west, westY, east, eastY }) => html`
          <text class="across" x="3" y=${westY + (westY < atlas.placeOf(west).y ? -5 : 13)}>‹ ${name(east)}</text>
          <text class="across east" x=${WIDTH - 3} y=${eastY - 5}>${name(west)} ›</text>
        `,
      )}
    </g>
  `;
}

/** @param {{at: Place, kind: string}} props */
export function Ripple({ at: { x, y }, kind }) {
  return html`<g class="ripple ${kind}" transform="translate(${x} ${y})"><circle r="22" /><circle r="22" /></g>`;
}

/** What another player is pointing at. @param {{session: Session, atlas: Atlas}} props */
function Pointed({ session, atlas }) {
  const pointer = session.pointing.value;
  const places = pointer?.places.filter((city) => atlas.placeOf(city)) ?? [];
  if (!pointer || !places.length) return null;
  const last = atlas.placeOf(places[places.length - 1]);
  return html`
    <g aria-hidden="true">
      <path class="trail proposed" d=${atlas.trail(places)} />
      <${Ripple} key=${last.id} at=${last} kind="pointed" />
      <text class="pointer-name" x=${Math.min(last.x, WIDTH - 70)} y=${last.y - 42}
        >${session.speakerName(pointer)}</text
      >
    </g>
  `;
}

/** @param {{camera: Camera, children: Children}} props */
function Lens({ camera, children }) {
  return html`<div class="lens ${camera.shot.value.glides ? "glides" : ""}" style=${{ transform: camera.transform }}>
    ${children}
  </div>`;
}

/** @param {{session: Session, camera: Camera, home: Place, onPoint: () => void}} props */
function Tools({ session, camera, home, onPoint }) {
  const { box, you } = session.state;
  return html`
    <div class="map-tools" data-repeats>
      <${CoachButtons} session=${session} />
      ${
        box &&
        you.seats.length > 0 &&
        !session.review.value &&
        html`<${Button} kind="coach" icon="pencil" onClick=${() => (session.dialog.value = "correct")}
          >${t("box-correct-short")}<//
        >`
      }
      ${session.hasCompany && you.invited && html`<${Button} icon="pin" label=${t("point-out")} onClick=${onPoint} />`}
      <${Button} kind="roomy" icon="plus" label=${t("zoom-in")} onClick=${() => camera.zoom(1.4)} />
      <${Button} kind="roomy" icon="minus" label=${t("zoom-out")} onClick=${() => camera.zoom(1 / 1.4)} />
      <${Button} kind="narrow" icon="fit" label=${t("zoom-whole")} onClick=${() => camera.toggleWhole(home)} />
    </div>
  `;
}

/** The attributes that make a city a button. @param {Place} city @param {boolean} tabStop @param {(event: Event) => void} choose */
export const asButton = ({ id, x, y }, tabStop, choose) => ({
  "data-city": id,
  transform: `translate(${x} ${y})`,
  role: "button",
  tabindex: tabStop ? 0 : -1,
  onClick: choose,
  onKeyDown: (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) choose(event);
  },
});

/**
 * `drawn` gives what is on the map, with one city as the keyboard's stop. `children` lie over it.
 * @param {{session: Session, atlas: Atlas, cities: Place[], home: string, subjects: (() => string | undefined)[], picking: Picking | null, onPoint: () => void, drawn: (tabStop: string) => Children, children: Children}} props
 */
export function World({ session, atlas, cities, home, subjects, picking, onPoint, drawn, children }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const camera = useMemo(() => new Camera(WIDTH, HEIGHT), []);
  const [focused, setFocused] = useState("");

  useLayoutEffect(() => {
    const stops = [
      camera.attach(/** @type {HTMLElement} */ (frame.current), atlas.placeOf(home)),
      ...[...subjects, () => session.pointing.value?.places.at(-1)].map((subject) => follow(camera, atlas, subject)),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);

  /** @param {string} city */
  const focus = (city) => {
    setFocused(city);
    camera.reveal(atlas.placeOf(city));
    /** @type {SVGElement} */ (frame.current?.querySelector(`[data-city=${city}]`)).focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (picking) focus(focused || home);
  }, [Boolean(picking)]);
  useLayoutEffect(() => setFocused(""), [home]);

  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    const from = /** @type {Element} */ (event.target).getAttribute("data-city");
    const next = from && ARROWS[event.key] && towards(cities, atlas.placeOf(from), ARROWS[event.key]);
    if (!next) return;
    event.preventDefault();
    focus(next.id);
  };

  return html`
    <section class="map" aria-label=${t("world-map")}>
      <div ref=${frame} class="frame" onKeyDown=${steer}>
        <${Lens} camera=${camera}>
          <img src=${atlas.land} alt="" draggable=${false} />
          <svg
            class=${picking?.cities ? "picking" : ""}
            width=${WIDTH}
            height=${HEIGHT}
            role="group"
            aria-label=${t("world-map-keys")}
          >
            <${Links} atlas=${atlas} />
            ${drawn(focused || home)}
            <${Pointed} session=${session} atlas=${atlas} />
          </svg>
        <//>
      </div>
      <${Tools} ...${{ session, camera, onPoint }} home=${atlas.placeOf(home)} />
      ${children}
    </section>
  `;
}
