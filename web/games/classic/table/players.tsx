// The players with their hands, the piles, and the fanned hand of the player in focus.

import { name, t } from "../../../app/words";
import { featuredSeat, Hand } from "../../../map/panels/hand";
import { Pile, Piles } from "../../../map/panels/piles";
import { PlayerRow, Side } from "../../../map/panels/side";
import type { Player } from "../../../net/generated/classic";
import { Button } from "../../../ui/controls";
import { bySuit, isCity, suitOf } from "../board/geography";
import type { ClassicController } from "../controller";
import { shownHand } from "../cures";
import { CDC, handLimit, holders, payer } from "../hands";
import { Portrait } from "../pictures";
import { Back, Card, Chip } from "./cards";
import { hasSamples, Samples } from "./in-force";
import { RecentTurns } from "./recap";
import { cardsLeft, FEW_CARDS } from "./status";

/** A card in play, which explains itself when clicked. */
export function HeldCard({ controller, card }: { controller: ClassicController; card: string }) {
  return (
    <Chip
      card={card}
      onClick={(event: Event) => controller.chooseCard(card, event)}
      onMouseEnter={() => controller.point(card)}
      onMouseLeave={() => controller.point("")}
    />
  );
}

/** Whose hand is fanned. In the solo game that is the CDC's, while it acts or must discard. */
export function featuredHand({ view, session }: ClassicController) {
  const discard = session.state.legal_data.find(({ verb }) => verb === "discard");
  const cdcs = discard && !session.review.value ? view.cdc?.hand.includes(discard.args[0]) : view.cdc?.acting;
  return cdcs ? CDC : featuredSeat(session);
}

export function FannedHand({ controller }: { controller: ClassicController }) {
  const player = controller.player(featuredHand(controller));
  const shown = bySuit(shownHand(controller, player));
  const cards = (player.stored ? [...shown, player.stored] : shown).map((card) => ({
    card,
    label: isCity(card) ? t("classic-city-card", { card, colour: suitOf(card) }) : name(card),
    face: <Card card={card} kind={card === player.stored ? "stored" : undefined} />,
    offered: controller.moves("discard").some((move) => move.args[0] === card),
  }));
  return (
    <Hand
      seat={player.seat}
      cards={cards}
      onChoose={(card, event) => controller.chooseCard(card, event)}
      onPoint={controller.point}
    >
      {Array.from({ length: player.hand_size - shown.length }, () => (
        <span>
          <Back of="player" />
        </span>
      ))}
      {!cards.length && !player.hand_size && <span class="hint">{t("empty-hand")}</span>}
    </Hand>
  );
}

function SmallHand({ controller, player }: { controller: ClassicController; player: Player }) {
  const { session } = controller;
  const { seat, hand_size, stored } = player;
  const shown = bySuit(shownHand(controller, player));
  const unseen = hand_size - shown.length;
  const peek = () => (session.peeked.value = [...session.peeked.value, seat]);
  return (
    <div class="chips">
      {shown.map((card) => (
        <HeldCard key={card} controller={controller} card={card} />
      ))}
      {unseen > 0 && (
        <span class="backs" role="img" aria-label={t("classic-hidden-cards", { cards: unseen })}>
          {Array.from({ length: unseen }, () => (
            <i></i>
          ))}
        </span>
      )}
      {unseen > 0 && session.isMine(seat) && (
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
      {!hand_size && !stored && <span class="hint">{t("empty-hand")}</span>}
    </div>
  );
}

function Decks({ controller }: { controller: ClassicController }) {
  const { view } = controller;
  const pile = (pile: string, deck: "player" | "infection", cards: number | string[]) => (
    <Pile
      name={pile}
      caption={t("classic-pile-name", { pile })}
      cards={typeof cards === "number" ? cards : cards.length}
      urgent={pile === "player-deck" && cardsLeft(view) <= FEW_CARDS}
      onClick={() => controller.open(`${deck}-deck`)}
    >
      {typeof cards === "number" ? (
        <Back of={deck} />
      ) : (
        cards[0] && <Card card={cards[0]} kind={deck === "infection" ? deck : undefined} />
      )}
    </Pile>
  );
  return (
    <Piles>
      {pile("player-deck", "player", cardsLeft(view))}
      {pile("player-discard", "player", view.player_discard)}
      {pile("infection-deck", "infection", view.infection_layers.flat().length)}
      {pile("infection-discard", "infection", view.infection_discard)}
    </Piles>
  );
}

export function Players({ controller }: { controller: ClassicController }) {
  const { session, view } = controller;
  const featured = featuredHand(controller);
  return (
    <Side
      session={session}
      shut={Boolean(controller.picking)}
      above={<Decks controller={controller} />}
      recap={<RecentTurns controller={controller} />}
    >
      {holders(view).map((player) => (
        <PlayerRow
          key={player.seat}
          session={session}
          seat={player.seat}
          city={player.seat === CDC ? undefined : player.city}
          kind={player.role}
          power={t("classic-role-power", { role: player.role })}
          cards={player.hand_size}
          limit={handLimit(view, player.seat)}
          onTurn={player.seat === payer(view)}
          featured={player.seat === featured}
          badge={<Portrait role={player.role} />}
          onOpen={(event: Event) => controller.open("role", event, player.seat)}
        >
          {player.seat !== featured && <SmallHand controller={controller} player={player} />}
          {player.role === "field-operative" && hasSamples(view) && (
            <p class="samples hint">
              {t("classic-samples")}: <Samples view={view} />
            </p>
          )}
        </PlayerRow>
      ))}
    </Side>
  );
}
