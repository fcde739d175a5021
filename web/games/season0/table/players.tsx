// The players with their hands and their cover, the piles, and the fanned hand of the player in focus.

import { name, t } from "../../../app/words";
import { featuredSeat, Hand } from "../../../map/panels/hand";
import { Pile, Piles } from "../../../map/panels/piles";
import { PlayerRow, Side } from "../../../map/panels/side";
import type { Player } from "../../../net/generated/season0";
import { bySuit } from "../board/geography";
import type { Season0Controller } from "../controller";
import { CoverTrack, pageInUse } from "../passport";
import { Badge, Picture, Shape } from "../pieces";
import { faceFor, Portrait } from "../portrait";
import { Back, Card, Chip, cardLabel, digitOf } from "./cards";
import { Objectives } from "./objectives";
import { RecentTurns } from "./recap";
import { cardsLeft, FEW } from "./status";

/** A card in play, which explains itself when clicked. */
export function HeldCard({ controller, card }: { controller: Season0Controller; card: string }) {
  return (
    <Chip
      card={card}
      digit={digitOf(controller.view, card)}
      onClick={(event: Event) => controller.chooseCard(card, event)}
      onMouseEnter={() => controller.point(card)}
      onMouseLeave={() => controller.point("")}
    />
  );
}

const Symptoms = ({ number }: { number: number }) => (
  <span class="chip s0-chip s0-infection" title={t("season0-symptom-hint")}>
    <Picture of="symptom" />
    {name("symptom")}
    {number > 1 && ` × ${number}`}
  </span>
);

export function FannedHand({ controller }: { controller: Season0Controller }) {
  const { seat, hand } = controller.player(featuredSeat(controller.session));
  const cards = bySuit(hand).map((card) => ({
    card,
    label: cardLabel(card, digitOf(controller.view, card)),
    face: <Card card={card} digit={digitOf(controller.view, card)} />,
    offered: controller.moves("discard").some((move) => move.args[0] === card),
  }));
  return (
    <Hand
      seat={seat}
      cards={cards}
      onChoose={(card, event) => controller.chooseCard(card, event)}
      onPoint={controller.point}
    >
      {!hand.length && <span class="hint">{t("empty-hand")}</span>}
    </Hand>
  );
}

/** The photograph in the passport, in a frame of the pawn's colour. */
export function Photograph({ player }: { player: Player }) {
  return (
    <span class={`s0-photograph s0-${player.seat}`}>
      <Portrait looks={pageInUse(player)?.portrait ?? faceFor(player.powers[0] ?? player.seat)} />
      <Badge of={player.powers[0]} seat={player.seat} />
    </span>
  );
}

function Seat({ controller, player }: { controller: Season0Controller; player: Player }) {
  const { seat, city, hand, symptoms, action_tokens } = player;
  const page = pageInUse(player);
  const cards = seat === featuredSeat(controller.session) ? [] : bySuit(hand);
  return (
    <PlayerRow
      session={controller.session}
      seat={seat}
      city={city}
      kind={`s0-${seat}`}
      cards={hand.length + symptoms}
      badge={<Photograph player={player} />}
      onOpen={() => controller.open("player", null, seat)}
    >
      <div class="chips">
        {page && (
          <span class="s0-standing">
            <Shape side={page.side} />
            <CoverTrack key={page.side} cover={page.cover} />
          </span>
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
        {cards.map((card) => (
          <HeldCard key={card} controller={controller} card={card} />
        ))}
        {symptoms > 0 && <Symptoms number={symptoms} />}
      </div>
    </PlayerRow>
  );
}

function Decks({ controller }: { controller: Season0Controller }) {
  const { view } = controller;
  const pile = (pile: string, deck: "player" | "threat", cards: number | string[]) => (
    <Pile
      name={pile}
      caption={t("season0-pile-name", { pile })}
      cards={typeof cards === "number" ? cards : cards.length}
      urgent={pile === "player-deck" && cardsLeft(view) <= FEW}
      onClick={() => controller.open(deck === "player" ? "deck" : deck)}
    >
      {typeof cards === "number" ? <Back of={deck} /> : cards[0] && <Card card={cards[0]} kind={deck} />}
    </Pile>
  );
  return (
    <Piles>
      {pile("player-deck", "player", cardsLeft(view))}
      {pile("player-discard", "player", view.player_discard)}
      {pile("threat-deck", "threat", view.threat_layers.flat().length)}
      {pile("threat-discard", "threat", view.threat_discard)}
    </Piles>
  );
}

export function Players({ controller }: { controller: Season0Controller }) {
  const above = (
    <>
      <Objectives controller={controller} />
      <Decks controller={controller} />
    </>
  );
  return (
    <Side
      session={controller.session}
      shut={Boolean(controller.picking)}
      above={above}
      recap={<RecentTurns controller={controller} />}
    >
      {controller.view.players.map((player) => (
        <Seat key={player.seat} controller={controller} player={player} />
      ))}
    </Side>
  );
}
