// The bar under the map. It says what the table is waiting for, and offers what can be done about it.

import { html, useLayoutEffect, useRef } from "../vendor/bundle.js";
import { Bar, Ended, Narration, PickPrompt, stagedEffect, Turn, UndoButton } from "../shell/bar.js";
import { DrawPrompt } from "../shell/box.js";
import { RequestPrompt } from "../shell/consent.js";
import { Button } from "../shell/controls.js";
import { MomentPrompt } from "../shell/moment.js";
import { seatNames, t } from "../shell/words.js";
import { bySuit, suitOf } from "./geography.js";
import { Badge, PICTURES } from "./pieces.js";
import { HeldCard } from "./players.js";

/** @import { Choices } from "./choices.js" */

/** The events that this device's seats hold or store. @param {Choices} choices */
export function ourEvents({ view, session }) {
  const ours = view.players.filter((player) => session.isMine(player.seat));
  return ours
    .flatMap(({ hand, stored }) => (stored ? [...hand, stored] : hand))
    .filter((card) => suitOf(card) === "event");
}

/** Every action but travel, grey where it cannot be taken. @param {{choices: Choices}} props */
export function ActionButtons({ choices }) {
  const planning = choices.player(choices.view.turn).role === "contingency-planner";
  return ["treat", "build", "share", "cure", ...(planning ? ["store"] : [])].map(
    (action) => html`
      <${Button}
        key=${action}
        kind="action"
        icon=${PICTURES[action]}
        why=${choices.whyNot(action)}
        data-action=${action}
        onClick=${(/** @type {Event} */ event) => choices.begin(action, event)}
      >
        ${t("classic-action", { action })}
      <//>
    `,
  );
}

/** @param {{choices: Choices}} props */
function Acting({ choices }) {
  const { view, session } = choices;
  const { turn, actions_left } = view;
  const mine = session.isMine(turn);
  const pawns = Object.keys(choices.guide.travel);
  const { bot } = session.state.seats[turn];
  /** @param {Event} event */
  const endTurn = (event) =>
    actions_left && !session.state.box ? choices.open("end-turn", event) : choices.play(`${turn} continue`);
  return html`
    <${Turn} session=${session} actions=${actions_left}>
      ${pawns.length > 1 && html`<${PawnChooser} choices=${choices} pawns=${pawns} />`}
    <//>
    <div class="buttons actions">
      ${!bot && html`<${ActionButtons} choices=${choices} />`}
      <${Button}
        kind="action"
        icon=${PICTURES.event}
        data-action="event"
        why=${ourEvents(choices).length ? "" : t("classic-no-events")}
        onClick=${(/** @type {Event} */ event) => choices.open("events", event)}
      >
        ${t("classic-action", { action: "event" })}
      <//>
      <${UndoButton} session=${session} />
    </div>
    ${
      !bot &&
      html`<${Button}
        kind="end-turn ${mine && !actions_left ? "primary" : ""}"
        why=${choices.whyNot("continue")}
        onClick=${endTurn}
      >
        ${t("end-turn")}
      <//>`
    }
  `;
}

/** The Dispatcher's choice of whose pawn the map moves. @param {{choices: Choices, pawns: string[]}} props */
function PawnChooser({ choices, pawns }) {
  return html`
    <span class="pawn-chooser" role="group" aria-label=${t("classic-move-pawn")}>
      <span>${t("classic-move-pawn")}</span>
      ${pawns.map((seat) => {
        const label = choices.session.nameOf(seat);
        return html`
          <button
            type="button"
            aria-label=${label}
            title=${label}
            aria-pressed=${seat === choices.pawn}
            onClick=${() => (choices.pawn = seat)}
          >
            <${Badge} of=${choices.player(seat).role} />
          </button>
        `;
      })}
    </span>
  `;
}

/** @param {{choices: Choices, cards: string[]}} props */
function Offered({ choices, cards }) {
  return cards.map((card) => html`<${HeldCard} key=${card} choices=${choices} card=${card} />`);
}

/** @param {Choices} choices */
const playableEvents = (choices) => ourEvents(choices).filter((card) => choices.moves(card).length);

/** @param {{choices: Choices}} props */
function Discarding({ choices }) {
  const { view, session } = choices;
  const seat = view.discarding.find((each) => session.isMine(each));
  const cards = seat ? bySuit(choices.player(seat).hand) : playableEvents(choices);
  return html`
    <p class="prompt">
      <strong>${t("classic-over-limit", { seat: seat ?? view.discarding[0] })}</strong>
      <span>${seat ? t("classic-over-limit-hint") : t("waiting-for", { names: seatNames(view.discarding) })}</span>
    </p>
    <div class="offered"><${Offered} choices=${choices} cards=${cards} /></div>
    ${!session.state.no_undo && html`<${UndoButton} session=${session} />`}
  `;
}

/** @param {{choices: Choices}} props */
function Forecasting({ choices }) {
  const seat = /** @type {string} */ (choices.view.forecasting);
  const open = () => choices.open("order");
  useLayoutEffect(() => void (choices.session.state.seats[seat].bot || open()), []);
  return html`
    <p class="prompt"><strong>${t("classic-forecasting", { seat })}</strong></p>
    <${Button} kind="primary" onClick=${open}>${t("classic-see-forecast")}<//>
  `;
}

/** @param {Choices} choices @param {{current: number}} heldAt the version at which the player last took their time */
function contents(choices, heldAt) {
  const { view, session } = choices;
  const { result, request, moment, version } = session.state;
  const picking = choices.picking.value;
  const staged = stagedEffect(session);
  if (picking) {
    heldAt.current = version;
    return html`<${PickPrompt} picking=${picking} onStop=${() => (choices.picking.value = null)} />`;
  }
  if (staged) return html`<${Narration} session=${session} effect=${staged} />`;
  if (result) return html`<${Ended} session=${session} />`;
  if (request) return html`<${RequestPrompt} session=${session} />`;
  if (session.drawing.current)
    return html`<${DrawPrompt} session=${session}
      ><${Offered} choices=${choices} cards=${playableEvents(choices)}
    /><//>`;
  if (moment?.draws) return html`<p class="prompt"><strong>${t("box-waiting")}</strong></p>`;
  if (view.forecasting) return html`<${Forecasting} choices=${choices} />`;
  if (moment) {
    const step = view.step === "infect" && view.quiet_night && view.infections_left === view.rate ? "quiet" : view.step;
    const next = t("classic-next-step", { step, left: view.infections_left });
    return html`
      <${MomentPrompt}
        key=${version}
        session=${session}
        next=${next}
        goOnLabel=${t("classic-go-on", { step })}
        held=${heldAt.current === version}
      >
        <${Offered} choices=${choices} cards=${playableEvents(choices)} />
        ${!session.state.no_undo && session.state.you.seats.length > 0 && html`<${UndoButton} session=${session} />`}
      <//>
    `;
  }
  return view.discarding.length ? html`<${Discarding} choices=${choices} />` : html`<${Acting} choices=${choices} />`;
}

/** @param {{choices: Choices}} props */
export function ActionBar({ choices }) {
  const heldAt = useRef(-1);
  return html`<${Bar} session=${choices.session}>${contents(choices, heldAt)}<//>`;
}
