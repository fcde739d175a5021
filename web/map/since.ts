// What has happened since this device's player last had a turn.

import { computed } from "@preact/signals";
import type { Entry, Wire } from "../net/wire";
import { standingIn } from "../table/log";
import type { Session } from "../table/session";

export interface PastTurn<G extends Wire> {
  seat: string;
  effects: G["effect"][];
}

/** The log's effects by turn. Those of the deal belong to none. */
export function turnsIn<G extends Wire>(log: Entry<G>[]) {
  const turns: PastTurn<G>[] = [];
  for (const entry of standingIn(log).map((place) => log[place])) {
    for (const effect of "effects" in entry ? entry.effects : []) {
      if (effect.type === "turn-began" && "seat" in effect) turns.push({ seat: String(effect.seat), effects: [] });
      else turns.at(-1)?.effects.push(effect);
    }
  }
  return turns;
}

/** From the seat's last finished turn on. If it has had none, that is every turn. */
export function sinceLastTurn<G extends Wire>(turns: PastTurn<G>[], seat: string) {
  const last = turns.slice(0, -1).findLastIndex((turn) => turn.seat === seat);
  return turns.slice(Math.max(0, last));
}

/** With only the effects that may be on show. */
export const recentTurns = <G extends Wire>(session: Session<G>) =>
  computed(() =>
    sinceLastTurn(turnsIn(session.playback.log.value), session.active.value ?? session.state.view?.turn).map(
      ({ seat, effects }) => ({ seat, effects: effects.filter(session.shows) }),
    ),
  );
