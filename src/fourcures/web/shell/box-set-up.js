// Entering the set-up of a cardboard game. The server says which card comes next.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { keep, post } from "./api.js";
import { CardPicker } from "./card-picker.js";
import { Button, Dialog } from "./controls.js";
import { preference } from "./memory.js";
import { go } from "./router.js";
import { complainOf } from "./toasts.js";
import { say, t } from "./words.js";

/** @import { Children, GameKind, GamePage, Options, Wanted } from "./types.js" */

const LAST_SHOWN = 4;

/** Kept, so that a stray tap outside the dialog or a reload loses nothing. */
const draft = preference("box-draft", { of: "", cards: /** @type {string[]} */ ([]) });

/** `children` are the fields of the options. @param {{kind: GameKind, page: GamePage, options: Options, children: Children, onClose: () => void}} props */
export function BoxSetUp({ kind, page, options, children, onClose }) {
  const of = JSON.stringify([kind.id, options]);
  const cards = draft.value.of === of ? draft.value.cards : [];
  const [wanted, setWanted] = useState(/** @type {Wanted | null} */ (null));

  /** @param {string[]} cards */
  async function enter(cards) {
    try {
      const answer = await post("boxes", JSON.stringify({ game: kind.id, options, cards }));
      draft.value = { of, cards: answer.wanted ? cards : [] };
      if (answer.wanted) setWanted(answer.wanted);
      else go(keep(answer));
    } catch (error) {
      complainOf(error);
    }
  }
  useEffect(() => void (cards.length && enter(cards)), []);

  return html`
    <${Dialog} title=${t("beside-the-box")} kind="wide" onClose=${onClose}>
      ${
        wanted
          ? html`
              <div class="draw-prompt">
                <p class="prompt" role="status"><strong>${say(wanted.prompt)}</strong></p>
                <${Button} icon="undo" onClick=${() => (cards.length ? enter(cards.slice(0, -1)) : setWanted(null))}
                  >${t("back")}<//
                >
                <div class="entered latest">
                  ${cards.slice(-LAST_SHOWN).map((card) => html`<${page.box?.Chip} card=${card} />`)}
                </div>
                <${CardPicker}
                  key=${cards.length}
                  ...${{ page, options, deck: wanted.deck, possible: wanted.possible }}
                  onPick=${(/** @type {string} */ card) => enter([...cards, card])}
                />
              </div>
              <div class="buttons left">
                <${Button} kind="quiet small" onClick=${() => setWanted(null)}>${t("box-start-again")}<//>
              </div>
            `
          : html`
              <p>${t("box-explained")}</p>
              ${children}
              <${Button} kind="primary" onClick=${() => enter([])}>${t("box-enter-set-up")}<//>
            `
      }
    <//>
  `;
}
