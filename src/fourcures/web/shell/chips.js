// A small card, as in a hand.

import { html } from "../vendor/bundle.js";

/** @import { Children } from "./types.js" */

/**
 * With `onClick` it is a button, which `label` names if its face does not say everything.
 * @param {{card: string, kind: string, label?: string, onClick?: (event: MouseEvent) => void, children: Children}} props
 */
export function SmallCard({ card, kind, label, onClick, children, ...rest }) {
  if (!onClick) return html`<span class="chip ${kind}">${children}</span>`;
  return html`<button
    type="button"
    class="chip ${kind}"
    aria-label=${label}
    data-card=${card}
    onClick=${onClick}
    ...${rest}
  >
    ${children}
  </button>`;
}
