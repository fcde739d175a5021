// @ts-nocheck
// The players, with their hands and their cover.

import { PlayerRow, Side } from "../../../map/side";
import { name, t } from "../../../app/words";
import { Chip, digitOf } from "./cards";
import { bySuit } from "../board/geography";
import { Objectives } from "./objectives";
import { CoverTrack, pageInUse } from "../passport";
import { Badge, Picture, Shape } from "../pieces";
import type { Desk } from "../desk";
import type { Player } from "../types";

/** A card in play, which explains itself when clicked. */
export function HeldCard({ desk, card }: { desk: Desk; card: string }) {
  return (
    <Chip
      card={card}
      digit={digitOf(desk.view, card)}
      onClick={(event: Event) => desk.open("card", event, card)}
      onMouseEnter={() => (desk.spotlight.value = card)}
      onMouseLeave={() => (desk.spotlight.value = "")}
    />
  );
}

function Seat({ desk, player }: { desk: Desk; player: Player }) {
  const { seat, city, hand, symptoms, action_tokens, powers } = player;
  const page = pageInUse(player);
  return (
    <PlayerRow
      session={desk.session}
      seat={seat}
      city={city}
      kind={`s0-${seat}`}
      cards={hand.length + symptoms}
      badge={<Badge of={powers[0]} seat={seat} />}
      onOpen={() => desk.open("player", null, seat)}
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
          <HeldCard key={card} desk={desk} card={card} />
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

export function Players({ desk }: { desk: Desk }) {
  return (
    <Side session={desk.session} shut={Boolean(desk.picking)} above={<Objectives desk={desk} />}>
      {desk.view.players.map((player) => (
        <Seat key={player.seat} desk={desk} player={player} />
      ))}
    </Side>
  );
}
