// The strip above a map, which is always in sight.

import { html } from "../vendor/bundle.js";
import { TableButtons } from "./menu.js";
import { link } from "./router.js";
import { t } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Children } from "./types.js" */

/** @param {{kind: string, caption: string, spoken: string, urgent?: boolean, onClick: (event: Event) => void, children: Children}} props */
export function Dial({ kind, caption, spoken, urgent, onClick, children }) {
  return html`
    <button type="button" class="gauge ${kind} ${urgent ? "urgent" : ""}" onClick=${onClick}>
      <span class="caption">${caption}</span>
      <span class="reading" aria-hidden="true">${children}</span>
      <span class="unseen">${spoken}</span>
    </button>
  `;
}

/** @param {{session: Session, children: Children}} props */
export function StatusStrip({ session, children }) {
  return html`
    <header class="status">
      <a class="home" ...${link()}><img src="/static/icon.svg" alt=${t("start-page")} /></a>
      <h1 class="unseen">Four Cures</h1>
      ${children}
      <${TableButtons} session=${session} />
    </header>
  `;
}
