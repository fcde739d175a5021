// The bar under the map. It says what the table is waiting for, and offers what can be done about it.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../../../app/words";
import { DrawPrompt } from "../../../box/drawing";
import { Bar, Ended, Narration, PickPrompt, stagedEffect, Turn, UndoButton } from "../../../map/panels/bar";
import { MomentPrompt, useHold } from "../../../table/moment";
import { RequestPrompt } from "../../../table/people/consent";
import { Button } from "../../../ui/controls";
import { suitOf } from "../board/geography";
import type { ClassicController } from "../controller";
import { Portrait } from "../pictures";
import { Badge, PICTURES } from "../pieces";
import { HeldCard } from "./players";

/** The events that this device's seats hold or store. */
export function ourEvents({ view, session }: ClassicController) {
  const ours = view.players.filter((player) => session.isMine(player.seat));
  return ours
    .flatMap(({ hand, stored }) => (stored ? [...hand, stored] : hand))
    .filter((card) => suitOf(card) === "event");
}

/** Every action but travel, grey where it cannot be taken. */
export function ActionButtons({ controller }: { controller: ClassicController }) {
  const planning = controller.player(controller.view.turn).role === "contingency-planner";
  return ["treat", "build", "share", "cure", ...(planning ? ["store"] : [])].map((action) => (
    <Button
      key={action}
      kind="action"
      icon={PICTURES[action]}
      why={controller.whyNot(action)}
      data-action={action}
      onClick={(event: Event) => controller.begin(action, event)}
    >
      {t("classic-action", { action })}
    </Button>
  ));
}

function Acting({ controller }: { controller: ClassicController }) {
  const { view, session } = controller;
  const { turn, actions_left } = view;
  const mine = session.isMine(turn);
  const pawns = controller.pieces;
  const { bot } = session.state.seats[turn];
  const endTurn = (event: Event) =>
    actions_left && !session.state.box ? controller.open("end-turn", event) : controller.play(`${turn} continue`);
  return (
    <>
      <Turn session={session} actions={actions_left} badge={<Portrait role={controller.player(turn).role} />}>
        {pawns.length > 1 && <PawnChooser controller={controller} pawns={pawns} />}
      </Turn>
      <div class="buttons actions">
        {!bot && <ActionButtons controller={controller} />}
        <Button
          kind="action"
          icon={PICTURES.event}
          data-action="event"
          why={ourEvents(controller).length ? "" : t("classic-no-events")}
          onClick={(event: Event) => controller.open("events", event)}
        >
          {t("classic-action", { action: "event" })}
        </Button>
        <UndoButton session={session} orAll />
      </div>
      {!bot && (
        <Button
          kind={`end-turn ${mine && !actions_left ? "primary" : ""}`}
          why={controller.whyNot("continue")}
          onClick={endTurn}
        >
          {t("end-turn")}
        </Button>
      )}
    </>
  );
}

/** The Dispatcher's choice of whose pawn the map moves. */
function PawnChooser({ controller, pawns }: { controller: ClassicController; pawns: string[] }) {
  return (
    <span class="pawn-chooser" role="group" aria-label={t("classic-move-pawn")}>
      <span>{t("classic-move-pawn")}</span>
      {pawns.map((seat) => {
        const label = controller.session.nameOf(seat);
        return (
          <button
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={seat === controller.piece}
            onClick={() => (controller.piece = seat)}
          >
            <Badge of={controller.player(seat).role} />
          </button>
        );
      })}
    </span>
  );
}

function Offered({ controller, cards }: { controller: ClassicController; cards: string[] }) {
  return cards.map((card) => <HeldCard key={card} controller={controller} card={card} />);
}

const playableEvents = (controller: ClassicController) =>
  ourEvents(controller).filter((card) => controller.moves(card).length);

function Discarding({ controller }: { controller: ClassicController }) {
  const { view, session } = controller;
  const seat = view.discarding.find((each) => session.isMine(each));
  const cards = seat ? [] : playableEvents(controller);
  return (
    <>
      <p class="prompt">
        <strong>{t("classic-over-limit", { seat: seat ?? view.discarding[0] })}</strong>
        <span>{seat ? t("classic-over-limit-hint") : t("waiting-for", { seat: view.discarding[0] })}</span>
      </p>
      <div class="offered">
        <Offered controller={controller} cards={cards} />
      </div>
      {!session.state.no_undo && <UndoButton session={session} />}
    </>
  );
}

function Forecasting({ controller }: { controller: ClassicController }) {
  const seat = controller.view.forecasting as string;
  const open = () => controller.open("order");
  useLayoutEffect(() => void (controller.session.state.seats[seat].bot || open()), []);
  return (
    <>
      <p class="prompt">
        <strong>{t("classic-forecasting", { seat })}</strong>
      </p>
      <Button kind="primary" onClick={open}>
        {t("classic-see-forecast")}
      </Button>
    </>
  );
}

function contents(controller: ClassicController) {
  const { view, session } = controller;
  const { result, request, moment, version } = session.state;
  const picking = controller.picking;
  const staged = stagedEffect(session);
  if (picking) {
    return <PickPrompt picking={picking} onStop={() => controller.cancel()} />;
  }
  if (staged) return <Narration session={session} effect={staged} />;
  const modesOwn = !request && session.mode?.prompt?.(session);
  if (modesOwn) return modesOwn;
  if (result) return <Ended session={session} />;
  if (request) return <RequestPrompt session={session} />;
  if (session.drawing.current)
    return (
      <DrawPrompt session={session}>
        <Offered controller={controller} cards={playableEvents(controller)} />
      </DrawPrompt>
    );
  if (moment?.draws)
    return (
      <p class="prompt">
        <strong>{t("box-waiting")}</strong>
      </p>
    );
  if (view.forecasting) return <Forecasting controller={controller} />;
  if (moment) {
    const step = view.step === "infect" && view.quiet_night && view.infections_left === view.rate ? "quiet" : view.step;
    const next = t("classic-next-step", { step, left: view.infections_left });
    return (
      <MomentPrompt key={version} session={session} next={next} goOnLabel={t("classic-go-on", { step })}>
        <Offered controller={controller} cards={playableEvents(controller)} />
        {!session.state.no_undo && session.state.you.seats.length > 0 && <UndoButton session={session} />}
      </MomentPrompt>
    );
  }
  return view.discarding.length ? <Discarding controller={controller} /> : <Acting controller={controller} />;
}

export function ActionBar({ controller }: { controller: ClassicController }) {
  useHold(controller.session, Boolean(controller.picking));
  return <Bar session={controller.session}>{contents(controller)}</Bar>;
}
