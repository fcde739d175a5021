// The bar under the map. It says what the table is waiting for, and offers what can be done about it.

import { useLayoutEffect } from "preact/hooks";
import { name, t } from "../../../app/words";
import { Bar, Ended, Narration, PickPrompt, stagedEffect, Turn, UndoButton } from "../../../map/panels/bar";
import { featuredSeat } from "../../../map/panels/hand";
import { MomentPrompt, useHold } from "../../../table/moment";
import { RequestPrompt } from "../../../table/people/consent";
import { Button } from "../../../ui/controls";
import { bySuit, cityOf, sideOfTeam } from "../board/geography";
import type { Season0Controller } from "../controller";
import { buttons, otherActions, ourEvents } from "../offers";
import { argumentName, isTeam, teamName, verbName } from "../phrases";
import { Badge, PICTURES, TeamBadge } from "../pieces";
import { HeldCard } from "./players";

const ICONS: Record<string, string> = {
  infiltrate: "next",
  unlock: PICTURES.cryptographer,
  exit: "left",
  enter: "next",
  disrupt: PICTURES.acquire,
  "spend-token": PICTURES.token,
};

const Offered = ({ controller, cards }: { controller: Season0Controller; cards: string[] }) =>
  cards.map((card) => <HeldCard key={card} controller={controller} card={card} />);

const playableEvents = (controller: Season0Controller) =>
  ourEvents(controller).filter((card) => controller.moves(card).length);

/** Which piece the map moves. */
function PieceChooser({ controller, pieces }: { controller: Season0Controller; pieces: string[] }) {
  return (
    <span class="s0-chooser" role="group" aria-label={t("season0-piece-to-move")}>
      <span aria-hidden="true">{t("season0-move-piece")}</span>
      {pieces.map((piece) => {
        const label = `${argumentName("", piece)}, ${name(controller.whereIs(piece))}`;
        return (
          <button
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={piece === controller.piece}
            onClick={() => (controller.piece = piece)}
          >
            {isTeam(piece) ? (
              <TeamBadge
                side={sideOfTeam(piece)}
                active={cityOf(controller.whereIs(piece)).side === sideOfTeam(piece)}
              />
            ) : (
              <Badge of={controller.player(piece).powers[0]} seat={piece} />
            )}
          </button>
        );
      })}
    </span>
  );
}

export function Chooser({ controller }: { controller: Season0Controller }) {
  const { pieces } = controller;
  return pieces.length > 1 && !controller.picking && <PieceChooser controller={controller} pieces={pieces} />;
}

/** What the bar says in place of the actions that are left, where something else matters more. */
function hintFor(controller: Season0Controller) {
  const { turn, actions_left } = controller.view;
  const { completing } = controller.guide;
  const needsToken = !actions_left && controller.moves("spend-token").length > 0;
  if (completing) return t("season0-completing", { verb: verbName(completing), token: String(needsToken) });
  if (needsToken) return t("season0-token-hint");
  if (controller.player(turn).room) return t("season0-inside-hint", { actions: actions_left });
  return isTeam(controller.piece) ? t("season0-driving", { team: teamName(controller.piece) }) : "";
}

