// A table's page: its lobby or its game, and the shell's dialogs over either.

import { useEffect, useMemo } from "preact/hooks";
import { callAttention } from "../app/attention";
import { site } from "../app/moving";
import { link } from "../app/router";
import { stopAll } from "../app/stop-all";
import { sentence, t } from "../app/words";
import { CorrectDialog } from "../box/correct";
import { FavourDialog } from "../coach/favours";
import { ICON } from "../net/addresses";
import { ShareDealDialog } from "../start/deal";
import { Lobby } from "../start/lobby";
import { AwayDialog } from "./days/away";
import { CatchUpCard, showsCatchUp } from "./days/catch-up";
import { keepNotified } from "./days/push";
import { EndScreen } from "./end-screen";
import { MenuDialog } from "./menu";
import { setPace } from "./pacing";
import { noteSite } from "./people/coming-back";
import { InviteDialog } from "./people/invite";
import { Questions } from "./people/questions";
import { JoinDialog, useOfferOfSeats } from "./people/seats";
import { Waiting } from "./people/waiting";
import { RulesDialog } from "./rules";
import { Session } from "./session";
import { usePauseBehindDialogs } from "./timer";

/** In place of a page that cannot be shown, or not yet. */
export function NoticePage({ children }: { children: string }) {
  return (
    <main class="notice-page">
      <h1>
        <img src={ICON} alt="" />
        Four Cures
      </h1>
      <p role="status">{children}</p>
      <a class="button" {...link()}>
        {t("start-page")}
      </a>
    </main>
  );
}

export function TablePage({ id }: { id: string }) {
  const session = useMemo(() => new Session(id), [id]);
  useEffect(
    () =>
      stopAll([
        callAttention(session),
        setPace(session),
        session.catchUp.watch(),
        keepNotified(session),
        noteSite(session),
        () => session.close(),
      ]),
    [session],
  );

  const { online, turnedAway } = session.connection;
  const state = session.playback.state.value;
  const why = turnedAway.value && sentence(turnedAway.value.message);
  if (!state || turnedAway.value?.status === 404) return <NoticePage>{why || t("connecting")}</NoticePage>;
  return (
    <>
      {state.view ? <Game session={session} /> : <Lobby session={session} />}
      {state.view && (showsCatchUp(session) ? <CatchUpCard session={session} /> : <Waiting session={session} />)}
      {!session.playback.replaying.value && <Questions session={session} />}
      <p class="offline" role="status">
        {!online.value && (why || t("reconnecting"))}
        {!online.value && state.reach?.tunnel && site.value && ` ${t("offline-moved")}`}
      </p>
    </>
  );
}

function Game({ session }: { session: Session }) {
  const { state, page, mode, dialog } = session;
  const close = () => (dialog.value = "");
  const over = session.playback.replaying.value ? null : (state.result ?? state.mode?.verdict);
  const Ending = mode?.Ending ?? EndScreen;
  useEffect(() => session.coach.watch(), []);
  useEffect(() => session.favours.watch(), []);
  useEffect(() => session.drawing.watch(), []);
  useEffect(() => {
    if (!page.lesson.isAt(session)) page.lesson.offered.value = false;
  }, []);
  useEffect(() => {
    session.review.value = null;
    if (over) dialog.value = "end";
  }, [over]);
  useOfferOfSeats(session);
  usePauseBehindDialogs(session);
  return (
    <>
      {mode && <mode.Strip session={session} />}
      <page.Table session={session} />
      <FavourDialog session={session} />
      {dialog.value === "menu" && <MenuDialog session={session} onClose={close} />}
      {dialog.value === "rules" && (
        <RulesDialog page={page} session={session} options={state.options} topic={session.topic} onClose={close} />
      )}
      {dialog.value === "invite" && <InviteDialog session={session} onClose={close} />}
      {dialog.value === "away" && <AwayDialog session={session} onClose={close} />}
      {dialog.value === "join" && <JoinDialog session={session} onClose={close} />}
      {dialog.value === "correct" && <CorrectDialog session={session} onClose={close} />}
      {dialog.value === "end" && over && <Ending session={session} onClose={close} />}
      {dialog.value === "deal" && <ShareDealDialog session={session} onClose={() => (dialog.value = "end")} />}
    </>
  );
}
