// The players with their hands.

import { html } from "../vendor/bundle.js";
import { Button } from "../shell/controls.js";
import { PlayerRow, Side } from "../shell/side.js";
import { t } from "../shell/words.js";
import { Chip } from "./cards.js";
import { bySuit } from "./geography.js";
import { Badge } from "./pieces.js";

/** @import { Choices } from "./choices.js" */
/** @import { Player } from "./types.js" */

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
  const { seat, role, city, hand_size } = player;
  return html`
    <${PlayerRow}
      session=${choices.session}
      ...${{ seat, city }}
      kind=${role}
      cards=${hand_size}
      badge=${html`<${Badge} of=${role} />`}
      onOpen=${(/** @type {Event} */ event) => choices.open("role", event, seat, true)}
    >
      <${Hand} choices=${choices} player=${player} />
    <//>
  `;
}

/** @param {{choices: Choices}} props */
export function Players({ choices }) {
  return html`
    <${Side} session=${choices.session} shut=${choices.picking.value}>
      ${choices.view.players.map((player) => html`<${Seat} key=${player.seat} choices=${choices} player=${player} />`)}
    <//>
  `;
}
