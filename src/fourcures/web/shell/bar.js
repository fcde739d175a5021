// The bar under a map, and what it says in any game.

import { html, useEffect, useLayoutEffect, useRef } from "../vendor/bundle.js";
import { Button, dialogIsOpen } from "./controls.js";
import { RematchButton } from "./end-screen.js";
import { ReviewButton } from "./review.js";
import { sentence, t, told } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Children, Effect } from "./types.js" */
/** @import { Picking } from "./world.js" */

const ACTIONS_PER_TURN = 4;

/** @param {{session: Session, children: Children}} props */
export function Bar({ session, children }) {
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that had the focus is often gone after it is pressed; the keyboard then stays here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && session.state.version) bar.current?.focus({ preventScroll: true });
  });
  return html`
    <section
      ref=${bar}
      class="action-bar"
      tabindex="-1"
      aria-label=${t("actions")}
      data-version=${session.busy ? "" : session.state.version}
    >
      ${children}
    </section>
  `;
}

/** Escape skips what is playing out, and gives up whatever was begun. @param {Session} session @param {() => void} giveUp */
export function useEscape(session, giveUp) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const escape = (event) => {
      if (event.key !== "Escape" || dialogIsOpen()) return;
      giveUp();
      session.playback.skip();
    };
    addEventListener("keydown", escape);
    return () => removeEventListener("keydown", escape);
  }, [session]);
}

/** @param {{session: Session}} props */
export function UndoButton({ session }) {
  const { no_undo, you } = session.state;
  const why = you.seats.length ? no_undo : { key: "needs-a-seat", args: {} };
  return html`<${Button} kind="action" icon="undo" why=${why ? sentence(why) : ""} onClick=${() => session.act("undo")}
    >${t("undo")}<//
  >`;
}

/** Whose turn it is, and how much of it is left. @param {{session: Session, actions: number, badge?: Children, hint?: string, children: Children}} props */
export function Turn({ session, actions, badge, hint, children }) {
  const { page, view, state } = session;
  const mine = session.isMine(view.turn);
  const { connected, open, bot } = state.seats[view.turn];
  const situation = mine ? (actions ? "acting" : "spent") : open ? "open" : connected ? "watching" : "away";
  return html`
    <div class="turn">
      ${badge ?? html`<${page.Badge} of=${page.roleOf(view, view.turn)} />`}
      <p class="prompt">
        <strong>
          <span
            >${mine && state.you.seats.length === 1 ? t("call-turn") : t(`${state.game}-turn-began`, { seat: view.turn })}</span
          >
          <span class="action-pips" role="img" aria-label=${t("actions-left", { actions })}>
            ${Array.from({ length: Math.max(ACTIONS_PER_TURN, actions) }, (_, n) => html`<i class=${n < actions ? "on" : ""}></i>`)}
          </span>
        </strong>
        ${
          bot
            ? html`<span class="intent">${session.intentOf(view.turn) || t("bot-thinking")}</span>`
            : html`<span>${(mine && hint) || t("turn-hint", { situation, actions })}</span>`
        }
      </p>
      ${children}
      ${
        (situation === "open" ? state.you.invited : situation === "away" && state.you.host) &&
        html`<${Button} icon="people" onClick=${() => (session.dialog.value = "invite")}>${t("seats")}<//>`
      }
    </div>
  `;
}

/** @param {{picking: Picking, onStop: () => void, children?: Children}} props */
export function PickPrompt({ picking, onStop, children }) {
  return html`
    <p class="prompt"><strong>${picking.prompt}</strong></p>
    ${children}
    <${Button} onClick=${onStop}>${picking.stays ? t("done") : t("cancel")}<//>
  `;
}

/** The effect that the bar should tell just now, if any. @param {Session} session */
export function stagedEffect(session) {
  const seen = session.playback.scene.value.filter(session.shows);
  return (
    seen.findLast((effect) => session.page.beat(effect).lingers) ?? (session.state.moment ? seen.at(-1) : undefined)
  );
}

/** Skip lies apart from the buttons that come after it, so that a late click presses none of them. @param {{session: Session, effect: Effect}} props */
export function Narration({ session, effect }) {
  return html`
    <${Button} icon="skip" onClick=${() => session.playback.skip()}>${t("skip")}<//>
    <p class="prompt narration">${told(session.state.game, effect)}</p>
  `;
}

/** @param {{session: Session}} props */
export function Ended({ session }) {
  const { game, box } = session.state;
  const args = { result: String(session.state.result) };
  return html`
    <p class="prompt"><strong>${t(`${game}-ending`, args)}</strong><span>${t(`${game}-game-ended`, args)}</span></p>
    <div class="buttons">
      <${Button} onClick=${() => (session.dialog.value = "end")}>${t("see-result")}<//>
      <${ReviewButton} session=${session} />
      ${box ? html`<${UndoButton} session=${session} />` : html`<${RematchButton} session=${session} />`}
    </div>
  `;
}
