// The small dialogs that ask how a move should go.

import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Children } from "../../../app/types";
import { name, t } from "../../../app/words";
import { RulesLink } from "../../../table/rules";
import { Button } from "../../../ui/controls";
import { Confirm, Dialog } from "../../../ui/dialogs";
import { outlook } from "../board/city";
import { bySuit, isCity, suitOf } from "../board/geography";
import { oddsInWords } from "../board/odds";
import { SetWarning } from "../board/price";
import type { ClassicController } from "../controller";
import { askingFor, journey, sharing } from "../phrases";
import { Badge, Cubes, PICTURES, Suit } from "../pieces";
import { ActionButtons, ourEvents } from "../table/action-bar";
import { Card, Chip, CubesIn } from "../table/cards";

export type DialogProps = { controller: ClassicController; about: string };

/** `topic` is of the rules. */
export function TableDialog({
  controller,
  title,
  topic,
  kind,
  children,
}: {
  controller: ClassicController;
  title: Children;
  topic: string;
  kind?: string;
  children: Children;
}) {
  return (
    <Dialog title={title} kind={kind} near={controller.dialog.value?.near} onClose={controller.close}>
      {children}
      <RulesLink session={controller.session} topic={topic} />
    </Dialog>
  );
}

function Way({ children, ...rest }: ComponentProps<"button">) {
  return (
    <button type="button" class="way" {...rest}>
      {children}
    </button>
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
            </span>
            <SetWarning controller={controller} card={route.card} />
          </Way>
        );
      })}
      {here && (
        <div class="buttons actions">
          <ActionButtons controller={controller} />
        </div>
      )}
      {!here && !routes.length && !standing && (
        <p>{controller.whyNot("travel") || t("classic-out-of-reach", { actions: view.actions_left })}</p>
      )}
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

function whereIsInfectionCard({ view }: ClassicController, city: string) {
  if (view.infection_discard.includes(city)) return "discard";
  if (view.infection_removed.includes(city)) return "removed";
  return view.infection_layers.at(-1)?.includes(city) ? "deck" : "top";
}

/** What a card does, and each use that it has now. */
export function CardDialog({ controller, about: card }: DialogProps) {
  const { view, session } = controller;
  const holder = view.players.find((player) => player.hand.includes(card) || player.stored === card);
  const ours = holder && session.isMine(holder.seat);
  const acting = holder?.seat === view.turn;
  const pawn = controller.piece === view.turn ? undefined : controller.piece;
  const naming = (...verbs: string[]) => controller.moves(...verbs).filter((move) => move.args[0] === card);
  const direct = naming("direct").find((move) => move.args[1] === pawn);
  const charters =
    acting && controller.whereIs(controller.piece) === card
      ? controller.moves("charter").filter((move) => move.args[1] === pawn)
      : [];
  const deployments = controller.moves("deploy").filter((move) => move.args[1] === card);
  const use = (use: string, onClick: (event: Event) => void) => (
    <Way onClick={onClick}>{t("classic-use", { use, city: card })}</Way>
  );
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
      {direct && <SetWarning controller={controller} card={card} />}
      {direct && use("direct", () => controller.play(direct.text))}
      {charters.length > 0 && use("charter", () => controller.pickCity(t("classic-pick-flight"), charters))}
      {deployments.length > 0 && use("deploy", () => controller.pickCity(t("classic-pick-flight"), deployments))}
      {naming("give", "take").map((move) => (
        <Way onClick={() => controller.playMove(move)}>{sharing(move)}</Way>
      ))}
      {ours && !isCity(card) && <PlayEvent controller={controller} card={card} />}
      {naming("discard").map((move) => (
        <Button icon="trash" onClick={() => controller.playMove(move)}>
          {t("classic-discard")}
        </Button>
      ))}
    </TableDialog>
  );
}

function PlayEvent({ controller, card }: { controller: ClassicController; card: string }) {
  const why = controller.whyNot(card) || (controller.moves(card).length ? "" : t("classic-wait-a-moment"));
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
      {ourEvents(controller).map((card) => (
        <>
          <p>{t(`classic-about-${card}`)}</p>
          <PlayEvent controller={controller} card={card} />
        </>
      ))}
    </TableDialog>
  );
}

