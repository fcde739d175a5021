// The turns since the player's last, in a few lines each: what the player did, and what the diseases did.

import { name, t } from "../../../app/words";
import { lastOfEach, type Mention, only, TurnRecap } from "../../../map/panels/recap";
import type { PastTurn } from "../../../map/since";
import type { Effect, Wire } from "../../../net/generated/classic";
import { placeOf } from "../../../table/presentation";
import type { ClassicController } from "../controller";
import { Badge, Cubes } from "../pieces";

/** These are told whole, as in the log. */
const TOLD: Effect["type"][] = [
  "station-built",
  "knowledge-shared",
  "event-played",
  "card-discarded",
  "cure-discovered",
  "disease-eradicated",
  "epidemic-struck",
  "outbreak",
  "quiet-night-passed",
  "card-recovered",
  "role-changed",
  "outbreak-cancelled",
  "infection-dismissed",
  "special-began",
  "special-ended",
  "event-ended",
  "strain-named",
  "eradication-undone",
  "mutation-turned",
  "marker-placed",
  "marker-changed",
];

/** By city, the cubes that these turns have added. */
export function cubesGained(turns: PastTurn<Wire>[]) {
  const gained: Record<string, number> = {};
  for (const effect of turns.flatMap((turn) => turn.effects)) {
    if (effect.type === "cubes-placed") gained[effect.city] = (gained[effect.city] ?? 0) + effect.number;
    if (effect.type === "cubes-treated" || effect.type === "cubes-cleared" || effect.type === "cube-removed")
      gained[effect.city] = Math.max(0, (gained[effect.city] ?? 0) - ("number" in effect ? effect.number : 1));
  }
  return gained;
}

const naming = (deed: string, cards: string[]): Mention[] =>
  cards.length ? [[t(deed, { cards: cards.join(" ") })]] : [];

function Turn({ controller, turn: { seat, effects } }: { controller: ClassicController; turn: PastTurn<Wire> }) {
  const cards = only(effects, "card-drawn").map((effect) => effect.card);
  const seen = only(effects, "infection-seen").map((effect) => effect.card);
  const moves = only(effects, "pawn-moved");
  const journey = moves.findLast((effect) => effect.pawn === seat);
  const treated: Effect[] = lastOfEach(only(effects, "cubes-treated"), placeOf);
  const removed: Effect[] = lastOfEach(only(effects, "cube-removed"), placeOf);
  const deeds = effects.flatMap((effect): Mention[] => {
    const city = placeOf(effect);
    if (removed.includes(effect)) return [[t("classic-recap-removed", { city }), city]];
    const deed = effect === journey ? "recap-went" : treated.includes(effect) && "classic-recap-treated";
    return deed ? [[t(deed, { city }), city]] : [];
  });
  const dispatched = lastOfEach(moves, (effect) => effect.pawn).filter((effect) => effect.pawn !== seat);
  return (
    <TurnRecap
      session={controller.session}
      seat={seat}
      badge={<Badge of={controller.player(seat).role} />}
      deeds={[...naming("classic-recap-saw", seen), ...deeds, ...naming("recap-drew", cards)]}
      news={[...dispatched, ...effects.filter(({ type }) => TOLD.includes(type))]}
      placed={only(effects, "cubes-placed").map(({ city, colour, number }) => [
        <>
          {name(city)} +<Cubes colour={colour} number={number} />
        </>,
        city,
      ])}
      onPoint={controller.point}
    />
  );
}

export const RecentTurns = ({ controller }: { controller: ClassicController }) =>
  controller.recent.value.map((turn) => <Turn controller={controller} turn={turn} />);
