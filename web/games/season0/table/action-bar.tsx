// @ts-nocheck
// The bar under the map. It says what the table is waiting for, and offers what can be done about it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Bar, Ended, Narration, PickPrompt, stagedEffect, Turn, UndoButton } from "../../../map/bar";
import { RequestPrompt } from "../../../table/people/consent";
import { Button } from "../../../ui/controls";
import { MomentPrompt } from "../../../table/moment";
import { name, seatNames, t } from "../../../app/words";
import { bySuit, cityOf, sideOfTeam } from "../board/geography";
import { argumentName, isTeam, teamName, verbName } from "../phrases";
import { Badge, PICTURES, TeamBadge } from "../pieces";
import { HeldCard } from "./players";
import { BUTTONS, otherActions, ourEvents } from "./sheets";
import type { Desk } from "../desk";

/** Inside a site these take the place of the usual buttons. */
const INSIDE: Record<string, string[]> = {
  infiltrate: ["infiltrate"],
  unlock: ["unlock"],
  acquire: ["acquire"],
  exit: ["exit"],
  "spend-token": ["spend-token"],
};
const ICONS: Record<string, string> = {
  infiltrate: "next",
  unlock: PICTURES.cryptographer,
  exit: "left",
  "spend-token": PICTURES.token,
};

const Offered = ({ desk, cards }: { desk: Desk; cards: string[] }) =>
  cards.map((card) => <HeldCard key={card} desk={desk} card={card} />);

const playableEvents = (desk: Desk) => ourEvents(desk).filter((card) => desk.moves(card).length);

/** Which piece the map moves. */
function PieceChooser({ desk, pieces }: { desk: Desk; pieces: string[] }) {
  return (
    <span class="s0-chooser" role="group" aria-label={t("season0-piece-to-move")}>
      {pieces.map((piece) => {
        const label = `${argumentName("", piece)}, ${name(desk.whereIs(piece))}`;
        return (
          <button
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={piece === desk.piece}
            onClick={() => (desk.piece = piece)}
          >
            {isTeam(piece) ? (
              <TeamBadge side={sideOfTeam(piece)} active={cityOf(desk.whereIs(piece)).side === sideOfTeam(piece)} />
            ) : (
              <Badge of={desk.player(piece).powers[0]} seat={piece} />
            )}
          </button>
        );
      })}
    </span>
  );
}

export function Chooser({ desk }: { desk: Desk }) {
  const pieces = Object.keys(desk.guide.routes).sort(
    (one, other) => Number(other === desk.view.turn) - Number(one === desk.view.turn),
  );
  return pieces.length > 1 && !desk.picking && <PieceChooser desk={desk} pieces={pieces} />;
}

function Acting({ desk }: { desk: Desk }) {
  const { view, session } = desk;
  const { turn, actions_left } = view;
  const { room, powers, action_tokens } = desk.player(turn);
  const mine = session.isMine(turn);
  const { bot } = session.state.seats[turn];
  const cover = desk.guide.cover_at_stake;
  const more = [
    ...playableEvents(desk),
    ...otherActions(desk).filter((verb) => verb !== "escort" && desk.moves(verb).length),
  ].length;
  const buttons = Object.entries(room ? INSIDE : BUTTONS).filter(([, [verb]]) => desk.guide.actions.includes(verb));
  const hint = room
    ? t("season0-inside-hint")
    : isTeam(desk.piece)
      ? t("season0-driving", { team: teamName(desk.piece) })
      : !actions_left && action_tokens
        ? t("season0-token-hint")
        : "";
  const endTurn = (event: Event) =>
    actions_left || cover ? desk.open("end-turn", event) : desk.play(`${turn} continue`);
  return (
    <>
      <Turn session={session} actions={actions_left} hint={hint} badge={<Badge of={powers[0]} seat={turn} />} />
      <div class="buttons actions">
        {!bot &&
          buttons.map(([action, verbs]) => (
            <Button
              key={action}
              kind="action"
              icon={ICONS[action] ?? PICTURES[action]}
              why={desk.whyNot(...verbs)}
              data-action={action}
              onClick={() => desk.begin(desk.moves(...verbs))}
            >
              {t("season0-button", { action })}
            </Button>
          ))}
        <Button
          kind="action"
          icon={PICTURES.event}
          data-action="more"
          onClick={(event: Event) => desk.open("more", event)}
        >
          {t("season0-button", { action: "more" })}
          {more > 0 && <b class="s0-more">{more}</b>}
        </Button>
        <UndoButton session={session} />
      </div>
      {!bot && (
        <Button
          kind={`end-turn ${mine && !actions_left ? "primary" : ""}`}
          why={desk.whyNot("continue")}
          onClick={endTurn}
        >
          {t("end-turn")}
          {cover > 0 && <small>{t("season0-costs-cover", { cover })}</small>}
        </Button>
      )}
    </>
  );
}

