// Who sits where: taking a seat, giving one up, and naming oneself.

import { html } from "../vendor/bundle.js";
import { Button, Dialog, typed } from "./controls.js";
import { myName } from "./memory.js";
import { listed, name, t } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Children } from "./types.js" */

const NAME_LENGTH = 24;

/** Whether the seat's player is here, in a word as well as a colour. @param {{session: Session, seat: string}} props */
export function Presence({ session, seat }) {
  const { open, bot, connected } = session.state.seats[seat];
  const status = bot ? "bot" : open ? "open" : session.isMine(seat) ? "mine" : connected ? "here" : "away";
  return html`<span class="presence ${status}">${t("presence", { status })}</span>`;
}

/** For someone who has no seat yet. @param {{session: Session}} props */
export function NameField({ session }) {
  return html`
    <label class="field">
      <span>${t("your-name")}</span>
      <input
        maxlength=${NAME_LENGTH}
        autocomplete="nickname"
        value=${myName.value}
        onInput=${(/** @type {Event} */ event) => (myName.value = typed(event))}
        onChange=${() => session.send("rename", { name: myName.value })}
      />
    </label>
  `;
}

/** @param {{session: Session, extra?: (seat: string) => Children, onSeated?: () => void}} props */
export function SeatList({ session, extra, onSeated }) {
  const { seats, spectators } = session.state;
  const watching = spectators.map((each) => each || t("a-spectator"));
  return html`
    <ul class="seat-list">
      ${Object.keys(seats).map((seat) => html`<${SeatRow} key=${seat} ...${{ session, seat, onSeated }}>${extra?.(seat)}<//>`)}
    </ul>
    ${watching.length > 0 && html`<p class="hint">${t("watching", { names: listed(watching) })}</p>`}
  `;
}

/** @param {{session: Session, seat: string, children: Children, onSeated?: () => void}} props */
function SeatRow({ session, seat, children, onSeated }) {
  const { state, page } = session;
  const { you, view } = state;
  const { open, bot, connected, name: given } = state.seats[seat];
  const mine = session.isMine(seat);
  const title = view ? name(page.roleOf(view, seat)) : t("seat-number", { number: seat.slice(1) });

  const sit = async () => (await session.sit(seat)) && onSeated?.();
  const vacate = () => session.send("vacate", { seat });
  /** @param {Event} event */
  const rename = (event) => {
    if (seat === you.seats[0]) myName.value = typed(event);
    session.send("adjust", { seat, name: typed(event) });
  };
  const abandoned = you.host && !open && !mine && (bot || !connected || !view);
  const botMaySit = !bot && !state.box && !state.result && (mine || abandoned || (open && you.host));
  return html`
    <li data-seat=${seat}>
      ${view && html`<${page.Badge} of=${page.roleOf(view, seat)} />`}
      <div class="who">
        <span class="hint">${title} <${Presence} session=${session} seat=${seat} /></span>
        ${
          mine
            ? html`<input
                key=${given}
                maxlength=${NAME_LENGTH}
                aria-label=${t("name-for", { title })}
                placeholder=${t("your-name")}
                defaultValue=${given}
                onChange=${rename}
              />`
            : html`<strong><bdi>${given || t(bot ? "the-bot" : open ? "seat-waits" : "no-name")}</bdi></strong>`
        }
      </div>
      <div class="buttons">
        ${open && you.invited && html`<${Button} kind=${you.seats.length ? "" : "primary"} onClick=${sit}>${t("sit-here")}<//>`}
        ${mine && html`<${Button} onClick=${vacate}>${view ? t("offer-seat") : t("stand-up")}<//>`}
        ${abandoned && view && html`<${Button} onClick=${async () => (await vacate()) && sit()}>${t("take-over")}<//>`}
        ${abandoned && html`<${Button} onClick=${vacate}>${t("open-seat")}<//>`}
        ${botMaySit && html`<${Button} icon="bot" onClick=${() => session.send("seat-bot", { seat })}>${t("seat-bot")}<//>`}
      </div>
      ${children}
    </li>
  `;
}

/** Greets someone who comes to a running game with no seat. @param {{session: Session, onClose: () => void}} props */
export function JoinDialog({ session, onClose }) {
  const { you, seats } = session.state;
  const last = Object.values(seats).filter((seat) => seat.open || (you.host && !seat.connected)).length <= 1;
  return html`
    <${Dialog} title=${t("take-a-seat")} kind="wide" onClose=${onClose}>
      ${!you.seats.length && html`<${NameField} session=${session} />`}
      <${SeatList} session=${session} onSeated=${last || !you.host ? onClose : undefined} />
      <div class="buttons"><${Button} onClick=${onClose}>${you.seats.length ? t("done") : t("just-watch")}<//></div>
    <//>
  `;
}
