// Pans and zooms a board inside its frame: by dragging, pinching, the wheel, or the caller's word.

import { signal } from "@preact/signals";

const CLOSEST = 2.6;
const LEGIBLE = 1.02; // the scale at which a phone starts
const DRAG_STARTS = 7; // pixels

export type Point = { x: number; y: number };

export class Camera {
  readonly width: number;
  readonly height: number;
  /** The board's point at the frame's centre, its scale, and whether it should glide there. */
  shot = signal({ x: 0, y: 0, scale: 1, glides: false });
  frame = signal({ width: 0, height: 0 });

  #fingers: Map<number, Point> = new Map();
  #travelled = 0;
  #zoomed = false;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  get transform() {
    const [{ x, y, scale }, { width, height }] = [this.shot.value, this.frame.value];
    return `translate(${width / 2 - x * scale}px, ${height / 2 - y * scale}px) scale(${scale})`;
  }

  get #whole() {
    const { width, height } = this.frame.peek();
    return Math.min(width / this.width, height / this.height);
  }

  get showsAll() {
    return this.shot.value.scale <= this.#whole + 0.001;
  }

  /** Starts listening. Returns the function that stops it. */
  attach(element: HTMLElement, start: Point) {
    const ended = new AbortController();
    const options = { signal: ended.signal, passive: false };
    const resize = () => {
      this.frame.value = { width: element.clientWidth, height: element.clientHeight };
      const first = this.#whole < 0.62 ? LEGIBLE : this.#whole;
      this.#aim(this.shot.peek(), this.#zoomed ? this.shot.peek().scale : first, false);
    };
    this.shot.value = { ...start, scale: 1, glides: false };
    resize();
    const resizing = new ResizeObserver(resize);
    resizing.observe(element);

    const fromCentre = (event: MouseEvent) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
    };
    const press = (event: PointerEvent) => {
      if (event.isPrimary) this.#fingers.clear();
      if (!this.#fingers.size) this.#travelled = 0;
      this.#fingers.set(event.pointerId, fromCentre(event));
    };
    const roll = (event: WheelEvent) => {
      event.preventDefault();
      this.#zoomAbout(fromCentre(event), Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), false);
    };
    element.addEventListener("pointerdown", press, options);
    element.addEventListener("wheel", roll, options);
    addEventListener("pointermove", (event) => this.#drag(event.pointerId, fromCentre(event)), options);
    addEventListener("pointerup", (event) => this.#fingers.delete(event.pointerId), options);
    addEventListener("pointercancel", (event) => this.#fingers.delete(event.pointerId), options);
    // Letting go after a drag is not a click on whatever lies there.
    element.addEventListener(
      "click",
      (event) => event.detail && this.#travelled > DRAG_STARTS && event.stopPropagation(),
      {
        ...options,
        capture: true,
      },
    );
    return () => {
      ended.abort();
      resizing.disconnect();
    };
  }

  zoom(factor: number) {
    this.#zoomAbout({ x: 0, y: 0 }, factor, true);
  }

  /** Shows the whole board, or from there goes back in on a point. */
  toggleWhole(point: Point) {
    this.#zoomed = true;
    this.#aim(point, this.showsAll ? Math.max(LEGIBLE, this.#whole) : this.#whole, true);
  }

  /** Moves only if the point is not comfortably in sight. */
  reveal(point: Point) {
    const [{ x, y, scale }, { width, height }] = [this.shot.peek(), this.frame.peek()];
    const outside = Math.abs(point.x - x) * scale > width / 2 - 95 || Math.abs(point.y - y) * scale > height / 2 - 110;
    if (outside && !this.#fingers.size) this.#aim(point, scale, true);
  }

  #drag(finger: number, now: Point) {
    const before = this.#fingers.get(finger);
    if (!before) return;
    this.#fingers.set(finger, now);
    this.#travelled += Math.hypot(now.x - before.x, now.y - before.y);
    if (this.#travelled <= DRAG_STARTS) return;
    const other = [...this.#fingers].find(([id]) => id !== finger)?.[1];
    if (other) {
      const spread = (point: Point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      this.#zoomAbout(other, spread(now) / spread(before), false);
    } else {
      const { x, y, scale } = this.shot.peek();
      this.#aim({ x: x - (now.x - before.x) / scale, y: y - (now.y - before.y) / scale }, scale, false);
    }
  }

  /** `still`: in the frame, from its centre */
  #zoomAbout(still: Point, factor: number, glides: boolean) {
    const { x, y, scale } = this.shot.peek();
    const next = Math.max(this.#whole, Math.min(scale * factor, CLOSEST));
    const shift = 1 / scale - 1 / next;
    this.#zoomed = next > this.#whole || this.#whole < LEGIBLE / 2;
    this.#aim({ x: x + still.x * shift, y: y + still.y * shift }, next, glides);
  }

  #aim(point: Point, wanted: number, glides: boolean) {
    const { width, height } = this.frame.peek();
    const scale = Math.max(wanted, this.#whole);
    const within = (centre: number, seen: number, size: number) =>
      seen >= size ? size / 2 : Math.max(seen / 2, Math.min(centre, size - seen / 2));
    const [x, y] = [within(point.x, width / scale, this.width), within(point.y, height / scale, this.height)];
    this.shot.value = { x, y, scale, glides };
  }
}