export function TreatDialog({ controller }: DialogProps) {
  const cubes = controller.view.cubes[controller.player(controller.view.turn).city];
  return (
    <TableDialog controller={controller} topic="treat" title={t("classic-treat-which")}>
      {controller.moves("treat").map(({ text, args: [colour] }) => (
        <Way onClick={() => controller.play(text)}>
          <span class="price">
            <Cubes colour={colour} number={cubes[colour]} />
            {t("classic-cubes", { colour, number: cubes[colour] })}
          </span>
        </Way>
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
      {controller.asks.map((move) => (
        <Way onClick={() => controller.playMove(move)}>{askingFor(move)}</Way>
      ))}
    </TableDialog>
  );
}

/** With more cards than a cure takes, the player picks which to spend. */
export function CureDialog({ controller }: DialogProps) {
  const moves = controller.moves("cure");
  const [chosen, setChosen] = useState(moves[0]?.args ?? []);
  const needed = moves[0]?.args.length ?? 0;
  const move = moves.find(({ args }) => args.length === chosen.length && args.every((card) => chosen.includes(card)));
  const toggle = (card: string) =>
    setChosen(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]);
  return (
    <TableDialog controller={controller} topic="cure" title={t("classic-cure-which", { number: needed })}>
      <div class="chips large" data-repeats>
        {bySuit([...new Set(moves.flatMap((each) => each.args))]).map((card) => (
          <Chip card={card} aria-pressed={chosen.includes(card)} onClick={() => toggle(card)} />
        ))}
      </div>
      <p class="hint">{t("classic-cure-chosen", { chosen: chosen.length, number: needed })}</p>
      <Button
        kind="primary"
        icon={PICTURES.cure}
        why={move ? "" : t("classic-cure-which", { number: needed })}
        onClick={() => move && controller.playMove(move)}
      >
        {t("classic-discover-cure")}
      </Button>
    </TableDialog>
  );
}

export function StoreDialog({ controller }: DialogProps) {
  return (
    <TableDialog controller={controller} topic="contingency-planner" title={t("classic-store-which")}>
      {controller.moves("store").map(({ text, args: [card] }) => (
        <Way onClick={() => controller.play(text)}>
          <b>{name(card)}</b>
          <span class="hint">{t(`classic-about-${card}`)}</span>
        </Way>
      ))}
    </TableDialog>
  );
}

export function AirliftDialog({ controller }: DialogProps) {
  return (
    <TableDialog controller={controller} topic="airlift" title={t("classic-airlift-whom")}>
      {controller.view.players.map(({ seat, role, city }) => {
        const moves = controller.moves("airlift").filter((move) => move.args[1] === seat);
        return (
          <Way onClick={() => controller.pickCity(t("classic-pick-airlift", { seat }), moves)}>
            <span class="price">
              <Badge of={role} />
              <b>{controller.session.nameOf(seat)}</b>
              {name(city)}
            </span>
          </Way>
        );
      })}
    </TableDialog>
  );
}

export function ResilienceDialog({ controller }: DialogProps) {
  const { view } = controller;
  const cubesIn = (city: string) => view.cubes[city]?.[suitOf(city)] ?? 0;
  const moves = controller
    .moves("resilient-population")
    .sort((one, other) => cubesIn(other.args[0]) - cubesIn(one.args[0]));
  return (
    <TableDialog controller={controller} topic="resilient-population" title={t("classic-resilient-which")}>
      <div class="chips large">
        {moves.map(({ text, args: [city] }) => (
          <Chip card={city} onClick={() => controller.play(text)}>
            <CubesIn view={view} city={city} />
          </Chip>
        ))}
      </div>
    </TableDialog>
  );
}

export function EndTurnDialog({ controller }: DialogProps) {
  const { turn, actions_left } = controller.view;
  return (
    <Confirm
      title={t("actions-left", { actions: actions_left })}
      yes={t("end-turn")}
      near={controller.dialog.value?.near}
      onYes={() => controller.play(`${turn} continue`)}
      onClose={controller.close}
    >
      {t("end-early")}
    </Confirm>
  );
}
