import { html, render } from "../vendor/bundle.js";
import { ignoreDoubleClicks } from "./double-click.js";
import { kinds, loadKinds, pageOf } from "./games.js";
import { preference } from "./memory.js";
import { tableId, visits } from "./router.js";
import { StartPage } from "./start-page.js";
import { TablePage } from "./table-page.js";
import { Toasts } from "./toasts.js";
import { firstLanguage, loadLanguage } from "./words.js";

await Promise.all([loadLanguage(firstLanguage()), loadKinds()]);

const games = await Promise.all(kinds.map(async (kind) => ({ kind, page: await pageOf(kind.id) })));
const chosen = preference("game", "");
const choose = (/** @type {string} */ game) => (chosen.value = game);

function App() {
  const id = tableId.value;
  return html`
    ${
      id
        ? html`<${TablePage} key=${visits.value} id=${id} />`
        : html`<${StartPage}
            key=${visits.value}
            ...${games.find(({ kind }) => kind.id === chosen.value) ?? games[0]}
            onChoose=${choose}
          />`
    }
    <${Toasts} />
  `;
}

ignoreDoubleClicks();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
