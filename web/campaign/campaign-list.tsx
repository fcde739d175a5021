// On the start page: the campaigns that this browser has a part in, and beginning or importing one.

import { useEffect, useState } from "preact/hooks";
import { knownTables } from "../app/memory";
import { CAMPAIGNS, go, link } from "../app/router";
import { name, sentence, t } from "../app/words";
import { open } from "../net/api";
import type { ListedGame } from "../net/generated/server";
import type { ListedCampaign, Options } from "../net/wire";
import { mayStart } from "../start/guest";
import type { Row } from "../start/table-list";
import { adoptOwned, asRows, lookUp } from "../start/table-list";
import { TempoChoice } from "../table/days/away";
import { Button, typed, uploading } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { Icon } from "../ui/icons";
import { complainOf, reasonFor } from "../ui/toasts";

const NAME_LENGTH = 40;

async function known() {
  await adoptOwned(CAMPAIGNS);
  return asRows(await lookUp<ListedCampaign>(knownTables(), CAMPAIGNS));
}

function NewCampaign({ kind, options, onClose }: { kind: ListedGame; options: Options; onClose: () => void }) {
  const [title, setTitle] = useState("");
  const [overDays, setOverDays] = useState(false);
  const body = JSON.stringify({
    game: kind.id,
    over_days: overDays,
    options: { name: title, corrections: options.corrections },
  });
  const begin = () => open(CAMPAIGNS, body).then((id) => go(id, CAMPAIGNS), complainOf);
  return (
    <Dialog title={t(`${kind.id}-campaign-title`)} kind="wide" onClose={onClose}>
      <p>{t(`${kind.id}-campaign-about`)}</p>
      <p>
        <strong>{t(`${kind.id}-campaign-notice`)}</strong>
      </p>
      <label class="field">
        <span>{t("campaign-name")}</span>
        <input
          maxlength={NAME_LENGTH}
          value={title}
          onInput={(event: Event) => setTitle(typed(event))}
          onKeyDown={(event: KeyboardEvent) => event.key === "Enter" && !event.repeat && !event.isComposing && begin()}
        />
      </label>
      <TempoChoice overDays={overDays} onChange={setOverDays} />
      <Button kind="primary large" onClick={begin}>
        {t("campaign-begin")}
      </Button>
    </Dialog>
  );
}

/** `kind` is the game that the start page shows. */
export function CampaignList({ kind, options }: { kind: ListedGame; options: Options }) {
  const [rows, setRows] = useState<Row<ListedCampaign>[]>([]);
  const [beginning, setBeginning] = useState(false);
  const [failure, setFailure] = useState("");
  useEffect(() => void known().then(setRows, complainOf), []);
  if (!rows.length && !(kind.campaign && mayStart.value)) return null;

  const importFile = uploading((content, file) =>
    open("campaign-files", content).then(
      (id) => go(id, CAMPAIGNS),
      (error) => setFailure(`${t("cannot-open", { file })}. ${sentence(reasonFor(error))}`),
    ),
  );
  return (
    <section class="panel resume campaigns">
      <h2>{t(rows.length ? "campaigns" : "campaign")}</h2>
      {!rows.length && <p>{t(`${kind.id}-campaign-tagline`)}</p>}
      <ul class="table-list">
        {rows.map(({ id, game, summary, page }) => (
          <li key={id}>
            <a {...link(id, CAMPAIGNS)}>
              <strong>
                <bdi>{summary.name || name(game)}</bdi>
              </strong>
              {page.campaign && <page.campaign.Summary summary={summary} />}
            </a>
          </li>
        ))}
      </ul>
      {kind.campaign && mayStart.value && (
        <div class="buttons left">
          <Button kind={rows.length ? "" : "primary"} onClick={() => setBeginning(true)}>
            {t("campaign-new")}
          </Button>
          <label class="button quiet">
            <Icon of="upload" />
            <span>{t("campaign-import")}</span>
            <input class="unseen" type="file" onChange={importFile} />
          </label>
        </div>
      )}
      {failure && (
        <p class="failure" role="alert">
          {failure}
        </p>
      )}
      {beginning && <NewCampaign kind={kind} options={options} onClose={() => setBeginning(false)} />}
    </section>
  );
}
