// A campaign's home page: the shell's heading and dialogs around whatever its game shows.

import { useEffect, useMemo, useState } from "preact/hooks";
import { forgetTable, tokensOf } from "../app/memory";
import { go, link } from "../app/router";
import { name, sentence, t } from "../app/words";
import { ICON } from "../net/addresses";
import { save } from "../net/api";
import { Invitation, Link } from "../table/people/invite";
import { NoticePage } from "../table/table-page";
import { Button, LanguageSwitch } from "../ui/controls";
import { Confirm, Dialog } from "../ui/dialogs";
import { complainOf } from "../ui/toasts";
import { CampaignSession } from "./campaign";

function Menu({ session, onRemove, onClose }: { session: CampaignSession; onRemove: () => void; onClose: () => void }) {
  const { id, game, host, reach } = session.state;
  const download = () =>
    session.call("/file").then((file) => save(file, `fourcures-${game}-campaign.json`), complainOf);
  return (
    <Dialog title={t("menu")} kind="wide" onClose={onClose}>
      <LanguageSwitch />
      {host && (
        <>
          <Button icon="download" onClick={download}>
            {t("campaign-export")}
          </Button>
          <p class="hint">{t("campaign-export-hint")}</p>
          <details>
            <summary>{t("other-device")}</summary>
            <Link reach={reach} path={`/campaigns/${id}`} tokens={tokensOf(id)} label={t("personal-link")} />
          </details>
          <Button icon="trash" onClick={onRemove}>
            {t("campaign-remove")}
          </Button>
        </>
      )}
    </Dialog>
  );
}

export function CampaignPage({ id }: { id: string }) {
  const session = useMemo(() => new CampaignSession(id), [id]);
  const [dialog, setDialog] = useState("");
  useEffect(() => session.watch(), [session]);
  const why = session.trouble.value && sentence(session.trouble.value);
  const Home = session.latest.value && session.page.campaign?.Home;
  if (!Home) return <NoticePage>{why || t("connecting")}</NoticePage>;

  const { view, game, host, invitation, reach } = session.state;
  const close = () => setDialog("");
  const remove = () =>
    session.call("", "DELETE").then(() => {
      forgetTable(id);
      go();
    }, complainOf);
  return (
    <>
      <div class="campaign">
        <header>
          <a class="home" {...link()}>
            <img src={ICON} alt={t("start-page")} />
          </a>
          <h1>
            <bdi>{view.name || name(game)}</bdi>
          </h1>
          <nav class="table-buttons" aria-label={t("menu")}>
            <Button kind="invite" icon="people" label={t("invite")} onClick={() => setDialog("invite")}>
              {t("invite")}
            </Button>
            <Button kind="quiet" icon="menu" label={t("menu")} onClick={() => setDialog("menu")} />
          </nav>
        </header>
        <Home session={session} />
      </div>
      <p class="offline" role="status">
        {why}
      </p>
      {dialog === "menu" && <Menu session={session} onRemove={() => setDialog("remove")} onClose={close} />}
      {dialog === "remove" && (
        <Confirm title={t("campaign-remove")} yes={t("remove")} onYes={remove} onClose={close}>
          {t("campaign-remove-why")}
        </Confirm>
      )}
      {dialog === "invite" && (
        <Dialog title={t("invite-title")} kind="wide" onClose={close}>
          <Invitation invitation={invitation} reach={reach} host={host} path={`/campaigns/${id}`} />
          <p class="hint">{t("campaign-invite-hint")}</p>
        </Dialog>
      )}
    </>
  );
}