function Choosing({ desk, seat, task, about }: { desk: Desk; seat: string; task: string; about: string }) {
  const { session } = desk;
  const mine = session.isMine(seat);
  const answers = desk.legal.value.filter((move) => move.seat === seat);
  const discarding = ["discard", "limit"].includes(task);
  const begin = () => (task === "order" ? desk.open("order") : desk.begin(answers));
  useLayoutEffect(() => void (mine && !discarding && task !== "cover" && !desk.sheet.peek() && begin()), []);
  return (
    <>
      <p class="prompt">
        <strong>{t("season0-asked", { task, seat })}</strong>
        <span>
          {mine ? t("season0-asked-why", { why: about || task }) : t("waiting-for", { names: seatNames([seat]) })}
        </span>
      </p>
      <div class="offered">
        <Offered desk={desk} cards={mine && discarding ? bySuit(desk.player(seat).hand) : playableEvents(desk)} />
        {mine &&
          task === "cover" &&
          ["bribe", "scratch"].map((verb) => (
            <Button onClick={() => desk.begin(desk.moves(verb))}>{verbName(verb)}</Button>
          ))}
        {mine && !discarding && task !== "cover" && (
          <Button kind="primary" onClick={begin}>
            {t("season0-choose", { kind: "now" })}
          </Button>
        )}
      </div>
      {!session.state.no_undo && <UndoButton session={session} />}
    </>
  );
}

/** `heldAt`: the version at which the player last took their time */
function contents(desk: Desk, heldAt: { current: number }) {
  const { view, session, picking, question } = desk;
  const { result, request, moment, version } = session.state;
  const staged = stagedEffect(session);
  if (picking) {
    heldAt.current = version;
    const stop = question?.complete && (
      <Button kind="primary" onClick={() => desk.chooseWhole({ verb: question.moves[0].verb, args: question.args })}>
        {t("done")}
      </Button>
    );
    return (
      <PickPrompt picking={picking} onStop={desk.giveUp}>
        {stop}
      </PickPrompt>
    );
  }
  if (staged) return <Narration session={session} effect={staged} />;
  if (result) return <Ended session={session} />;
  if (request) return <RequestPrompt session={session} />;
  if (moment) {
    const args = { step: view.step, left: view.threats_left };
    return (
      <MomentPrompt
        key={version}
        session={session}
        next={t("season0-next-step", args)}
        goOnLabel={t("season0-go-on")}
        held={heldAt.current === version}
      >
        <Offered desk={desk} cards={playableEvents(desk)} />
      </MomentPrompt>
    );
  }
  const overLimit = view.discarding.find((seat) => session.isMine(seat)) ?? view.discarding[0];
  const asked = view.pending[0] ?? (overLimit && { task: "limit", seat: overLimit });
  return asked ? <Choosing key={`${version} ${asked.seat}`} desk={desk} {...asked} /> : <Acting desk={desk} />;
}

export function ActionBar({ desk }: { desk: Desk }) {
  const heldAt = useRef(-1);
  return <Bar session={desk.session}>{contents(desk, heldAt)}</Bar>;
}
