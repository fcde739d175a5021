// The bar under the map. It says what the table is waiting for, and offers what can be done about it.

import { html, useLayoutEffect, useRef } from "../vendor/bundle.js";
import { Bar, Ended, Narration, PickPrompt, stagedEffect, Turn, UndoButton } from "../shell/bar.js";
import { RequestPrompt } from "../shell/consent.js";
import { Button } from "../shell/controls.js";
import { MomentPrompt } from "../shell/moment.js";
import { name, seatNames, t } from "../shell/words.js";
import { bySuit, cityOf, sideOfTeam } from "./geography.js";
import { argumentName, isTeam, teamName, verbName } from "./phrases.js";
import { Badge, PICTURES, TeamBadge } from "./pieces.js";
import { HeldCard } from "./players.js";
import { BUTTONS, otherActions, ourEvents } from "./sheets.js";

/** @import { Desk } from "./desk.js" */

/** Inside a site these take the place of the usual buttons. @type {Record<string, string[]>} */
const INSIDE = {
  infiltrate: ["infiltrate"],
  unlock: ["unlock"],
  acquire: ["acquire"],
  exit: ["exit"],
  "spend-token": ["spend-token"],
};
/** @type {Record<string, string>} */
const ICONS = { infiltrate: "next", unlock: PICTURES.cryptographer, exit: "left", "spend-token": PICTURES.token };

/** @param {{desk: Desk, cards: string[]}} props */
const Offered = ({ desk, cards }) => cards.map((card) => html`<${HeldCard} key=${card} desk=${desk} card=${card} />`);

/** @param {Desk} desk */
const playableEvents = (desk) => ourEvents(desk).filter((card) => desk.moves(card).length);

/** Which piece the map moves. @param {{desk: Desk, pieces: string[]}} props */
function PieceChooser({ desk, pieces }) {
  return html`
    <span class="s0-chooser" role="group" aria-label=${t("season0-piece-to-move")}>
      ${pieces.map((piece) => {
        const label = `${argumentName("", piece)}, ${name(desk.whereIs(piece))}`;
        return html`
          <button
            type="button"
            aria-label=${label}
            title=${label}
            aria-pressed=${piece === desk.piece}
            onClick=${() => (desk.piece = piece)}
          >
            ${isTeam(piece) ? html`<${TeamBadge} side=${sideOfTeam(piece)} active=${cityOf(desk.whereIs(piece)).side === sideOfTeam(piece)} />` : html`<${Badge} of=${desk.player(piece).powers[0]} seat=${piece} />`}
          </button>
        `;
      })}
    </span>
  `;
}

/** @param {{desk: Desk}} props */
export function Chooser({ desk }) {
  const pieces = Object.keys(desk.guide.routes).sort(
    (one, other) => Number(other === desk.view.turn) - Number(one === desk.view.turn),
  );
  return pieces.length > 1 && !desk.picking && html`<${PieceChooser} desk=${desk} pieces=${pieces} />`;
}

