// The small dialogs that ask how a move should go.

import { name, t } from "../../../app/words";
import { comingDraw } from "../../../map/coming-draw";
import type { MoveData } from "../../../net/generated/classic";
import { Button } from "../../../ui/controls";
import { Confirm } from "../../../ui/dialogs";
import { facts, outlook } from "../board/city";
import { isCity, suitOf } from "../board/geography";
import { oddsInWords } from "../board/odds";
import { Passenger, SetWarning } from "../board/price";
import type { ClassicController } from "../controller";
import { holders, payer } from "../hands";
import { type Argument, type Arguments, argumentsOf } from "../moves/arguments";
import { askingFor, journey, sharing } from "../moves/phrases";
import { PICTURES, Suit } from "../pieces";
import { ActionButtons } from "../table/acting";
import { Card, Chip, CubesIn } from "../table/cards";
import { type DialogProps, TableDialog, Way } from "./table-dialog";

/** A choice that begins one verb's moves, with some of their arguments given. */
function Use({ controller, moves, given }: { controller: ClassicController; moves: MoveData[]; given: Arguments }) {
  if (!moves.length) return null;
  const use = moves[0].verb;
  const city = given.city ?? given.card ?? given.trade ?? "";
  return (
    <Way data-action={use} onClick={(event: Event) => controller.ask(moves, event, given)}>
      {t(given.city && !given.card ? "classic-use-from-afar" : "classic-use", { use, city })}
    </Way>
  );
}

/** The ways to a city; in one's own, what can be done there; and otherwise why it is out of reach. */
export function CityDialog({ controller, about: city }: DialogProps) {
  const { view, session } = controller;
  const routes = controller.routes[city] ?? [];
  const here = controller.player(view.turn).city === city && session.isMine(view.turn) && !controller.whyNot("travel");
  const standing = controller.whereIs(controller.piece) === city;
  const point = () => {
    controller.close();
    session.send("point", { places: [city] });
  };
  return (
    <TableDialog
      controller={controller}
      topic={here ? "actions" : "travel"}
      title={
        <>
          <Suit of={suitOf(city)} />
          {name(city)}
          <CubesIn view={view} city={city} />
        </>
      }
    >
      {routes.map((route, n) => {
        const show = () => controller.show(route);
        return (
          <Way
            data-first={n === 0 || undefined}
            onClick={() => controller.play(...route.moves)}
            onMouseEnter={show}
            onFocus={show}
          >
            <span>{journey(route)}</span>
            <span class="price">
              <b>{t("classic-cost", { actions: route.moves.length })}</b>
              {route.card ? (
                <>
                  {t("classic-and-card")}
                  <Chip card={route.card} />
                </>
              ) : (
                t("no-card")
              )}
              <Passenger controller={controller} route={route} />
            </span>
            <SetWarning controller={controller} card={route.card} />
          </Way>
        );
      })}
      {facts(controller, city).map((fact) => (
        <p class="warning">{fact}.</p>
      ))}
      {here ? (
        <ActionButtons controller={controller} />
      ) : (
        controller.fromAfar(city).map((moves) => <Use controller={controller} moves={moves} given={{ city }} />)
      )}
      {!here && !routes.length && !standing && <p>{controller.whyNot("travel") || whyOutOfReach(controller)}</p>}
      {outlook(controller, city) && <p class="warning">{outlook(controller, city)}</p>}
      <p class="hint">
        {t("classic-infection-card-is", { where: whereIsInfectionCard(controller, city) })}{" "}
        {oddsInWords(controller, city)}
      </p>
      {session.hasCompany && session.state.you.invited && (
        <Button icon="pin" onClick={point}>
          {t("point-here")}
        </Button>
      )}
    </TableDialog>
  );
}

function whyOutOfReach(controller: ClassicController) {
  const { view, guide } = controller;
  if (guide.modifiers?.pinning.includes(controller.whereIs(controller.piece))) return t("classic-pinned-hint");
  const grounded = view.in_force?.includes("cdc-planes-grounded") ? ` ${name("cdc-planes-grounded")}.` : "";
  return t("classic-out-of-reach", { actions: view.actions_left }) + grounded;
}

function whereIsInfectionCard({ view }: ClassicController, city: string) {
  if (view.patient_zero === city) return "aside";
  if (view.infection_discard.includes(city)) return "discard";
  if (view.infection_removed.includes(city)) return "removed";
  return view.infection_layers.at(-1)?.includes(city) ? "deck" : "top";
}

