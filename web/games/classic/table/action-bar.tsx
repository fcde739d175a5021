// The bar under the map. It says what the table is waiting for, and offers what can be done about it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Bar, Ended, Narration, PickPrompt, stagedEffect, Turn, UndoButton } from "../../../map/bar";
import { DrawPrompt } from "../../../box/box";
import { RequestPrompt } from "../../../table/people/consent";
import { Button } from "../../../ui/controls";
import { MomentPrompt } from "../../../table/moment";
import { seatNames, t } from "../../../app/words";
import { bySuit, suitOf } from "../board/geography";
import { Badge, PICTURES } from "../pieces";
import { HeldCard } from "./players";
import type { Choices } from "../choices";

/** The events that this device's seats hold or store. */
export function ourEvents({ view, session }: Choices) {
  const ours = view.players.filter((player) => session.isMine(player.seat));
  return ours
    .flatMap(({ hand, stored }) => (stored ? [...hand, stored] : hand))
    .filter((card) => suitOf(card) === "event");
}

/** Every action but travel, grey where it cannot be taken. */
export function ActionButtons({ choices }: { choices: Choices }) {
  const planning = choices.player(choices.view.turn).role === "contingency-planner";
  return ["treat", "build", "share", "cure", ...(planning ? ["store"] : [])].map((action) => (
    <Button
      key={action}
      kind="action"
      icon={PICTURES[action]}
      why={choices.whyNot(action)}
      data-action={action}
      onClick={(event: Event) => choices.begin(action, event)}
    >
      {t("classic-action", { action })}
    </Button>
  ));
}

function Acting({ choices }: { choices: Choices }) {
  const { view, session } = choices;
  const { turn, actions_left } = view;
  const mine = session.isMine(turn);
  const pawns = Object.keys(choices.guide.travel);
  const { bot } = session.state.seats[turn];
  const endTurn = (event: Event) =>
    actions_left && !session.state.box ? choices.open("end-turn", event) : choices.play(`${turn} continue`);
  return (
    <>
      <Turn session={session} actions={actions_left}>
        {pawns.length > 1 && <PawnChooser choices={choices} pawns={pawns} />}
      </Turn>
      <div class="buttons actions">
        {!bot && <ActionButtons choices={choices} />}
        <Button
          kind="action"
          icon={PICTURES.event}
          data-action="event"
          why={ourEvents(choices).length ? "" : t("classic-no-events")}
          onClick={(event: Event) => choices.open("events", event)}
        >
          {t("classic-action", { action: "event" })}
        </Button>
        <UndoButton session={session} />
      </div>
      {!bot && (
        <Button
          kind={`end-turn ${mine && !actions_left ? "primary" : ""}`}
          why={choices.whyNot("continue")}
          onClick={endTurn}
        >
          {t("end-turn")}
        </Button>
      )}
    </>
  );
}

/** The Dispatcher's choice of whose pawn the map moves. */
function PawnChooser({ choices, pawns }: { choices: Choices; pawns: string[] }) {
  return (
    <span class="pawn-chooser" role="group" aria-label={t("classic-move-pawn")}>
      <span>{t("classic-move-pawn")}</span>
      {pawns.map((seat) => {
        const label = choices.session.nameOf(seat);
        return (
          <button
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={seat === choices.pawn}
            onClick={() => (choices.pawn = seat)}
          >
            <Badge of={choices.player(seat).role} />
          </button>
        );
      })}
    </span>
  );
}

function Offered({ choices, cards }: { choices: Choices; cards: string[] }) {
  return cards.map((card) => <HeldCard key={card} choices={choices} card={card} />);
}

const playableEvents = (choices: Choices) => ourEvents(choices).filter((card) => choices.moves(card).length);

function Discarding({ choices }: { choices: Choices }) {
  const { view, session } = choices;
  const seat = view.discarding.find((each) => session.isMine(each));
  const cards = seat ? bySuit(choices.player(seat).hand) : playableEvents(choices);
  return (
    <>
      <p class="prompt">
        <strong>{t("classic-over-limit", { seat: seat ?? view.discarding[0] })}</strong>
        <span>{seat ? t("classic-over-limit-hint") : t("waiting-for", { names: seatNames(view.discarding) })}</span>
      </p>
      <div class="offered">
        <Offered choices={choices} cards={cards} />
      </div>
      {!session.state.no_undo && <UndoButton session={session} />}
    </>
  );
}

function Forecasting({ choices }: { choices: Choices }) {
  const seat = choices.view.forecasting as string;
  const open = () => choices.open("order");
  useLayoutEffect(() => void (choices.session.state.seats[seat].bot || open()), []);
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

/** `heldAt`: the version at which the player last took their time */
function contents(choices: Choices, heldAt: { current: number }) {
  const { view, session } = choices;
  const { result, request, moment, version } = session.state;
  const picking = choices.picking.value;
  const staged = stagedEffect(session);
  if (picking) {
    heldAt.current = version;
    return <PickPrompt picking={picking} onStop={() => (choices.picking.value = null)} />;
  }
  if (staged) return <Narration session={session} effect={staged} />;
  if (result) return <Ended session={session} />;
  if (request) return <RequestPrompt session={session} />;
  if (session.drawing.current)
    return (
      <DrawPrompt session={session}>
        <Offered choices={choices} cards={playableEvents(choices)} />
      </DrawPrompt>
    );
  if (moment?.draws)
    return (
      <p class="prompt">
        <strong>{t("box-waiting")}</strong>
      </p>
    );
  if (view.forecasting) return <Forecasting choices={choices} />;
  if (moment) {
    const step = view.step === "infect" && view.quiet_night && view.infections_left === view.rate ? "quiet" : view.step;
    const next = t("classic-next-step", { step, left: view.infections_left });
    return (
      <MomentPrompt
        key={version}
        session={session}
        next={next}
        goOnLabel={t("classic-go-on", { step })}
        held={heldAt.current === version}
      >
        <Offered choices={choices} cards={playableEvents(choices)} />
        {!session.state.no_undo && session.state.you.seats.length > 0 && <UndoButton session={session} />}
      </MomentPrompt>
    );
  }
  return view.discarding.length ? <Discarding choices={choices} /> : <Acting choices={choices} />;
}

export function ActionBar({ choices }: { choices: Choices }) {
  const heldAt = useRef(-1);
  return <Bar session={choices.session}>{contents(choices, heldAt)}</Bar>;
}
