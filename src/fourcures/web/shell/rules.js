// A game's rules in a dialog, which can open at the topic of whatever the player was looking at.

import { html, useLayoutEffect, useRef } from "../vendor/bundle.js";
import { Button, Dialog } from "./controls.js";
import { t } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Children, GamePage, Options } from "./types.js" */

/** The message `GAME-rules-TOPIC`, with its `.text`. @param {string} game @param {string} topic */
export const paragraph = (game, topic) =>
  html`<h3 data-topic=${topic}>${t(`${game}-rules-${topic}`)}</h3>
    <p>${t(`${game}-rules-${topic}`, {}, "text")}</p>`;

/** A role, card or action. @param {string} topic @param {Children} picture @param {string} term @param {string} meaning */
export const entry = (topic, picture, term, meaning) =>
  html`<p class="entry" data-topic=${topic}>
    ${picture}<span><b>${term}.</b> ${meaning}</span>
  </p>`;

/** @param {{session: Session, topic: string}} props `topic` is a `data-topic` of the game's `Rules`. */
export function RulesLink({ session, topic }) {
  return html`<${Button} kind="quiet small rules-link" icon="help" onClick=${() => session.openRules(topic)}
    >${t("read-the-rule")}<//
  >`;
}

/** @param {{page: GamePage, options: Options, topic?: string, session?: Session, onClose: () => void}} props */
export function RulesDialog({ page, options, topic, session, onClose }) {
  const rules = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const sought = /** @type {HTMLElement | null} */ (rules.current?.querySelector(`[data-topic="${topic}"]`));
    if (!sought) return;
    sought.classList.add("sought");
    sought.tabIndex = -1;
    sought.focus({ preventScroll: true });
    sought.scrollIntoView({ block: "center" });
  }, []);
  // A table that waits for this player, or whose sand is running, is not to be left for a lesson.
  const free = !session || !(session.hasCompany || session.timer?.running || page.lesson.isAt(session));
  return html`
    <${Dialog} title=${t("how-to-play")} kind="widest reading" onClose=${onClose}>
      ${free && html`<div class="buttons left"><${Button} kind="small" icon="next" onClick=${() => page.lesson.begin(session?.id ?? "")}>${t("lesson-begin")}<//></div>`}
      <div ref=${rules}><${page.Rules} options=${options} view=${session?.view} /></div>
    <//>
  `;
}
