// A link by which a friend plays a finished game's deal: the same set-up, and the same cards to come.

import { useEffect, useState } from "preact/hooks";
import { forgetDeal, go, offeredDeal } from "../app/router";
import { name, t } from "../app/words";
import { type GameRecord, open, recordOf } from "../net/api";
import { Link } from "../table/people/invite";
import type { Session } from "../table/session";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { complainOf } from "../ui/toasts";
import { BotSeats, botsAmong } from "./bot-seats";
import { seatsFor } from "./options";

/** A cardboard game's decks are unknown, and a campaign's game would give its story away. */
export function ShareDealButton({ session }: { session: Session }) {
  const { box, campaign } = session.state;
  if (box || campaign) return null;
  return (
    <Button icon="send" onClick={() => (session.dialog.value = "deal")}>
      {t("deal-share")}
    </Button>
  );
}

export function ShareDealDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const { reach } = session.state;
  return (
    <Dialog title={t("deal-share")} kind="wide" onClose={onClose}>
      <p>{t("deal-share-hint")}</p>
      {reach && (
        <div class={`reach ${reach.who}`}>
          <strong>{t("reach", { who: reach.who })}</strong>
        </div>
      )}
      <Link reach={session.state.reach} path="/" tokens={[["deal", session.id]]} label={t("deal-link")} />
    </Dialog>
  );
}

/** On the start page, for whoever came by such a link. */
export function OfferedDeal() {
  const [record, setRecord] = useState<GameRecord | null>(null);
  useEffect(() => void (offeredDeal.value && recordOf(offeredDeal.value).then(setRecord, complainOf)), []);
  if (!record || !offeredDeal.value) return null;
  const seats = seatsFor(record.position.players.length);
  const bots = botsAmong(seats);
  const play = () =>
    open(`tables?consent=1&bots=${bots}`, JSON.stringify({ ...record, moves: [] })).then((table) => {
      forgetDeal();
      go(table);
    }, complainOf);
  return (
    <Dialog title={t("deal-offered")} onClose={forgetDeal} unasked>
      <p>{t("deal-offered-hint", { game: name(record.game) })}</p>
      <BotSeats seats={seats} />
      <Button kind="primary large" onClick={play} data-first>
        {t("deal-play")}
        <small>{t("play-now-hint", { bots: bots.length })}</small>
      </Button>
    </Dialog>
  );
}
