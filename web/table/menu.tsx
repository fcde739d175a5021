// The buttons in a table's corner, and the menu and rules that they open.

import { CAMPAIGNS, go, link } from "../app/router";
import type { Children } from "../app/types";
import { t } from "../app/words";
import { carryTokens } from "../campaign/campaign";
import { downloadRecord } from "../net/api";
import { Button, LanguageSwitch, Segments, Toggle } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { Icon } from "../ui/icons";
import { muted } from "../ui/sound";
import { complainOf } from "../ui/toasts";
import { AwayButton } from "./days/away";
import { PaceChoice } from "./pace-choice";
import { SPEEDS, speed } from "./playback";
import type { Session } from "./session";

export function TableButtons({ session, children }: { session: Session; children?: Children }) {
  const opens = (dialog: string) => () => (session.dialog.value = dialog);
  const { spectators } = session.state;
  return (
    <nav class="table-buttons" aria-label={t("menu")}>
      {children}
      {session.allows("watching") && (
        <Button kind="invite" icon="people" label={t("invite")} onClick={opens("invite")}>
          {t("invite")}
        </Button>
      )}
      {spectators.length > 0 && (
        <Button
          kind="quiet roomy"
          icon="eye"
          label={t("spectators", { count: spectators.length })}
          onClick={opens("invite")}
        >
          {spectators.length}
        </Button>
      )}
      <Button
        kind="quiet roomy"
        icon={muted.value ? "muted" : "sound"}
        label={t("mute")}
        aria-pressed={muted.value}
        onClick={() => (muted.value = !muted.value)}
      />
      <Button kind="quiet roomy" icon="help" label={t("how-to-play")} onClick={() => session.openRules()} />
      <Button kind="quiet" icon="menu" label={t("menu")} onClick={opens("menu")} />
    </nav>
  );
}

export function CampaignButton({ session, kind }: { session: Session; kind?: string }) {
  const { campaign, you } = session.state;
  if (!campaign || !you.invited) return null;
  const visit = () => {
    carryTokens(session.id, campaign);
    go(campaign, CAMPAIGNS);
  };
  return (
    <Button kind={kind} onClick={visit}>
      {t("back-to-campaign")}
    </Button>
  );
}

export function RecordButton({ session }: { session: Session }) {
  const { game, result, you } = session.state;
  const download = () => downloadRecord(session.id, game).catch(complainOf);
  if (!session.allows("record") && !session.state.seed) return null;
  return (
    <Button icon="download" why={result || you.host ? "" : t("record-host-only")} onClick={download}>
      {t("download-record")}
    </Button>
  );
}

export function MenuDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const speeds = Object.keys(SPEEDS).map((choice): [string, string] => [choice, t("speed-choice", { choice })]);
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <LanguageSwitch />
      <Segments
        label={t("speed")}
        value={speed.value}
        choices={speeds}
        onChange={(value: string) => (speed.value = value)}
      />
      <PaceChoice session={session} />
      <Toggle checked={!muted.value} onChange={(on: boolean) => (muted.value = !on)}>
        {t("sound")}
      </Toggle>
      <div class="stacked">
        <AwayButton session={session} />
        <Button icon="help" onClick={() => session.openRules()}>
          {t("how-to-play")}
        </Button>
        <Button icon="people" onClick={() => (session.dialog.value = "invite")}>
          {t(session.state.box ? "seats" : "seats-and-bots")}
        </Button>
        <RecordButton session={session} />
        <CampaignButton session={session} />
        <a class="button" {...link()}>
          <Icon of="home" />
          <span>{t("start-page")}</span>
        </a>
      </div>
      <p class="hint">{t("saved-as-you-go")}</p>
    </Dialog>
  );
}
