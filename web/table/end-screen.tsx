// Why the game ended, and what to do next.

import { keepTokens, tokensOf } from "../app/memory";
import { go, link } from "../app/router";
import { t } from "../app/words";
import { ReviewButton } from "../coach/review";
import { Cover } from "../start/covers";
import { ShareDealButton } from "../start/deal";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { CampaignButton, RecordButton } from "./menu";
import type { Session } from "./session";

export function RematchButton({ session }: { session: Session }) {
  const { rematch, you, box, campaign } = session.state;
  if (campaign) return <CampaignButton session={session} kind="primary" />;
  if (box || !session.allows("rematch") || (!rematch && !you.host && !you.seats.length)) return null;
  const join = async () => {
    const table = rematch ?? (await session.send("rematch"))?.table;
    if (!table) return;
    keepTokens(table, tokensOf(session.id));
    go(table);
  };
  return (
    <Button kind="primary" onClick={join}>
      {rematch ? t("join-rematch") : t("rematch")}
    </Button>
  );
}

export function EndScreen({ session, onClose }: { session: Session; onClose: () => void }) {
  const { game, result, seed } = session.state;
  const args = { result: String(result) };
  return (
    <Dialog
      title={t(`${game}-ending`, args)}
      kind={`wide ending ${result === "won" ? "won" : "lost"}`}
      unasked
      onClose={onClose}
    >
      <Cover game={game} />
      <p>{t(`${game}-ending-why`, args)}</p>
      <session.page.Debrief view={session.view} options={session.state.options} />
      {seed && <p class="hint">{t("seed-was", { seed })}</p>}
      <p role="status">{session.state.rematch && <strong>{t("rematch-begun")}</strong>}</p>
      <div class="buttons even">
        <RematchButton session={session} />
        <ReviewButton session={session} />
        <Button icon="eye" onClick={onClose}>
          {t("see-board")}
        </Button>
        <RecordButton session={session} />
        <ShareDealButton session={session} />
        <a class="button" {...link()}>
          {t("start-page")}
        </a>
      </div>
    </Dialog>
  );
}

export function Figures({ figures }: { figures: [term: string, figure: string | number][] }) {
  return (
    <dl>
      {figures.map(([term, figure]) => (
        <div>
          <dt>{term}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
