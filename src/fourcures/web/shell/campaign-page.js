// A campaign's home page: the shell's heading and dialogs around whatever its game shows.

import { html, useEffect, useMemo, useState } from "../vendor/bundle.js";
import { save } from "./api.js";
import { CampaignSession } from "./campaign.js";
import { Button, Confirm, Dialog, LanguageSwitch } from "./controls.js";
import { Invitation, Link } from "./invite.js";
import { forgetTable, tokensOf } from "./memory.js";
import { go, link } from "./router.js";
import { NoticePage } from "./table-page.js";
import { complainOf } from "./toasts.js";
import { name, sentence, t } from "./words.js";

/** @param {{session: CampaignSession, onRemove: () => void, onClose: () => void}} props */
function Menu({ session, onRemove, onClose }) {
  const { id, game, host, reach } = session.state;
  const download = () =>
    session.call("/file").then((file) => save(file, `fourcures-${game}-campaign.json`), complainOf);
  return html`
    <${Dialog} title=${t("menu")} kind="wide" onClose=${onClose}>
      <${LanguageSwitch} />
      ${
        host &&
        html`
          <${Button} icon="download" onClick=${download}>${t("campaign-export")}<//>
          <p class="hint">${t("campaign-export-hint")}</p>
          <details>
            <summary>${t("other-device")}</summary>
            <${Link} reach=${reach} path=${`/campaigns/${id}`} tokens=${tokensOf(id)} label=${t("personal-link")} />
          </details>
          <${Button} icon="trash" onClick=${onRemove}>${t("campaign-remove")}<//>
        `
      }
    <//>
  `;
}

/** @param {{id: string}} props */
export function CampaignPage({ id }) {
  const session = useMemo(() => new CampaignSession(id), [id]);
  const [dialog, setDialog] = useState("");
  useEffect(() => session.watch(), [session]);
  const why = session.trouble.value && sentence(session.trouble.value);
  const Home = session.latest.value && session.page.campaign?.Home;
  if (!Home) return html`<${NoticePage}>${why || t("connecting")}<//>`;

  const { view, game, host, invitation, reach } = session.state;
  const close = () => setDialog("");
  const remove = () => session.call("", "DELETE").then(() => (forgetTable(id), go()), complainOf);
  return html`
    <div class="campaign">
      <header>
        <a class="home" ...${link()}><img src="/static/icon.svg" alt=${t("start-page")} /></a>
        <h1><bdi>${view.name || name(game)}</bdi></h1>
        <nav class="table-buttons" aria-label=${t("menu")}>
          <${Button} kind="invite" icon="people" label=${t("invite")} onClick=${() => setDialog("invite")}
            >${t("invite")}<//
          >
          <${Button} kind="quiet" icon="menu" label=${t("menu")} onClick=${() => setDialog("menu")} />
        </nav>
      </header>
      <${Home} session=${session} />
    </div>
    <p class="offline" role="status">${why}</p>
    ${dialog === "menu" && html`<${Menu} session=${session} onRemove=${() => setDialog("remove")} onClose=${close} />`}
    ${dialog === "remove" && html`<${Confirm} title=${t("campaign-remove")} yes=${t("remove")} onYes=${remove} onClose=${close}>${t("campaign-remove-why")}<//>`}
    ${
      dialog === "invite" &&
      html`<${Dialog} title=${t("invite-title")} kind="wide" onClose=${close}>
        <${Invitation} ...${{ invitation, reach, host }} path=${`/campaigns/${id}`} />
        <p class="hint">${t("campaign-invite-hint")}</p>
      <//>`
    }
  `;
}