/** What a card does, and each use that it has now. */
export function CardDialog({ controller, about: card }: DialogProps) {
  const { view } = controller;
  const holder = holders(view).find((player) => player.hand.includes(card));
  const where = (verb: string, wanted: Arguments) =>
    controller
      .moves(verb)
      .filter((move) => Object.entries(wanted).every(([key, value]) => argumentsOf(move)[key as Argument] === value));
  const pawn = controller.piece;
  const direct = where("direct", { city: card, pawn });
  const paying = holder?.seat === payer(view);
  const shown = controller.player(payer(view)).role === "troubleshooter";
  const use = (moves: MoveData[], given: Arguments) => <Use controller={controller} moves={moves} given={given} />;
  return (
    <TableDialog controller={controller} topic={isCity(card) ? "actions" : card} title={name(card)}>
      <div class="explained">
        <Card card={card} />
        <p>
          {isCity(card)
            ? t("classic-about-city-card", { city: card, colour: suitOf(card) })
            : t(`classic-about-${card}`)}
        </p>
      </div>
      {direct.length > 0 && !shown && <SetWarning controller={controller} card={card} />}
      {use(direct, { card, city: card })}
      {paying && controller.whereIs(pawn) === card && use(where("charter", { pawn }), { card })}
      {paying && use(where("treat", { city: card }), { card, city: card })}
      {["deploy", "suppress", "impose", "exchange"].map((verb) => use(where(verb, { card }), { card }))}
      {use(where("exchange", { trade: card }), { trade: card })}
      {["give", "take", "relay", "collect"]
        .flatMap((verb) => where(verb, { card }))
        .map((move) => (
          <Way onClick={() => controller.playMove(move)}>
            {sharing(move)}
            {move.verb === "collect" && <span class="hint">{t("classic-no-action")}</span>}
          </Way>
        ))}
      {controller.ourEvents.includes(card) && <PlayEvent controller={controller} card={card} />}
      {where("discard", { card }).map((move) => (
        <Button icon="trash" onClick={() => controller.playMove(move)}>
          {t("classic-discard")}
        </Button>
      ))}
    </TableDialog>
  );
}

function PlayEvent({ controller, card }: { controller: ClassicController; card: string }) {
  const why = controller.whyNot(card) || (controller.uses(card).length ? "" : t("classic-wait-a-moment"));
  return (
    <>
      <Button kind="primary" icon={PICTURES[card]} why={why} onClick={(event: Event) => controller.begin(card, event)}>
        {t("classic-play-event", { card })}
      </Button>
      {why && <p class="hint">{why}</p>}
    </>
  );
}

export function EventsDialog({ controller }: DialogProps) {
  return (
    <TableDialog controller={controller} topic="events" title={t("classic-events")}>
      {controller.ourEvents.map((card) => (
        <>
          <p>{t(`classic-about-${card}`)}</p>
          <PlayEvent controller={controller} card={card} />
        </>
      ))}
    </TableDialog>
  );
}

export function ShareDialog({ controller }: DialogProps) {
  return (
    <TableDialog controller={controller} topic="share" title={t("classic-share-which")}>
      {controller.moves("give", "take").map((move) => (
        <Way onClick={() => controller.playMove(move)}>
          <span class="price">
            <Suit of={suitOf(move.args[0])} />
            <span>{sharing(move)}</span>
          </span>
        </Way>
      ))}
      {controller.asks
        .filter(({ verb }) => verb === "take")
        .map((move) => (
          <Way onClick={() => controller.playMove(move)}>{askingFor(move)}</Way>
        ))}
    </TableDialog>
  );
}

/** The CDC's draw shows a card, so it cannot be undone. */
export function DrawDialog({ controller }: DialogProps) {
  const { turn, player_piles } = controller.view;
  const { when } = comingDraw(
    player_piles.map((pile) => [pile.cards, pile.epidemics]),
    1,
  );
  return (
    <Confirm
      title={t("classic-cdc-draws")}
      yes={t("classic-action", { action: "draw" })}
      near={controller.dialog.value?.near}
      onYes={() => controller.play(`${turn} draw`)}
      onClose={controller.close}
    >
      {t("classic-cdc-draw-risk", { when })}
    </Confirm>
  );
}

export function EndTurnDialog({ controller }: DialogProps) {
  const { turn, actions_left, cdc } = controller.view;
  return (
    <Confirm
      title={t("actions-left", { actions: actions_left })}
      yes={cdc?.acting ? t("classic-cdc-pass") : t("end-turn")}
      near={controller.dialog.value?.near}
      onYes={() => controller.play(`${turn} continue`)}
      onClose={controller.close}
    >
      {cdc?.acting ? t("classic-cdc-pass-early") : t("end-early")}
    </Confirm>
  );
}
