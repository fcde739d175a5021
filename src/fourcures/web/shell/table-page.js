// A table's page: its lobby or its game, and the shell's dialogs over either.

import { html, useEffect, useMemo } from "../vendor/bundle.js";
import { callAttention } from "./attention.js";
import { CorrectDialog } from "./box.js";
import { ConsentDialog } from "./consent.js";
import { ShareDealDialog } from "./deal.js";
import { EndScreen } from "./end-screen.js";
import { InviteDialog } from "./invite.js";
import { Lobby } from "./lobby.js";
import { MenuDialog } from "./menu.js";
import { setPace } from "./pacing.js";
import { link } from "./router.js";
import { RulesDialog } from "./rules.js";
import { JoinDialog } from "./seats.js";
import { Session } from "./session.js";
import { sentence, t } from "./words.js";

/** In place of a page that cannot be shown, or not yet. @param {{children: string}} props */
export function NoticePage({ children }) {
  return html`
    <main class="notice-page">
      <h1><img src="/static/icon.svg" alt="" />Four Cures</h1>
      <p role="status">${children}</p>
      <a class="button" ...${link()}>${t("start-page")}</a>
    </main>
  `;
}

/** @param {{id: string}} props */
export function TablePage({ id }) {
  const session = useMemo(() => new Session(id), [id]);
  useEffect(() => {
    const stops = [callAttention(session), setPace(session)];
    return () => {
      stops.forEach((stop) => stop());
      session.close();
    };
  }, [session]);

  const { online, turnedAway } = session.connection;
  const state = session.playback.state.value;
  const why = turnedAway.value && sentence(turnedAway.value.message);
  if (!state || turnedAway.value?.status === 404) return html`<${NoticePage}>${why || t("connecting")}<//>`;
  return html`
    ${state.view ? html`<${Game} session=${session} />` : html`<${Lobby} session=${session} />`}
    <p class="offline" role="status">${!online.value && (why || t("reconnecting"))}</p>
  `;
}

/** @param {{session: Session}} props */
function Game({ session }) {
  const { state, page, dialog } = session;
  const close = () => (dialog.value = "");
  useEffect(() => session.coach.watch(), []);
  useEffect(() => session.drawing.watch(), []);
  useEffect(() => void (page.lesson.offered.value = false), []);
  useEffect(() => {
    const people = Object.values(state.seats).some((seat) => !seat.bot);
    const canSit =
      (state.you.host && people) || (state.you.invited && Object.values(state.seats).some((seat) => seat.open));
    session.review.value = null;
    if (state.result) dialog.value = "end";
    else if (canSit && !state.you.seats.length) dialog.value = "join";
  }, [state.result]);
  return html`
    <${page.Table} session=${session} />
    ${dialog.value === "menu" && html`<${MenuDialog} session=${session} onClose=${close} />`}
    ${dialog.value === "rules" && html`<${RulesDialog} ...${{ page, session }} options=${state.options} topic=${session.topic} onClose=${close} />`}
    ${dialog.value === "invite" && html`<${InviteDialog} session=${session} onClose=${close} />`}
    ${dialog.value === "join" && html`<${JoinDialog} session=${session} onClose=${close} />`}
    ${dialog.value === "correct" && html`<${CorrectDialog} session=${session} onClose=${close} />`}
    ${dialog.value === "end" && state.result && html`<${EndScreen} session=${session} onClose=${close} />`}
    ${dialog.value === "deal" && html`<${ShareDealDialog} session=${session} onClose=${() => (dialog.value = "end")} />`}
    <${ConsentDialog} session=${session} />
  `;
}
