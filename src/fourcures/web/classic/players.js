// The players with their hands, and the log: a column on a wide screen, and a drawer on a phone.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { Button } from "../shell/controls.js";
import { Log } from "../shell/log.js";
import { CostliestTurns } from "../shell/review.js";
import { Presence } from "../shell/seats.js";
import { toast } from "../shell/toasts.js";
import { name, t } from "../shell/words.js";
import { Chip } from "./cards.js";
import { bySuit } from "./geography.js";
import { Badge } from "./pieces.js";

/** @import { Choices } from "./choices.js" */
/** @import { Player } from "./types.js" */

const DRAWER = "(max-width: 860px)"; // as in table.css

/** A card in play, which explains itself when clicked. @param {{choices: Choices, card: string, kind?: string}} props */
export function HeldCard({ choices, card, kind }) {
  return html`
    <${Chip}
      card=${card}
      kind=${kind}
      onClick=${(/** @type {Event} */ event) => choices.open("card", event, card)}
      onMouseEnter=${() => (choices.spotlight.value = card)}
      onMouseLeave=${() => (choices.spotlight.value = "")}
    />
  `;
}

/** @param {{choices: Choices, player: Player}} props */
function Hand({ choices, player }) {
  const { session, view } = choices;
  const { seat, hand, hand_size, stored } = player;
  const covered = view.hands === "hidden" && session.isMine(seat) && !session.showsSecretsOf(seat);
  const shown = covered ? [] : bySuit(hand);
  const peek = () => (session.peeked.value = [...session.peeked.value, seat]);
  return html`
    <div class="chips">
      ${shown.map((card) => html`<${HeldCard} key=${card} choices=${choices} card=${card} />`)}
      ${
        hand_size > shown.length &&
        html`
          <span class="backs" role="img" aria-label=${t("classic-hidden-cards", { cards: hand_size - shown.length })}>
            ${Array.from({ length: hand_size - shown.length }, () => html`<i></i>`)}
          </span>
        `
      }
      ${covered && hand_size > 0 && html`<${Button} kind="quiet small" icon="eye" onClick=${peek}>${t("classic-peek")}<//>`}
      ${stored && html`<span class="stored hint">${t("classic-stored")}<${HeldCard} choices=${choices} card=${stored} /></span>`}
      ${!hand_size && !stored && html`<span class="hint">${t("classic-empty-hand")}</span>`}
    </div>
  `;
}

/** @param {{choices: Choices, player: Player}} props */
function Seat({ choices, player }) {
  const { session, view } = choices;
  const { seat, role, city, hand_size } = player;
  const given = session.state.seats[seat].name;
  const featured = seat === ((session.review.value ? null : session.active.value) ?? view.turn);
  return html`
    <li class="player ${role} ${seat === view.turn ? "on-turn" : ""} ${featured ? "featured" : ""}" data-seat=${seat}>
      <button
        type="button"
        class="role"
        onClick=${(/** @type {Event} */ event) => choices.open("role", event, seat, true)}
      >
        <${Badge} of=${role} />
        <span class="who">
          <strong><bdi>${given || name(role)}</bdi></strong>
          <span class="hint">${name(city)}${given && ` · ${name(role)}`}</span>
        </span>
        ${(session.hasCompany || session.state.seats[seat].bot) && html`<${Presence} session=${session} seat=${seat} />`}
        <span class="count ${hand_size >= 7 ? "full" : ""}" title=${t("classic-hand-size")}>${hand_size}/7</span>
      </button>
      <${Hand} choices=${choices} player=${player} />
    </li>
  `;
}

/** @param {{choices: Choices}} props */
export function Players({ choices }) {
  const { session, view } = choices;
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
  useEffect(() => void (choices.picking.value && setDrawer("")), [choices.picking.value]);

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
        ${tab("hands", t("classic-all-hands"))}${tab("log", review ? t("costliest") : session.hasCompany ? t("log-and-chat") : t("log"), chats - chatsRead)}
      </div>
      <ul class="players">
        ${view.players.map((player) => html`<${Seat} key=${player.seat} choices=${choices} player=${player} />`)}
      </ul>
      ${review ? html`<${CostliestTurns} review=${review} />` : html`<${Log} session=${session} />`}
    </aside>
  `;
}
