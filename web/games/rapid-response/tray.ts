// Where each of the player's dice lies. The rules sort dice by face; on the table a die stays put until it is thrown or spent.

export interface LaidDie {
  face: string;
  /** The throw that it came from. A later throw has a higher number. */
  thrownAt: number;
  /** Whether the player has chosen to keep it. Until then the guide decides. */
  chosen?: boolean;
}

export type Tray = (LaidDie | null)[];

export const PLACES = 6;
export const EMPTY_TRAY: Tray = Array(PLACES).fill(null);

const eagerness = ({ chosen }: LaidDie) => (chosen === undefined ? 0 : chosen ? 1 : -1);

/** The dice that show these faces, one for each. Chosen dice are picked first, and then the oldest. */
function pick(tray: Tray, faces: string[]) {
  const left = tray
    .filter((die) => die !== null)
    .sort((one, other) => eagerness(other) - eagerness(one) || one.thrownAt - other.thrownAt);
  return faces.flatMap((face) => {
    const place = left.findIndex((die) => die.face === face);
    return place < 0 ? [] : left.splice(place, 1);
  });
}

function without(faces: string[], others: string[]) {
  const rest = [...others];
  return faces.filter((face) => !(rest.includes(face) && rest.splice(rest.indexOf(face), 1)));
}

/** The tray once the player holds `dice`, of which `thrown` have just been thrown. */
export function settle(tray: Tray, dice: string[], thrown: string[], thrownAt: number): Tray {
  const staying = pick(tray, without(dice, thrown));
  const settled = tray.map((die) => (die && staying.includes(die) ? die : null));
  const free = [...settled.keys()].filter((n) => !settled[n]).sort((n, m) => Number(!tray[n]) - Number(!tray[m]));
  const faces = staying.map((die) => die.face);
  without(dice, faces).forEach((face, n) => {
    const alike = staying.filter((die) => die.face === face);
    const chosen = alike.length && alike.every((die) => die.chosen) ? true : undefined;
    settled[free[n]] = { face, thrownAt: thrown.length ? thrownAt : 0, chosen };
  });
  return settled;
}

/** For each place, whether a reroll would leave its die. */
export function keptIn(tray: Tray, suggested: string[]) {
  const picked = pick(tray, suggested);
  return tray.map((die) => die !== null && (die.chosen ?? picked.includes(die)));
}

/** Keeping a die keeps all that show its face; letting one go lets go of that one. */
export function toggled(tray: Tray, kept: boolean[], place: number): Tray {
  return tray.map((die, n) =>
    die && die.face === tray[place]?.face ? { ...die, chosen: !kept[place] || (kept[n] && n !== place) } : die,
  );
}
