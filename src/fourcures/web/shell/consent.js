// Asking another player's leave, and being asked.

import { html } from "../vendor/bundle.js";
import { Button, Dialog } from "./controls.js";
import { standingIn } from "./log.js";
import { seatNames, t, told } from "./words.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
function lastMove(session) {
  const log = session.playback.log.value;
  const last = standingIn(log)
    .map((place) => log[place])
    .findLast((entry) => entry.kind === "move" && !session.state.seats[entry.seat].bot);
  return last?.kind === "move" ? last.effects.map((effect) => told(session.state.game, effect)).join(" ") : "";
}

/** For the one who is asked. It has no default answer, so a stray key or click agrees to nothing. @param {{session: Session}} props */
export function ConsentDialog({ session }) {
  const { request } = session.state;
  if (!request?.waiting.some((seat) => session.isMine(seat))) return null;
  /** @param {boolean} agree */
  const answer = (agree) => () => session.send("answer", { request: request.number, agree });
  return html`
    <${Dialog} key=${request.number} kind="asking" title=${t("asks", { seat: request.seat })} onClose=${answer(false)}>
      <p>${request.undo ? t("asks-undo") : session.page.asking(request.moves)}</p>
      ${request.undo && html`<p class="hint">${lastMove(session)}</p>`}
      ${session.state.seats[request.seat].bot && html`<p class="hint">${session.intentOf(request.seat)}</p>`}
      <div class="buttons">
        <${Button} onClick=${answer(false)}>${t("decline")}<//>
        <${Button} kind="primary" icon="check" onClick=${answer(true)}>${t("agree")}<//>
      </div>
    <//>
  `;
}

/** For everyone else, in place of the usual prompt. @param {{session: Session}} props */
export function RequestPrompt({ session }) {
  const { request } = session.state;
  if (!request) return null;
  const withdraw = () => session.send("withdraw", { request: request.number });
  return html`
    <p class="prompt">${t("waiting-for-consent", { names: seatNames(request.waiting) })}</p>
    ${session.isMine(request.seat) && html`<div class="buttons"><${Button} onClick=${withdraw}>${t("withdraw")}<//></div>`}
  `;
}
