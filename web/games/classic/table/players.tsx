// The players with their hands.

import { t } from "../../../app/words";
import { PlayerRow, Side } from "../../../map/side";
import type { Player } from "../../../net/generated/classic";
import { Button } from "../../../ui/controls";
import { bySuit } from "../board/geography";
import type { ClassicController } from "../controller";
import { Badge } from "../pieces";
import { Chip } from "./cards";

/** A card in play, which explains itself when clicked. */
export function HeldCard({ controller, card, kind }: { controller: ClassicController; card: string; kind?: string }) {
  return (
    <Chip
      card={card}
      kind={kind}
      onClick={(event: Event) => controller.open("card", event, card)}
      onMouseEnter={() => (controller.spotlight.value = card)}
      onMouseLeave={() => (controller.spotlight.value = "")}
    />
  );
}

function Hand({ controller, player }: { controller: ClassicController; player: Player }) {
  const { session, view } = controller;
  const { seat, hand, hand_size, stored } = player;
  const covered = view.hands === "hidden" && session.isMine(seat) && !session.showsSecretsOf(seat);
  const shown = covered ? [] : bySuit(hand);
  const peek = () => (session.peeked.value = [...session.peeked.value, seat]);
  return (
    <div class="chips">
      {shown.map((card) => (
        <HeldCard key={card} controller={controller} card={card} />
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
          <HeldCard controller={controller} card={stored} />
        </span>
      )}
      {!hand_size && !stored && <span class="hint">{t("classic-empty-hand")}</span>}
    </div>
  );
}

function Seat({ controller, player }: { controller: ClassicController; player: Player }) {
  const { seat, role, city, hand_size } = player;
  return (
    <PlayerRow
      session={controller.session}
      seat={seat}
      city={city}
      kind={role}
      cards={hand_size}
      badge={<Badge of={role} />}
      onOpen={(event: Event) => controller.open("role", event, seat)}
    >
      <Hand controller={controller} player={player} />
    </PlayerRow>
  );
}

export function Players({ controller }: { controller: ClassicController }) {
  return (
    <Side session={controller.session} shut={Boolean(controller.picking)}>
      {controller.view.players.map((player) => (
        <Seat key={player.seat} controller={controller} player={player} />
      ))}
    </Side>
  );
}
