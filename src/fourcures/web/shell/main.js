import { html, render } from "../vendor/bundle.js";
import { ignoreDoubleClicks } from "./double-click.js";
import { kinds, loadKinds, pageOf } from "./games.js";
import { tableId, visits } from "./router.js";
import { StartPage } from "./start-page.js";
import { TablePage } from "./table-page.js";
import { Toasts } from "./toasts.js";
import { firstLanguage, loadLanguage } from "./words.js";

await Promise.all([loadLanguage(firstLanguage()), loadKinds()]);
const page = await pageOf(kinds[0].id);

function App() {
  const id = tableId.value;
  return html`
    ${
      id
        ? html`<${TablePage} key=${visits.value} id=${id} />`
        : html`<${StartPage} key=${visits.value} kind=${kinds[0]} page=${page} />`
    }
    <${Toasts} />
  `;
}

ignoreDoubleClicks();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
