// Where a map's cities stand, and the lines between them.

export const [WIDTH, HEIGHT] = [1100, 650];
/** Land is drawn this far beyond the board, for screens of another shape. */
export const BLEED = 260;

const PAST_THE_EDGE = 4; // times a Pacific link's length, for screens wider than the board

/** @typedef {{id: string, x: number, y: number}} Place */
/** A link that goes round the back of the world, with the height at which each end meets its edge. */
/** @typedef {{west: string, westY: number, east: string, eastY: number}} Crossing */

export class Atlas {
  /** @param {string} game @param {(city: string) => Place} placeOf @param {string[][]} links @param {Crossing[]} crossings */
  constructor(game, placeOf, links, crossings) {
    this.land = `/static/${game}/land.svg`;
    this.placeOf = placeOf;
    this.crossings = crossings.filter((each) => links.some((ends) => joins(each, ends)));
    this.lines = links.map(([one, other]) => this.leg(one, other)).join("");
  }

  /** @param {string} from @param {string} to */
  leg(from, to) {
    const crossing = this.crossings.find((each) => joins(each, [from, to]));
    if (crossing)
      return this.#outToSea(crossing.west, 0, crossing.westY) + this.#outToSea(crossing.east, WIDTH, crossing.eastY);
    const [one, other] = [this.placeOf(from), this.placeOf(to)];
    return `M${one.x} ${one.y}L${other.x} ${other.y}`;
  }

  /** @param {string[]} cities */
  trail(cities) {
    return cities
      .slice(1)
      .map((city, n) => this.leg(cities[n], city))
      .join("");
  }

  /** @param {string} from @param {number} edgeX @param {number} edgeY */
  #outToSea(from, edgeX, edgeY) {
    const { x, y } = this.placeOf(from);
    return `M${x} ${y}L${edgeX} ${edgeY}h${(edgeX - x) * PAST_THE_EDGE}`;
  }
}

/** @param {Crossing} crossing @param {string[]} ends */
const joins = ({ west, east }, ends) => ends.includes(west) && ends.includes(east);
