// The map: a board that pans and zooms, and follows the action when it does not all fit.

import { effect, html, useLayoutEffect, useMemo, useRef, useState } from "../vendor/bundle.js";
import { Camera } from "../shell/camera.js";
import { CoachButtons } from "../shell/coach.js";
import { Button } from "../shell/controls.js";
import { t } from "../shell/words.js";
import { CitySpot } from "./city.js";
import { citiesOf, cityOf, isCity } from "./geography.js";
import { HEIGHT, WIDTH } from "./layout.js";
import { Links, Marks, Pawns, Trails } from "./overlays.js";
import { Sketches, traced } from "./plan.js";

/** @import { Children } from "../shell/types.js" */
/** @import { Choices } from "./choices.js" */
/** @import { City } from "./types.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The nearest city that way, favouring those straight ahead. @param {City[]} cities @param {City} from @param {number[]} way */
function towards(cities, from, [right, down]) {
  const ahead = (/** @type {City} */ city) => (city.x - from.x) * right + (city.y - from.y) * down;
  const aside = (/** @type {City} */ city) => Math.abs((city.x - from.x) * down + (city.y - from.y) * right);
  const distance = (/** @type {City} */ city) => Math.hypot(ahead(city), 1.8 * aside(city));
  return cities.filter((city) => ahead(city) > 0).sort((one, other) => distance(one) - distance(other))[0];
}

/** Keeps what matters in sight. Returns the function that stops it. @param {Camera} camera @param {Choices} choices */
function follow(camera, choices) {
  const { session } = choices;
  /** @param {() => string | undefined} subject */
  const track = (subject) => {
    let last = "";
    return effect(() => {
      const city = subject() ?? "";
      if (city !== last && isCity(city)) camera.reveal(cityOf(city));
      last = city;
    });
  };
  const stops = [
    track(() =>
      session.busy
        ? session.playback.scene.value.at(-1)?.city
        : session.state.moment
          ? ""
          : choices.player(choices.pawn).city,
    ),
    track(() => choices.requested.at(-1)),
    track(() => [...traced(choices.view, session.sketches.at(-1)?.moves ?? []).stops.keys()].at(-1)),
    track(() => session.pointing.value?.places.at(-1)),
  ];
  return () => stops.forEach((stop) => stop());
}

/** @param {{camera: Camera, children: Children}} props */
function Lens({ camera, children }) {
  return html`<div class="lens ${camera.shot.value.glides ? "glides" : ""}" style=${{ transform: camera.transform }}>
    ${children}
  </div>`;
}

/** @param {{camera: Camera, choices: Choices}} props */
function Tools({ camera, choices }) {
  const { session } = choices;
  const toggleWhole = () => camera.toggleWhole(cityOf(choices.player(choices.pawn).city));
  return html`
    <div class="map-tools" data-repeats>
      <${CoachButtons} session=${session} />
      ${
        session.state.box &&
        session.state.you.seats.length > 0 &&
        !session.review.value &&
        html`<${Button} kind="coach" icon="pencil" onClick=${() => (session.dialog.value = "correct")}
          >${t("box-correct-short")}<//
        >`
      }
      ${
        session.hasCompany &&
        session.state.you.invited &&
        html`<${Button} icon="pin" label=${t("classic-point")} onClick=${() => choices.startPointing()} />`
      }
      <${Button} kind="roomy" icon="plus" label=${t("zoom-in")} onClick=${() => camera.zoom(1.4)} />
      <${Button} kind="roomy" icon="minus" label=${t("zoom-out")} onClick=${() => camera.zoom(1 / 1.4)} />
      <${Button} kind="narrow" icon="fit" label=${t("zoom-whole")} onClick=${toggleWhole} />
    </div>
  `;
}

/** @param {{choices: Choices, children: Children}} props `children` lie over the map. */
export function Board({ choices, children }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const camera = useMemo(() => new Camera(WIDTH, HEIGHT), []);
  const [focused, setFocused] = useState("");
  const cities = citiesOf(choices.session.state.options.edition);
  const home = choices.player(choices.pawn).city;

  useLayoutEffect(() => {
    const stops = [camera.attach(/** @type {HTMLElement} */ (frame.current), cityOf(home)), follow(camera, choices)];
    return () => stops.forEach((stop) => stop());
  }, []);

  /** @param {string} city */
  const focus = (city) => {
    setFocused(city);
    camera.reveal(cityOf(city));
    /** @type {SVGElement} */ (frame.current?.querySelector(`[data-city=${city}]`)).focus({ preventScroll: true });
  };
  const picking = choices.picking.value;
  useLayoutEffect(() => {
    if (picking) focus(focused || home);
  }, [Boolean(picking)]);
  useLayoutEffect(() => setFocused(""), [home]);

  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    const from = /** @type {Element} */ (event.target).getAttribute("data-city");
    const next = from && ARROWS[event.key] && towards(cities, cityOf(from), ARROWS[event.key]);
    if (!next) return;
    event.preventDefault();
    focus(next.id);
  };

  return html`
    <section class="map" aria-label=${t("classic-map")}>
      <div ref=${frame} class="frame" onKeyDown=${steer}>
        <${Lens} camera=${camera}>
          <img src="/static/classic/land.svg" alt="" draggable=${false} />
          <svg
            class=${picking?.cities ? "picking" : ""}
            width=${WIDTH}
            height=${HEIGHT}
            role="group"
            aria-label=${t("classic-map-keys")}
          >
            <${Links} />
            <${Trails} choices=${choices} />
            <${Sketches} choices=${choices} layer="lines" />
            ${cities.map((city) => html`<${CitySpot} key=${city.id} choices=${choices} city=${city} tabStop=${city.id === (focused || home)} />`)}
            <${Pawns} choices=${choices} />
            <${Sketches} choices=${choices} layer="numbers" />
            <${Marks} choices=${choices} />
          </svg>
        <//>
      </div>
      <${Tools} camera=${camera} choices=${choices} />
      ${children}
    </section>
  `;
}