/** @param {{desk: Desk}} props */
function Acting({ desk }) {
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
  /** @param {Event} event */
  const endTurn = (event) => (actions_left || cover ? desk.open("end-turn", event) : desk.play(`${turn} continue`));
  return html`
    <${Turn}
      session=${session}
      actions=${actions_left}
      hint=${hint}
      badge=${html`<${Badge} of=${powers[0]} seat=${turn} />`}
    />
    <div class="buttons actions">
      ${
        !bot &&
        buttons.map(
          ([action, verbs]) => html`
            <${Button}
              key=${action}
              kind="action"
              icon=${ICONS[action] ?? PICTURES[action]}
              why=${desk.whyNot(...verbs)}
              data-action=${action}
              onClick=${() => desk.begin(desk.moves(...verbs))}
              >${t("season0-button", { action })}<//
            >
          `,
        )
      }
      <${Button}
        kind="action"
        icon=${PICTURES.event}
        data-action="more"
        onClick=${(/** @type {Event} */ event) => desk.open("more", event)}
        >${t("season0-button", { action: "more" })}${more > 0 && html`<b class="s0-more">${more}</b>`}<//
      >
      <${UndoButton} session=${session} />
    </div>
    ${
      !bot &&
      html`<${Button}
        kind="end-turn ${mine && !actions_left ? "primary" : ""}"
        why=${desk.whyNot("continue")}
        onClick=${endTurn}
      >
        ${t("end-turn")}${cover > 0 && html`<small>${t("season0-costs-cover", { cover })}</small>`}
      <//>`
    }
  `;
}

/** @param {{desk: Desk, seat: string, task: string, about: string}} props */
function Choosing({ desk, seat, task, about }) {
  const { session } = desk;
  const mine = session.isMine(seat);
  const answers = desk.legal.value.filter((move) => move.seat === seat);
  const discarding = ["discard", "limit"].includes(task);
  const begin = () => (task === "order" ? desk.open("order") : desk.begin(answers));
  useLayoutEffect(() => void (mine && !discarding && task !== "cover" && !desk.sheet.peek() && begin()), []);
  return html`
    <p class="prompt">
      <strong>${t("season0-asked", { task, seat })}</strong>
      <span
        >${mine ? t("season0-asked-why", { why: about || task }) : t("waiting-for", { names: seatNames([seat]) })}</span
      >
    </p>
    <div class="offered">
      <${Offered} desk=${desk} cards=${mine && discarding ? bySuit(desk.player(seat).hand) : playableEvents(desk)} />
      ${mine && task === "cover" && ["bribe", "scratch"].map((verb) => html`<${Button} onClick=${() => desk.begin(desk.moves(verb))}>${verbName(verb)}<//>`)}
      ${mine && !discarding && task !== "cover" && html`<${Button} kind="primary" onClick=${begin}>${t("season0-choose", { kind: "now" })}<//>`}
    </div>
    ${!session.state.no_undo && html`<${UndoButton} session=${session} />`}
  `;
}

/** @param {Desk} desk @param {{current: number}} heldAt the version at which the player last took their time */
function contents(desk, heldAt) {
  const { view, session, picking, question } = desk;
  const { result, request, moment, version } = session.state;
  const staged = stagedEffect(session);
  if (picking) {
    heldAt.current = version;
    const stop =
      question?.complete &&
      html`<${Button}
        kind="primary"
        onClick=${() => desk.chooseWhole({ verb: question.moves[0].verb, args: question.args })}
        >${t("done")}<//
      >`;
    return html`<${PickPrompt} picking=${picking} onStop=${desk.giveUp}>${stop}<//>`;
  }
  if (staged) return html`<${Narration} session=${session} effect=${staged} />`;
  if (result) return html`<${Ended} session=${session} />`;
  if (request) return html`<${RequestPrompt} session=${session} />`;
  if (moment) {
    const args = { step: view.step, left: view.threats_left };
    return html`
      <${MomentPrompt}
        key=${version}
        session=${session}
        next=${t("season0-next-step", args)}
        goOnLabel=${t("season0-go-on")}
        held=${heldAt.current === version}
      >
        <${Offered} desk=${desk} cards=${playableEvents(desk)} />
      <//>
    `;
  }
  const overLimit = view.discarding.find((seat) => session.isMine(seat)) ?? view.discarding[0];
  const asked = view.pending[0] ?? (overLimit && { task: "limit", seat: overLimit });
  return asked
    ? html`<${Choosing} key=${`${version} ${asked.seat}`} desk=${desk} ...${asked} />`
    : html`<${Acting} desk=${desk} />`;
}

/** @param {{desk: Desk}} props */
export function ActionBar({ desk }) {
  const heldAt = useRef(-1);
  return html`<${Bar} session=${desk.session}>${contents(desk, heldAt)}<//>`;
}
