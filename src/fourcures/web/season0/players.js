// The players, with their hands and their cover.

import { html } from "../vendor/bundle.js";
import { PlayerRow, Side } from "../shell/side.js";
import { name, t } from "../shell/words.js";
import { Chip, digitOf } from "./cards.js";
import { bySuit } from "./geography.js";
import { Objectives } from "./objectives.js";
import { CoverTrack, pageInUse } from "./passport.js";
import { Badge, Picture, Shape } from "./pieces.js";

/** @import { Desk } from "./desk.js" */
/** @import { Player } from "./types.js" */

/** A card in play, which explains itself when clicked. @param {{desk: Desk, card: string}} props */
export function HeldCard({ desk, card }) {
  return html`
    <${Chip}
      card=${card}
      digit=${digitOf(desk.view, card)}
      onClick=${(/** @type {Event} */ event) => desk.open("card", event, card)}
      onMouseEnter=${() => (desk.spotlight.value = card)}
      onMouseLeave=${() => (desk.spotlight.value = "")}
    />
  `;
}

/** @param {{desk: Desk, player: Player}} props */
function Seat({ desk, player }) {
  const { seat, city, hand, symptoms, action_tokens, powers } = player;
  const page = pageInUse(player);
  return html`
    <${PlayerRow}
      session=${desk.session}
      ...${{ seat, city }}
      kind="s0-${seat}"
      cards=${hand.length + symptoms}
      badge=${html`<${Badge} of=${powers[0]} seat=${seat} />`}
      onOpen=${() => desk.open("player", null, seat)}
    >
      ${
        (page || action_tokens > 0) &&
        html`<div class="s0-standing">
          ${page && html`<${Shape} side=${page.side} /><${CoverTrack} key=${page.side} cover=${page.cover} />`}
          ${action_tokens > 0 && html`<span class="s0-tokens" role="img" title=${name("action-tokens")} aria-label=${`${name("action-tokens")}: ${action_tokens}`}><${Picture} of="token" />${action_tokens}</span>`}
        </div>`
      }
      <div class="chips">
        ${bySuit(hand).map((card) => html`<${HeldCard} key=${card} desk=${desk} card=${card} />`)}
        ${symptoms > 0 && html`<span class="chip s0-chip s0-infection" title=${t("season0-symptom-hint")}><${Picture} of="symptom" />${name("symptom")}${symptoms > 1 && ` × ${symptoms}`}</span>`}
        ${!hand.length && !symptoms && html`<span class="hint">${t("season0-none")}</span>`}
      </div>
    <//>
  `;
}

/** @param {{desk: Desk}} props */
export function Players({ desk }) {
  return html`
    <${Side} session=${desk.session} shut=${Boolean(desk.picking)} above=${html`<${Objectives} desk=${desk} />`}>
      ${desk.view.players.map((player) => html`<${Seat} key=${player.seat} desk=${desk} player=${player} />`)}
    <//>
  `;
}
