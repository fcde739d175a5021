// The players, and how many dice each has to roll.

import { name, t } from "../../../app/words";
import { Presence } from "../../../table/people/seats";
import type { RapidResponseController } from "../controller";
import { Badge } from "../pieces";
import { PLACES } from "../tray";

export function Crew({ controller }: { controller: RapidResponseController }) {
  const { session, view } = controller;
  return (
    <ul class="rr-crew">
      {view.players.map(({ seat, role, dice, spent }) => {
        const { name: given, bot } = session.state.seats[seat];
        const free = dice.length + spent;
        return (
          <li
            key={seat}
            class={`rr-${role} ${seat === view.turn ? "on-turn" : ""}`}
            title={t(`rapid-response-about-${role}`)}
          >
            <Badge of={role} />
            <button type="button" class="rr-explained" onClick={() => session.openRules(role)}>
              <strong>
                <bdi>{given || name(role)}</bdi>
              </strong>
            </button>
            {(session.hasCompany || bot) && <Presence session={session} seat={seat} />}
            <span class="rr-free" role="img" aria-label={t("rapid-response-dice-of", { number: free })}>
              {Array.from({ length: PLACES }, (_, n) => (
                <i class={n < free ? "on" : ""}></i>
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
