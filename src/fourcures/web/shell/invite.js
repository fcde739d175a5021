// Links to the table: one for friends, and one that takes a player's own seat to another device.

import { encodeQr, html, useRef, useState } from "../vendor/bundle.js";
import { allowNotifications, notifications } from "./attention.js";
import { Button, Dialog, Toggle, typed } from "./controls.js";
import { tokensOf } from "./memory.js";
import { NameField, SeatList } from "./seats.js";
import { toast } from "./toasts.js";
import { t } from "./words.js";

/** @import { Reach } from "./types.js" */
/** @import { Session } from "./session.js" */

/** @param {{text: string}} props */
function QrCode({ text }) {
  const { data, size } = encodeQr(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t("qr-code")}>
      <path d=${squares.join("")} />
    </svg>
  `;
}

/** The addresses that others can use. One that has worked for this page, from elsewhere, goes first. @param {Reach} reach */
function addresses(reach) {
  const { who, urls } = reach ?? { who: "device", urls: [] };
  const fromElsewhere = !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  if (who === "device") return [location.origin];
  return [...new Set(who === "network" && fromElsewhere ? [location.origin, ...urls] : urls)];
}

/** @param {{reach: Reach, path: string, tokens: string[][], label: string}} props */
export function Link({ reach, path, tokens, label }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const origins = addresses(reach);
  const [origin, setOrigin] = useState("");
  const link = `${origins.includes(origin) ? origin : origins[0]}${path}#${new URLSearchParams(tokens)}`;
  const copy = async () => {
    field.current?.select();
    // Plain HTTP has no `navigator.clipboard`, so the old command goes first.
    const copied =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(link).then(
        () => true,
        () => false,
      ));
    toast(copied ? t("link-copied") : t("link-selected"));
  };
  return html`
    <div class="link">
      <${QrCode} text=${link} />
      <div>
        <label class="field">
          <span>${label}</span>
          <input ref=${field} readonly value=${link} onFocus=${() => field.current?.select()} />
        </label>
        <${Button} kind="primary" icon="copy" onClick=${copy}>${t("copy-link")}<//>
        ${
          origins.length > 1 &&
          html`
            <label class="field">
              <span>${t("other-address")}</span>
              <select onChange=${(/** @type {Event} */ event) => setOrigin(typed(event))}>
                ${origins.map((each) => html`<option>${each}</option>`)}
              </select>
            </label>
          `
        }
      </div>
    </div>
  `;
}

/** @param {{session: Session}} props */
export function TableInvitation({ session }) {
  const { invitation, reach, you } = session.state;
  return html`<${Invitation} ...${{ invitation, reach }} host=${you.host} path=${`/tables/${session.id}`} />`;
}

/** @param {{invitation: string | null, reach: Reach, host: boolean, path: string}} props */
export function Invitation({ invitation, reach, host, path }) {
  if (!invitation || !reach) return html`<p>${t("watching-only")}</p>`;
  return html`
    <div class="reach ${reach.who}">
      <strong>${t("reach", { who: reach.who })}</strong>
      ${
        host &&
        reach.who !== "public" &&
        html`
          ${reach.who === "device" && html`<p>${t("widen-to-network")} <code>uv run fourcures --lan</code></p>`}
          <details>
            <summary>${t("friends-elsewhere")}</summary>
            <p>${t("widen-to-public")} <code>uv run fourcures --public-url https://…</code></p>
            ${reach.who === "network" && html`<p>${t("firewall-hint")}</p>`}
          </details>
        `
      }
    </div>
    <${Link} reach=${reach} path=${path} tokens=${[["invite", invitation]]} label=${t("invitation-link")} />
  `;
}

/** What a seated player can set for a shared game. @param {{session: Session}} props */
export function SharingSettings({ session }) {
  const { you, consent } = session.state;
  /** @param {boolean} asking */
  const setConsent = (asking) => session.send("consent", { asking });
  return html`
    ${you.host && html`<${Toggle} checked=${consent} onChange=${setConsent}>${t("ask-consent")}<//>`}
    ${
      you.seats.length > 0 &&
      notifications.value === "default" &&
      html`<${Button} icon="bell" onClick=${allowNotifications}>${t("notify-me")}<//>`
    }
    ${
      (you.host || you.seats.length > 0) &&
      html`
        <details class="own-link">
          <summary>${t("other-device")}</summary>
          <p class="hint">${t("other-device-hint")}</p>
          <${Link}
            reach=${session.state.reach}
            path=${`/tables/${session.id}`}
            tokens=${tokensOf(session.id)}
            label=${t("personal-link")}
          />
        </details>
      `
    }
  `;
}

/** @param {{session: Session, onClose: () => void}} props */
export function InviteDialog({ session, onClose }) {
  const { you } = session.state;
  return html`
    <${Dialog} title=${t("invite-title")} kind="widest" onClose=${onClose}>
      <div class="columns">
        <section><${TableInvitation} session=${session} /></section>
        <section>
          ${Object.keys(session.state.seats).length === you.seats.length && html`<p class="hint">${t("offer-seat-hint")}</p>`}
          ${you.invited && !you.seats.length && html`<${NameField} session=${session} />`}
          <${SeatList} session=${session} />
          <${SharingSettings} session=${session} />
        </section>
      </div>
    <//>
  `;
}
