// Why the game ended, and what to do next.

import { html } from "../vendor/bundle.js";
import { Button, Dialog } from "./controls.js";
import { ShareDealButton } from "./deal.js";
import { keepTokens, tokensOf } from "./memory.js";
import { CampaignButton, RecordButton } from "./menu.js";
import { ReviewButton } from "./review.js";
import { go, link } from "./router.js";
import { t } from "./words.js";

/** @import { Session } from "./session.js" */

/** @param {{session: Session}} props */
export function RematchButton({ session }) {
  const { rematch, you, box, campaign } = session.state;
  if (campaign) return html`<${CampaignButton} session=${session} kind="primary" />`;
  if (box || (!rematch && !you.host && !you.seats.length)) return null;
  const join = async () => {
    const table = rematch ?? (await session.send("rematch"))?.table;
    if (!table) return;
    keepTokens(table, tokensOf(session.id));
    go(table);
  };
  return html`<${Button} kind="primary" onClick=${join}>${rematch ? t("join-rematch") : t("rematch")}<//>`;
}

/** @param {{session: Session, onClose: () => void}} props */
export function EndScreen({ session, onClose }) {
  const { game, result, seed, view } = session.state;
  const args = { result: String(result) };
  return html`
    <${Dialog}
      title=${t(`${game}-ending`, args)}
      kind="wide ending ${result === "won" ? "won" : "lost"}"
      onClose=${onClose}
    >
      <p>${t(`${game}-ending-why`, args)}</p>
      <${session.page.Debrief} view=${view} />
      ${seed && html`<p class="hint">${t("seed-was", { seed })}</p>`}
      <p role="status">${session.state.rematch && html`<strong>${t("rematch-begun")}</strong>`}</p>
      <div class="buttons even">
        <${RematchButton} session=${session} />
        <${ReviewButton} session=${session} />
        <${Button} icon="eye" onClick=${onClose}>${t("see-board")}<//>
        <${RecordButton} session=${session} />
        <${ShareDealButton} session=${session} />
        <a class="button" ...${link()}>${t("start-page")}</a>
      </div>
    <//>
  `;
}

/** @param {{figures: [term: string, figure: string | number][]}} props */
export function Figures({ figures }) {
  return html`<dl>
    ${figures.map(
      ([term, figure]) =>
        html`<div>
          <dt>${term}</dt>
          <dd>${figure}</dd>
        </div>`,
    )}
  </dl>`;
}
