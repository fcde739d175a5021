// The turns since the player's last, in a few lines each: what the player did, and what the other side did.

import { name, t } from "../../../app/words";
import { lastOfEach, type Mention, only, TurnRecap } from "../../../map/panels/recap";
import type { PastTurn } from "../../../map/since";
import type { Effect, Wire } from "../../../net/generated/season0";
import { placeOf } from "../../../table/presentation";
import type { Season0Controller } from "../controller";
import { Badge } from "../pieces";

/** These are told whole, as in the log. */
const TOLD: Effect["type"][] = [
  "team-assembled",
  "team-recalled",
  "safehouse-built",
  "safehouse-closed",
  "card-given",
  "card-discarded",
  "event-played",
  "alias-changed",
  "cover-lost",
  "liability-gained",
  "symptoms-taken",
  "escalation-drawn",
  "incident",
  "outbreak",
  "target-revealed",
  "objective-ended",
  "pursuit-spread",
  "pursuit-removed",
  "satellite-drawn",
  "satellite-disabled",
  "put-out",
];

/** By city, the agents and cubes that these turns have added. */
export function piecesGained(turns: PastTurn<Wire>[]) {
  const gained: Record<string, number> = {};
  for (const effect of turns.flatMap((turn) => turn.effects)) {
    const placed = effect.type === "agents-placed" || effect.type === "cubes-placed" ? effect.number : 0;
    const removed = effect.type === "agents-removed" ? effect.number : Number(effect.type === "cube-removed");
    if (placed || removed) gained[placeOf(effect)] = Math.max(0, (gained[placeOf(effect)] ?? 0) + placed - removed);
  }
  return gained;
}

function Turn({ controller, turn: { seat, effects } }: { controller: Season0Controller; turn: PastTurn<Wire> }) {
  const cards = only(effects, "card-drawn").map((effect) => effect.card);
  const moves = lastOfEach(only(effects, "pawn-moved"), (effect) => effect.seat);
  const journey = moves.find((effect) => effect.seat === seat);
  const cleared: Effect[] = lastOfEach(only(effects, "agents-removed"), placeOf);
  const deeds = effects.flatMap((effect): Mention[] => {
    const city = placeOf(effect);
    const deed = effect === journey ? "recap-went" : cleared.includes(effect) && "season0-recap-neutralised";
    return deed ? [[t(deed, { city }), city]] : [];
  });
  const driven = lastOfEach(only(effects, "team-moved"), (effect) => effect.team);
  const moved: Effect[] = [...moves.filter((effect) => effect !== journey), ...driven];
  return (
    <TurnRecap
      session={controller.session}
      seat={seat}
      badge={<Badge of={controller.player(seat).powers[0]} seat={seat} />}
      deeds={cards.length ? [...deeds, [t("recap-drew", { cards: cards.join(" ") })]] : deeds}
      news={effects.filter((effect) => TOLD.includes(effect.type) || moved.includes(effect))}
      placed={[
        ...only(effects, "agents-placed").map(({ city, number }): Mention => [`${name(city)} +${number}`, city]),
        ...only(effects, "cubes-placed").map(({ city, number }): Mention => [
          `${name(city)} (${t("season0-fact", { fact: "cubes", number })})`,
          city,
        ]),
      ]}
      onPoint={controller.point}
    />
  );
}

export const RecentTurns = ({ controller }: { controller: Season0Controller }) =>
  controller.recent.value.map((turn) => <Turn controller={controller} turn={turn} />);
