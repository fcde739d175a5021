// @ts-nocheck
// The players with their hands.

import { Button } from "../../../ui/controls";
import { PlayerRow, Side } from "../../../map/side";
import { t } from "../../../app/words";
import { Chip } from "./cards";
import { bySuit } from "../board/geography";
import { Badge } from "../pieces";
import type { Choices } from "../choices";
import type { Player } from "../types";

/** A card in play, which explains itself when clicked. */
export function HeldCard({ choices, card, kind }: { choices: Choices; card: string; kind?: string }) {
  return (
    <Chip
      card={card}
      kind={kind}
      onClick={(event: Event) => choices.open("card", event, card)}
      onMouseEnter={() => (choices.spotlight.value = card)}
      onMouseLeave={() => (choices.spotlight.value = "")}
    />
  );
}

function Hand({ choices, player }: { choices: Choices; player: Player }) {
  const { session, view } = choices;
  const { seat, hand, hand_size, stored } = player;
  const covered = view.hands === "hidden" && session.isMine(seat) && !session.showsSecretsOf(seat);
  const shown = covered ? [] : bySuit(hand);
  const peek = () => (session.peeked.value = [...session.peeked.value, seat]);
  return (
    <div class="chips">
      {shown.map((card) => (
        <HeldCard key={card} choices={choices} card={card} />
      ))}
      {hand_size > shown.length && (
        <span class="backs" role="img" aria-label={t("classic-hidden-cards", { cards: hand_size - shown.length })}>
          {Array.from({ length: hand_size - shown.length }, () => (
            <i></i>
          ))}
        </span>
      )}
      {covered && hand_size > 0 && (
        <Button kind="quiet small" icon="eye" onClick={peek}>
          {t("classic-peek")}
        </Button>
      )}
      {stored && (
        <span class="stored hint">
          {t("classic-stored")}
          <HeldCard choices={choices} card={stored} />
        </span>
      )}
      {!hand_size && !stored && <span class="hint">{t("classic-empty-hand")}</span>}
    </div>
  );
}

function Seat({ choices, player }: { choices: Choices; player: Player }) {
  const { seat, role, city, hand_size } = player;
  return (
    <PlayerRow
      session={choices.session}
      seat={seat}
      city={city}
      kind={role}
      cards={hand_size}
      badge={<Badge of={role} />}
      onOpen={(event: Event) => choices.open("role", event, seat, true)}
    >
      <Hand choices={choices} player={player} />
    </PlayerRow>
  );
}

export function Players({ choices }: { choices: Choices }) {
  return (
    <Side session={choices.session} shut={choices.picking.value}>
      {choices.view.players.map((player) => (
        <Seat key={player.seat} choices={choices} player={player} />
      ))}
    </Side>
  );
}
