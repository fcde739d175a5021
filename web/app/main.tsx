import { signal } from "@preact/signals";
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { CampaignPage } from "../campaign/campaign-page";
import { ModePage } from "../modes/load";
import type { ListedGame } from "../net/generated/server";
import { loadRights } from "../start/guest";
import { StartPage } from "../start/start-page";
import { TablePage } from "../table/table-page";
import { TrackerPage } from "../tracker/tracker-page";
import { ignoreDoubleTaps } from "../ui/stray-taps";
import { Toasts } from "../ui/toasts";
import { kindOf, kinds, loadKinds, pageOf } from "./games";
import { openKeyring } from "./keyring";
import { preference } from "./memory";
import { prepareToMove } from "./moving";
import { campaignId, modeId, tableId, trackedGame, visits } from "./router";
import type { Children, GamePage } from "./types";
import { firstLanguage, loadLanguage } from "./words";

await Promise.all([loadLanguage(firstLanguage()), loadKinds(), openKeyring(), loadRights()]);
prepareToMove();

const chosen = preference("game", "");
/** The game on the start page. Each is loaded only when it is first wanted. */
const shown = signal<{ kind: ListedGame; page: GamePage } | null>(null);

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
  const pages: [Page: (props: { id: string }) => Children, id: string][] = [
    [TablePage, tableId.value],
    [CampaignPage, campaignId.value],
    [TrackerPage, trackedGame.value],
    [ModePage, modeId.value],
  ];
  const [Page, id] = pages.find(([, id]) => id) ?? [Home, ""];
  return (
    <>
      <Page key={visits.value} id={id} />
      <Toasts />
    </>
  );
}

ignoreDoubleTaps();
const app = document.getElementById("app"); // check-browser.ts takes it away from a browser that is too old
if (app) render(<App />, app);
