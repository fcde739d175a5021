import { html, render, signal, useEffect } from "../vendor/bundle.js";
import { CampaignPage } from "./campaign-page.js";
import { ignoreDoubleClicks } from "./double-click.js";
import { kindOf, kinds, loadKinds, pageOf } from "./games.js";
import { preference } from "./memory.js";
import { campaignId, tableId, visits } from "./router.js";
import { StartPage } from "./start-page.js";
import { TablePage } from "./table-page.js";
import { Toasts } from "./toasts.js";
import { firstLanguage, loadLanguage } from "./words.js";

/** @import { GameKind, GamePage } from "./types.js" */

await Promise.all([loadLanguage(firstLanguage()), loadKinds()]);

const chosen = preference("game", "");
/** The game on the start page. Each is loaded only when it is first wanted. */
const shown = signal(/** @type {{kind: GameKind, page: GamePage} | null} */ (null));

/** @param {string} game */
async function choose(game) {
  const kind = kindOf(game) ?? kinds[0];
  chosen.value = kind.id;
  const page = await pageOf(kind.id);
  if (chosen.value === kind.id) shown.value = { kind, page };
}

function Home() {
  useEffect(() => void choose(chosen.value), []);
  return shown.value && html`<${StartPage} ...${shown.value} onChoose=${choose} />`;
}

function App() {
  const [Page, id] = tableId.value
    ? [TablePage, tableId.value]
    : campaignId.value
      ? [CampaignPage, campaignId.value]
      : [Home, ""];
  return html`
    <${Page} key=${visits.value} id=${id} />
    <${Toasts} />
  `;
}

ignoreDoubleClicks();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
