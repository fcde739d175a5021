// Pans and zooms a board inside its frame. d3-zoom handles dragging, pinching and the wheel.

import { signal } from "@preact/signals";
import { type Selection, select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";

const CLOSEST = 2.6;
/** If the whole board would be smaller than this, as on a phone, the map starts at `LEGIBLE` instead. */
const TOO_SMALL = 0.66;
const LEGIBLE = 1.02;
const DRAG_STARTS = 7; // pixels
/** How far from the frame's edges, in pixels, a city counts as in sight. */
const MARGIN = { x: 95, y: 110 };

export type Point = { x: number; y: number };

export class Camera {
  /** Where the board lies in the frame, and whether it should glide there. */
  placing = signal({ transform: zoomIdentity, glides: false });

  readonly #board: { width: number; height: number };
  readonly #behaviour = zoom<HTMLElement, unknown>().clickDistance(DRAG_STARTS);
  #frame?: Selection<HTMLElement, unknown, null, undefined>;
  #size = { width: 0, height: 0 };
  #gliding = false;
  #dragging = false;
  /** Whether the player has chosen a scale, which a resize then keeps. */
  #zoomed = false;

  constructor(width: number, height: number) {
    this.#board = { width, height };
    this.#behaviour
      .translateExtent([
        [0, 0],
        [width, height],
      ])
      .extent(() => [
        [0, 0],
        [this.#size.width, this.#size.height],
      ])
      .on("start end", ({ type, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent) this.#dragging = type === "start";
      })
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent && transform.k !== this.#transform.k) this.#noteScale(transform.k);
        this.placing.value = { transform, glides: this.#gliding };
      });
  }

  /** Starts listening. Returns the function that stops it. */
  attach(element: HTMLElement, start: Point) {
    const frame = select(element).call(this.#behaviour).on("dblclick.zoom", null);
    frame.on("wheel.page", (event) => event.preventDefault(), { passive: false }); // at a limit too, the page stays put
    this.#frame = frame;
    const resize = (centre: Point) => {
      this.#size = { width: element.clientWidth, height: element.clientHeight };
      this.#behaviour.scaleExtent([this.#whole, Math.max(CLOSEST, this.#whole)]);
      const first = this.#whole < TOO_SMALL ? LEGIBLE : this.#whole;
      this.#aim(centre, this.#zoomed ? this.#transform.k : first, false);
    };
    resize(start);
    const resizing = new ResizeObserver(() => resize(this.#centre));
    resizing.observe(element);
    return () => {
      frame.on(".zoom .page", null);
      resizing.disconnect();
    };
  }

  zoom(factor: number) {
    this.#aim(this.#centre, this.#transform.k * factor, true);
    this.#noteScale(this.#transform.k);
  }

  /** Shows the whole board, or from there goes back in on a point. */
  toggleWhole(point: Point) {
    const showsAll = this.#transform.k <= this.#whole + 0.001;
    this.#zoomed = true;
    this.#aim(point, showsAll ? LEGIBLE : this.#whole, true);
  }

  /** Moves only if the point is not comfortably in sight. */
  reveal(point: Point) {
    const [x, y] = this.#transform.apply([point.x, point.y]);
    const { width, height } = this.#size;
    const inSight = x >= MARGIN.x && x <= width - MARGIN.x && y >= MARGIN.y && y <= height - MARGIN.y;
    if (!inSight && !this.#dragging) this.#aim(point, this.#transform.k, true);
  }

  get #transform() {
    return this.placing.peek().transform;
  }

  /** The scale at which the whole board just fits. */
  get #whole() {
    return Math.min(this.#size.width / this.#board.width, this.#size.height / this.#board.height);
  }

  get #centre() {
    const [x, y] = this.#transform.invert([this.#size.width / 2, this.#size.height / 2]);
    return { x, y };
  }

  #noteScale(scale: number) {
    this.#zoomed = scale > this.#whole || this.#whole < TOO_SMALL;
  }

  #aim({ x, y }: Point, scale: number, glides: boolean) {
    this.#gliding = glides;
    this.#frame?.call(this.#behaviour.scaleTo, scale).call(this.#behaviour.translateTo, x, y);
    this.#gliding = false;
  }
}
