// On the start page: the campaigns that this browser has a part in, and beginning or importing one.

import { html, useEffect, useState } from "../vendor/bundle.js";
import { open } from "./api.js";
import { Button, Dialog, typed, uploading } from "./controls.js";
import { Icon } from "./icons.js";
import { knownTables } from "./memory.js";
import { CAMPAIGNS, go, link } from "./router.js";
import { adoptOwned, asRows, lookUp } from "./table-list.js";
import { complainOf, reasonFor } from "./toasts.js";
import { name, sentence, t } from "./words.js";

/** @import { GameKind, Options } from "./types.js" */
/** @import { Row } from "./table-list.js" */

const NAME_LENGTH = 40;

async function known() {
  await adoptOwned(CAMPAIGNS);
  return asRows(await lookUp(knownTables(), CAMPAIGNS));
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

  const importFile = uploading((content, file) =>
    open("campaign-files", content).then(
      (id) => go(id, CAMPAIGNS),
      (error) => setFailure(`${t("cannot-open", { file })}. ${sentence(reasonFor(error))}`),
    ),
  );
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
