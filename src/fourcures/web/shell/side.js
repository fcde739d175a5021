// The players and the log: a column on a wide screen, and a drawer on a phone.

import { html, useEffect, useRef, useState } from "../vendor/bundle.js";
import { Button } from "./controls.js";
import { Log } from "./log.js";
import { CostliestTurns } from "./review.js";
import { Presence } from "./seats.js";
import { toast } from "./toasts.js";
import { name, t } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Children } from "./types.js" */

const DRAWER = "(max-width: 860px)"; // as in side.css
const HAND_LIMIT = 7;

/** @param {{session: Session, seat: string, kind: string, city: string, cards: number, badge: Children, onOpen: (event: Event) => void, children: Children}} props */
export function PlayerRow({ session, seat, kind, city, cards, badge, onOpen, children }) {
  const { view, state } = session;
  const [given, role] = [state.seats[seat].name, name(session.page.roleOf(view, seat))];
  const featured = seat === ((session.review.value ? null : session.active.value) ?? view.turn);
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void (featured && row.current?.scrollIntoView({ block: "nearest" })), [featured]);
  return html`
    <li
      ref=${row}
      class="player ${kind} ${seat === view.turn ? "on-turn" : ""} ${featured ? "featured" : ""}"
      data-seat=${seat}
    >
      <button type="button" class="role" onClick=${onOpen}>
        ${badge}
        <span class="who">
          <strong><bdi>${given || role}</bdi></strong>
          <span class="hint">${name(city)}${given && ` · ${role}`}</span>
        </span>
        ${(session.hasCompany || state.seats[seat].bot) && html`<${Presence} session=${session} seat=${seat} />`}
        <span class="count ${cards >= HAND_LIMIT ? "full" : ""}" title=${t("hand-size")}>${cards}/${HAND_LIMIT}</span>
      </button>
      ${children}
    </li>
  `;
}

/** The drawer closes whenever `shut` becomes true. `children` are the players' rows. @param {{session: Session, shut: unknown, above?: Children, children: Children}} props */
export function Side({ session, shut, above, children }) {
  const review = session.review.value;
  const [drawer, setDrawer] = useState("");
  const said = session.playback.log.value.filter((entry) => entry.kind === "chat");
  const chats = said.length;
  const [chatsRead, setChatsRead] = useState(chats);
  useEffect(() => void (drawer === "log" && setChatsRead(chats)), [drawer, chats]);
  useEffect(() => {
    const last = said.at(-1);
    const logIsClosed = drawer !== "log" && matchMedia(DRAWER).matches;
    if (last && chats > chatsRead && logIsClosed) toast(`${session.speakerName(last)}: ${last.text}`);
  }, [chats]);
  useEffect(() => void (shut && setDrawer("")), [shut]);

  /** @param {string} part @param {string} label */
  const tab = (part, label, news = 0) => html`
    <${Button}
      kind="quiet"
      icon=${drawer === part ? "down" : "up"}
      aria-expanded=${drawer === part}
      onClick=${() => setDrawer(drawer === part ? "" : part)}
    >
      ${label}${news > 0 && html`<b class="news">${news}</b>`}
    <//>
  `;
  return html`
    <aside class="side" data-drawer=${drawer} aria-label=${t("players")}>
      <div class="drawer-tabs">
        ${tab("hands", t("all-hands"))}${tab("log", review ? t("costliest") : session.hasCompany ? t("log-and-chat") : t("log"), chats - chatsRead)}
      </div>
      ${above}
      <ul class="players">
        ${children}
      </ul>
      ${review ? html`<${CostliestTurns} review=${review} />` : html`<${Log} session=${session} />`}
    </aside>
  `;
}
