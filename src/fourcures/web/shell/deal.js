// A link by which a friend plays a finished game's deal: the same set-up, and the same cards to come.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { open, recordOf } from "./api.js";
import { botsAmong, Company } from "./company.js";
import { Button, Dialog } from "./controls.js";
import { Link } from "./invite.js";
import { seatsFor } from "./options-form.js";
import { go, offeredDeal } from "./router.js";
import { complainOf } from "./toasts.js";
import { name, t } from "./words.js";

/** @import { Session } from "./session.js" */

/** A cardboard game's decks are unknown, and a campaign's game would give its story away. @param {{session: Session}} props */
export function ShareDealButton({ session }) {
  const { box, campaign } = session.state;
  if (box || campaign) return null;
  return html`<${Button} icon="send" onClick=${() => (session.dialog.value = "deal")}>${t("deal-share")}<//>`;
}

/** @param {{session: Session, onClose: () => void}} props */
export function ShareDealDialog({ session, onClose }) {
  const { reach } = session.state;
  return html`
    <${Dialog} title=${t("deal-share")} kind="wide" onClose=${onClose}>
      <p>${t("deal-share-hint")}</p>
      ${reach && html`<div class="reach ${reach.who}"><strong>${t("reach", { who: reach.who })}</strong></div>`}
      <${Link} reach=${session.state.reach} path="/" tokens=${[["deal", session.id]]} label=${t("deal-link")} />
    <//>
  `;
}

/** On the start page, for whoever came by such a link. */
export function OfferedDeal() {
  const [record, setRecord] = useState(/** @type {any} */ (null));
  useEffect(() => void (offeredDeal.value && recordOf(offeredDeal.value).then(setRecord, complainOf)), []);
  if (!record) return null;
  const seats = seatsFor(record.position.players.length);
  const bots = botsAmong(seats);
  const play = () =>
    open(`tables?consent=1&bots=${bots}`, JSON.stringify({ ...record, moves: [] })).then(go, complainOf);
  return html`
    <${Dialog} title=${t("deal-offered")} onClose=${() => setRecord(null)}>
      <p>${t("deal-offered-hint", { game: name(record.game) })}</p>
      <${Company} seats=${seats} />
      <${Button} kind="primary large" onClick=${play} data-first
        >${t("deal-play")}<small>${t("play-now-hint", { bots: bots.length })}</small><//
      >
    <//>
  `;
}
