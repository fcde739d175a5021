// A page of a passport.

import { html } from "../vendor/bundle.js";
import { listed, name, t } from "../shell/words.js";
import { Picture, Shape } from "./pieces.js";
import { faceFor, Portrait } from "./portrait.js";

/** @import { Children } from "../shell/types.js" */
/** @import { Alias, Player } from "./types.js" */

const SPACES = 10;

/** @type {Record<string, string>} */
export const SPECIALISATIONS = { allied: "virology", neutral: "convoys", soviet: "purges" };

/** None while the player has a temporary alias. @param {Player} player */
export const pageInUse = ({ passport, alias }) => passport.find((page) => page.side === alias);

/** @param {string} thing @param {string | null} [where] */
const placed = (thing, where) => (where ? `${name(thing)} (${name(where)})` : name(thing));

/** All that counts on the page, for choosing between pages. @param {Alias} alias */
export function pageInWords({ side, occupation, specialised, assets, liabilities, cover }) {
  const stickers = [
    ...(specialised ? [name(SPECIALISATIONS[side])] : []),
    ...assets.map(({ kind, city }) => placed(kind, city)),
    ...liabilities.map(({ kind, where }) => placed(kind, where)),
  ];
  return [
    `${name(occupation)}. ${t(`season0-about-${occupation}`)}`,
    ...(stickers.length ? [t("season0-stickers", { stickers: listed(stickers) })] : []),
    t("season0-cover-left", { scratched: cover.length }),
  ].join(" ");
}

/** A card or a sticker, and what it does. @param {{of: string, where?: string | null, kind?: string}} props */
export function Explained({ of, where, kind = "" }) {
  return html`<p class="s0-explained ${kind}"><strong>${placed(of, where)}.</strong> ${t(`season0-about-${of}`)}</p>`;
}

/** The foil peels off a space when it is first shown scratched. @param {{cover: string[]}} props */
export function CoverTrack({ cover }) {
  return html`
    <span class="s0-cover" role="img" aria-label=${t("season0-cover-left", { scratched: cover.length })}>
      ${Array.from({ length: SPACES }, (_, n) => html`<i class=${cover[n] ?? "foil"}>${cover[n] && html`<${Picture} of=${cover[n]} />`}</i>`)}
    </span>
  `;
}

/** @param {{alias: Alias, inUse?: boolean, children?: Children}} props */
export function PassportPage({ alias, inUse, children }) {
  const { side, occupation, burned, assets, liabilities } = alias;
  return html`
    <article class="s0-page s0-${side} ${inUse ? "in-use" : ""}">
      <header><${Shape} side=${side} />${name(side)}${inUse && html`<b>${t("season0-in-use")}</b>`}</header>
      <${Portrait} looks=${alias.portrait ?? faceFor(occupation)} />
      <div>
        ${alias.name && html`<p class="s0-signature"><bdi>${alias.name}</bdi></p>`}
        <${Explained} of=${occupation} />
      </div>
      ${burned && html`<strong class="s0-stamp failed">${t("season0-burned")}</strong>`}
      <footer>
        ${alias.specialised && html`<${Explained} of=${SPECIALISATIONS[side]} />`}
        ${assets.map(({ kind, city }) => html`<${Explained} of=${kind} where=${city} kind="asset" />`)}
        ${liabilities.map(({ kind, where }) => html`<${Explained} of=${kind} where=${where} kind="liability" />`)}
        <${CoverTrack} cover=${alias.cover} />
        ${children}
      </footer>
    </article>
  `;
}
