// The players, with their hands and their cover.

import { name, t } from "../../../app/words";
import { PlayerRow, Side } from "../../../map/panels/side";
import type { Player } from "../../../net/generated/season0";
import { bySuit } from "../board/geography";
import type { Season0Controller } from "../controller";
import { CoverTrack, pageInUse } from "../passport";
import { Badge, Picture, Shape } from "../pieces";
import { Chip, digitOf } from "./cards";
import { Objectives } from "./objectives";

/** A card in play, which explains itself when clicked. */
export function HeldCard({ controller, card }: { controller: Season0Controller; card: string }) {
  return (
    <Chip
      card={card}
      digit={digitOf(controller.view, card)}
      onClick={(event: Event) => controller.open("card", event, card)}
      onMouseEnter={() => (controller.spotlight.value = card)}
      onMouseLeave={() => (controller.spotlight.value = "")}
    />
  );
}

function Seat({ controller, player }: { controller: Season0Controller; player: Player }) {
  const { seat, city, hand, symptoms, action_tokens, powers } = player;
  const page = pageInUse(player);
  return (
    <PlayerRow
      session={controller.session}
      seat={seat}
      city={city}
      kind={`s0-${seat}`}
      cards={hand.length + symptoms}
      badge={<Badge of={powers[0]} seat={seat} />}
      onOpen={() => controller.open("player", null, seat)}
    >
      {(page || action_tokens > 0) && (
        <div class="s0-standing">
          {page && (
            <>
              <Shape side={page.side} />
              <CoverTrack key={page.side} cover={page.cover} />
            </>
          )}
          {action_tokens > 0 && (
            <span
              class="s0-tokens"
              role="img"
              title={name("action-tokens")}
              aria-label={`${name("action-tokens")}: ${action_tokens}`}
            >
              <Picture of="token" />
              {action_tokens}
            </span>
          )}
        </div>
      )}
      <div class="chips">
        {bySuit(hand).map((card) => (
          <HeldCard key={card} controller={controller} card={card} />
        ))}
        {symptoms > 0 && (
          <span class="chip s0-chip s0-infection" title={t("season0-symptom-hint")}>
            <Picture of="symptom" />
            {name("symptom")}
            {symptoms > 1 && ` × ${symptoms}`}
          </span>
        )}
        {!hand.length && !symptoms && <span class="hint">{t("season0-none")}</span>}
      </div>
    </PlayerRow>
  );
}

export function Players({ controller }: { controller: Season0Controller }) {
  return (
    <Side
      session={controller.session}
      shut={Boolean(controller.picking)}
      above={<Objectives controller={controller} />}
    >
      {controller.view.players.map((player) => (
        <Seat key={player.seat} controller={controller} player={player} />
      ))}
    </Side>
  );
}