function Acting({ controller }: { controller: Season0Controller }) {
  const { view, session } = controller;
  const { turn, actions_left } = view;
  const { room, powers } = controller.player(turn);
  const mine = session.isMine(turn);
  const { bot } = session.state.seats[turn];
  const { cover_at_stake: cover, completing } = controller.guide;
  const more = [
    ...playableEvents(controller),
    ...otherActions(controller).filter((verb) => verb !== "escort" && controller.moves(verb).length),
  ].length;
  const pointedAt = mine && completing && (actions_left ? completing : "spend-token");
  const canGoOn = actions_left > 0 || completing || (room && controller.moves("spend-token").length > 0);
  const endTurn = (event: Event) =>
    canGoOn || cover ? controller.open("end-turn", event) : controller.play(`${turn} continue`);
  const hint = hintFor(controller);
  return (
    <>
      <Turn session={session} actions={actions_left} hint={hint} badge={<Badge of={powers[0]} seat={turn} />} />
      <div class="buttons actions">
        {!bot &&
          buttons(controller).map(([action, verbs]) => (
            <Button
              key={action}
              kind={`action ${action === pointedAt ? "primary" : ""}`}
              icon={ICONS[action] ?? PICTURES[action]}
              why={controller.whyNot(...verbs)}
              data-action={action}
              onClick={() => controller.begin(controller.moves(...verbs))}
            >
              {t("season0-button", { action })}
            </Button>
          ))}
        <Button
          kind="action"
          icon={PICTURES.event}
          data-action="more"
          onClick={(event: Event) => controller.open("more", event)}
        >
          {t("season0-button", { action: "more" })}
          {more > 0 && <b class="s0-more">{more}</b>}
        </Button>
        <UndoButton session={session} orAll />
      </div>
      {!bot && (
        <Button
          kind={`end-turn ${mine && !canGoOn ? "primary" : ""}`}
          why={controller.whyNot("continue")}
          onClick={endTurn}
        >
          {t("end-turn")}
          {cover > 0 && <small>{t("season0-costs-cover", { cover })}</small>}
        </Button>
      )}
    </>
  );
}

function Choosing({
  controller,
  seat,
  task,
  about,
}: {
  controller: Season0Controller;
  seat: string;
  task: string;
  about?: string | null;
}) {
  const { session } = controller;
  const mine = session.isMine(seat);
  const answers = controller.legal.filter((move) => move.seat === seat);
  const discarding = ["discard", "limit"].includes(task);
  const begin = () => (task === "order" ? controller.open("order") : controller.begin(answers));
  useLayoutEffect(() => void (mine && !discarding && task !== "cover" && !controller.dialog.peek() && begin()), []);
  return (
    <>
      <p class="prompt">
        <strong>{t("season0-asked", { task, seat })}</strong>
        <span>{mine ? t("season0-asked-why", { why: about || task }) : t("waiting-for", { seat })}</span>
      </p>
      <div class="offered">
        <Offered
          controller={controller}
          cards={
            mine && discarding && seat !== featuredSeat(session)
              ? bySuit(controller.player(seat).hand)
              : playableEvents(controller)
          }
        />
        {mine &&
          task === "cover" &&
          ["bribe", "scratch"].map((verb) => (
            <Button onClick={() => controller.begin(controller.moves(verb))}>{verbName(verb)}</Button>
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

function contents(controller: Season0Controller) {
  const { view, session, picking, question } = controller;
  const { result, request, moment, version } = session.state;
  const staged = stagedEffect(session);
  if (picking) {
    const stop = question?.complete && (
      <Button
        kind="primary"
        onClick={() => controller.chooseWhole({ verb: question.moves[0].verb, args: question.args })}
      >
        {t("done")}
      </Button>
    );
    return (
      <PickPrompt picking={picking} onStop={() => controller.cancel()}>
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
      <MomentPrompt key={version} session={session} next={t("season0-next-step", args)} goOnLabel={t("season0-go-on")}>
        <Offered controller={controller} cards={playableEvents(controller)} />
      </MomentPrompt>
    );
  }
  const overLimit = view.discarding.find((seat) => session.isMine(seat)) ?? view.discarding[0];
  const asked = view.pending[0] ?? (overLimit && { task: "limit", seat: overLimit });
  return asked ? (
    <Choosing key={`${version} ${asked.seat}`} controller={controller} {...asked} />
  ) : (
    <Acting controller={controller} />
  );
}

export function ActionBar({ controller }: { controller: Season0Controller }) {
  useHold(controller.session, Boolean(controller.picking));
  return <Bar session={controller.session}>{contents(controller)}</Bar>;
}
