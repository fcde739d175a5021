import { render } from "preact";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { CampaignPage } from "../campaign/campaign-page";
import { ignoreDoubleClicks } from "../ui/double-click";
import { kindOf, kinds, loadKinds, pageOf } from "./games";
import { preference } from "./memory";
import { campaignId, tableId, visits } from "./router";
import { StartPage } from "../start/start-page";
import { TablePage } from "../table/table-page";
import { Toasts } from "../ui/toasts";
import { firstLanguage, loadLanguage } from "./words";
import type { GameKind, GamePage } from "./types";

await Promise.all([loadLanguage(firstLanguage()), loadKinds()]);

const chosen = preference("game", "");
/** The game on the start page. Each is loaded only when it is first wanted. */
const shown = signal<{ kind: GameKind; page: GamePage } | null>(null);

async function choose(game: string) {
  const kind = kindOf(game) ?? kinds[0];
  chosen.value = kind.id;
  const page = await pageOf(kind.id);
  if (chosen.value === kind.id) shown.value = { kind, page };
}

function Home() {
  useEffect(() => void choose(chosen.value), []);
  return shown.value && <StartPage {...shown.value} onChoose={choose} />;
}

function App() {
  const [Page, id] = tableId.value
    ? [TablePage, tableId.value]
    : campaignId.value
      ? [CampaignPage, campaignId.value]
      : [Home, ""];
  return (
    <>
      <Page key={visits.value} id={id} />
      <Toasts />
    </>
  );
}

ignoreDoubleClicks();
render(<App />, document.getElementById("app") as HTMLElement);
