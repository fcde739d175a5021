// Where a map's cities stand, and the lines between them.

import { staticFile } from "../net/addresses";

export const [WIDTH, HEIGHT] = [1100, 650];
/** Land is drawn this far beyond the board, for screens of another shape. */
export const BLEED = 260;

const PAST_THE_EDGE = 4; // times a Pacific link's length, for screens wider than the board

export type Place = { id: string; x: number; y: number };
/** A link that goes round the back of the world, with the height at which each end meets its edge. */
export type Crossing = { west: string; westY: number; east: string; eastY: number };

export class Atlas {
  readonly land;
  readonly placeOf: (city: string) => Place;
  readonly crossings;
  readonly lines;

  constructor(game: string, placeOf: (city: string) => Place, links: string[][], crossings: Crossing[]) {
    this.land = staticFile(`games/${game}/board/land.svg`);
    this.placeOf = placeOf;
    this.crossings = crossings.filter((each) => links.some((ends) => joins(each, ends)));
    this.lines = links.map(([one, other]) => this.leg(one, other)).join("");
  }

  leg(from: string, to: string) {
    const crossing = this.crossings.find((each) => joins(each, [from, to]));
    if (crossing)
      return this.#outToSea(crossing.west, 0, crossing.westY) + this.#outToSea(crossing.east, WIDTH, crossing.eastY);
    const [one, other] = [this.placeOf(from), this.placeOf(to)];
    return `M${one.x} ${one.y}L${other.x} ${other.y}`;
  }

  trail(cities: string[]) {
    return cities
      .slice(1)
      .map((city, n) => this.leg(cities[n], city))
      .join("");
  }

  #outToSea(from: string, edgeX: number, edgeY: number) {
    const { x, y } = this.placeOf(from);
    return `M${x} ${y}L${edgeX} ${edgeY}h${(edgeX - x) * PAST_THE_EDGE}`;
  }
}

const joins = ({ west, east }: Crossing, ends: string[]) => ends.includes(west) && ends.includes(east);
