// On the start page: the campaigns that this browser has a part in, and beginning or importing one.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { get, isHost, open } from "./api.js";
import { Button, Dialog, typed } from "./controls.js";
import { pageOf } from "./games.js";
import { Icon } from "./icons.js";
import { keepTokens, knownTables } from "./memory.js";
import { CAMPAIGNS, go, link, ownerToken } from "./router.js";
import { lookUp } from "./table-list.js";
import { complainOf, reasonFor } from "./toasts.js";
import { name, sentence, t } from "./words.js";

/** @import { GameKind, Options } from "./types.js" */
/** @import { Row } from "./table-list.js" */

const FILE_BYTES = 2 * 1024 * 1024;
const NAME_LENGTH = 40;

async function known() {
  const owned = ownerToken.peek() ? await get("owned-campaigns", ownerToken.peek()).catch(() => []) : [];
  for (const each of owned) if (!isHost(each.id)) keepTokens(each.id, [["host", each.host]]);
  const campaigns = await lookUp(knownTables(), CAMPAIGNS);
  return Promise.all(campaigns.map(async (each) => ({ ...each, page: await pageOf(each.game) })));
}

/** @param {{kind: GameKind, options: Options, onClose: () => void}} props */
function NewCampaign({ kind, options, onClose }) {
  const [title, setTitle] = useState("");
  const body = JSON.stringify({ game: kind.id, options: { name: title, corrections: options.corrections } });
  const begin = () => open(CAMPAIGNS, body).then((id) => go(id, CAMPAIGNS), complainOf);
  return html`
    <${Dialog} title=${t(`${kind.id}-campaign-title`)} kind="wide" onClose=${onClose}>
      <p>${t(`${kind.id}-campaign-about`)}</p>
      <p><strong>${t(`${kind.id}-campaign-notice`)}</strong></p>
      <label class="field">
        <span>${t("campaign-name")}</span>
        <input
          maxlength=${NAME_LENGTH}
          value=${title}
          onInput=${(/** @type {Event} */ event) => setTitle(typed(event))}
          onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.repeat && !event.isComposing && begin()}
        />
      </label>
      <${Button} kind="primary large" onClick=${begin}>${t("campaign-begin")}<//>
    <//>
  `;
}

/** @param {{kind: GameKind, options: Options}} props the game that the start page shows */
export function CampaignList({ kind, options }) {
  const [rows, setRows] = useState(/** @type {Row[]} */ ([]));
  const [beginning, setBeginning] = useState(false);
  const [failure, setFailure] = useState("");
  useEffect(() => void known().then(setRows, complainOf), []);
  if (!rows.length && !kind.campaign) return null;

  /** @param {Event} event */
  const importFile = async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    const file = input.files?.[0];
    if (!file) return;
    const fail = (/** @type {unknown} */ error) =>
      setFailure(`${t("cannot-open", { file: file.name })}. ${sentence(reasonFor(error))}`);
    await open("campaign-files", file.slice(0, FILE_BYTES + 1)).then((id) => go(id, CAMPAIGNS), fail);
    input.value = "";
  };
  return html`
    <section class="panel resume campaigns">
      <h2>${t(rows.length ? "campaigns" : "campaign")}</h2>
      ${!rows.length && html`<p>${t(`${kind.id}-campaign-tagline`)}</p>`}
      <ul class="table-list">
        ${rows.map(
          ({ id, game, summary, page }) => html`
            <li key=${id}>
              <a ...${link(id, CAMPAIGNS)}
                ><strong><bdi>${summary.name || name(game)}</bdi></strong
                ><${page.campaign?.Summary} summary=${summary}
              /></a>
            </li>
          `,
        )}
      </ul>
      ${
        kind.campaign &&
        html`<div class="buttons left">
          <${Button} kind=${rows.length ? "" : "primary"} onClick=${() => setBeginning(true)}>${t("campaign-new")}<//>
          <label class="button quiet"
            ><${Icon} of="upload" /><span>${t("campaign-import")}</span
            ><input class="unseen" type="file" onChange=${importFile}
          /></label>
        </div>`
      }
      ${failure && html`<p class="failure" role="alert">${failure}</p>`}
      ${beginning && html`<${NewCampaign} ...${{ kind, options }} onClose=${() => setBeginning(false)} />`}
    </section>
  `;
}
