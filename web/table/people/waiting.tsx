// Whom the table is waiting for, and what the others can do about it.

import { useEffect, useState } from "preact/hooks";
import { ago, seatNames, t } from "../../app/words";
import type { PresenceData } from "../../net/generated/server";
import type { TableState } from "../../net/wire";
import { Button } from "../../ui/controls";
import { Question } from "../../ui/dialogs";
import { toast } from "../../ui/toasts";
import { AwayButton } from "../days/away";
import type { Session } from "../session";

const TIME_TO_THINK = 30_000; // milliseconds, before a player who is online can be nudged from here
const A_WHILE_SECONDS = 60;

type Status = "open" | "online" | "nudged" | "offline" | "absent";

export function statusOf(player: PresenceData & { open?: boolean }): Status {
  if (player.open) return "open";
  if (player.absent) return "absent";
  if (!player.connected) return "offline";
  return player.nudged === null ? "online" : "nudged";
}

/** The other people whom the table waits for. In a lobby that is the host, who is `null` here. */
export function awaited({ view, request, waiting, seats, you, rights, over_days }: TableState): (string | null)[] {
  if (!view) return rights.in_charge || over_days || !you.seats.length ? [] : [null];
  return (request?.waiting ?? waiting).filter((seat) => !seats[seat].bot && !you.seats.includes(seat));
}

/** Whether some time has passed since `key` last changed. */
function useDelay(key: string, milliseconds: number) {
  const [passedFor, setPassedFor] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setPassedFor(key), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
  return passedFor === key;
}

/** Counts on from the seconds that the newest state gave. */
function SecondsLeft({ session, of }: { session: Session; of: number }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => redraw(performance.now()), 1000);
    return () => clearInterval(ticking);
  }, []);
  const seconds = Math.max(0, Math.ceil(of - (performance.now() - session.heardAt) / 1000));
  return <b role="timer">{t("seconds-left", { seconds })}</b>;
}

/** Sends their notification again, to those who get any. */
function RemindButton({ session, seats }: { session: Session; seats: string[] }) {
  const notified = seats.filter((seat) => session.state.seats[seat].notified && !session.state.seats[seat].connected);
  const remind = async () => {
    for (const seat of notified) if (await session.send("nudge", { seat })) toast(t("reminded", { seat }));
  };
  if (!notified.length || !session.hasASay) return null;
  return <Button icon="bell" label={t("remind")} onClick={remind} />;
}

/** Over days, waiting is the usual thing. This is also when a player leaves, so it offers the settings for that. */
function WaitingForDays({ session, since }: { session: Session; since: number }) {
  const seats = awaited(session.state).filter((seat) => seat !== null);
  const { request, waiting } = session.state;
  const weToo = (request?.waiting ?? waiting).some((seat) => session.isMine(seat));
  if (!seats.length || weToo || !session.connection.online.value || session.busy) return null;
  return (
    <aside class="waiting for-days" aria-label={t("waiting-title")}>
      <div data-status="online">
        <p role="status">
          <strong>{t("waiting-for-days", { names: seatNames(seats) })}</strong>{" "}
          {Date.now() / 1000 - since > A_WHILE_SECONDS && <span>{t("last-move", { ago: ago(since) })}</span>}
        </p>
        <RemindButton session={session} seats={seats} />
        <AwayButton session={session} />
      </div>
    </aside>
  );
}

export function NudgeButton({ session, seat }: { session: Session; seat: string | null }) {
  const state = session.latest.value ?? session.state;
  const player = seat ? state.seats[seat] : state.host;
  if (["open", "absent"].includes(statusOf(player)) || !session.hasASay) return null;
  if (state.over_days?.patient)
    return seat && awaited(state).includes(seat) ? <RemindButton session={session} seats={[seat]} /> : null;
  if (player.nudged !== null) return <SecondsLeft session={session} of={player.nudged} />;
  return (
    <Button icon="bell" onClick={() => session.send("nudge", { seat })}>
      {t("nudge")}
    </Button>
  );
}

/** It keeps out of the way while those awaited are online and have not taken long. */
export function Waiting({ session }: { session: Session }) {
  const { state } = session;
  const { seats, you, rights } = state;
  const slow = useDelay(`${state.version} ${state.request?.number} ${Boolean(state.view)}`, TIME_TO_THINK);
  const ready = Boolean(state.view) || Object.values(seats).every((seat) => !seat.open);
  const rows = awaited(state)
    .map((seat) => ({ seat, status: statusOf(seat ? seats[seat] : state.host) }))
    .filter(({ status }) => status !== "online" || (slow && ready && session.hasASay));
  if (state.over_days?.patient && rows.every(({ status }) => status !== "open"))
    return <WaitingForDays session={session} since={state.over_days.since} />;
  if (!rows.length || !session.connection.online.value || session.busy) return null;
  return (
    <aside class="waiting" aria-label={t("waiting-title")}>
      {rows.map(({ seat, status }) => (
        <div key={seat} data-status={status}>
          <p role="status">
            <strong>{seat ? t("waiting-for", { seat }) : t("waiting-for-host")}</strong>{" "}
            <span>{t("waiting-because", { status })}</span>
          </p>
          <NudgeButton session={session} seat={seat} />
          {seat && (rights.hand_on.includes(seat) || (status === "open" && you.invited)) && (
            <Button icon="people" onClick={() => (session.dialog.value = "join")}>
              {t(status === "open" ? "seats" : "hand-seat-on")}
            </Button>
          )}
        </div>
      ))}
    </aside>
  );
}

export const isNudged = ({ you, seats, host }: TableState) =>
  [...you.seats.map((seat) => seats[seat]), ...(you.host ? [host] : [])].some((each) => each.nudged !== null);

export function NudgeQuestion({ session }: { session: Session }) {
  return (
    <Question title={t("still-there")}>
      <p>{t("still-there-why")}</p>
      <div class="buttons">
        <Button kind="primary" icon="check" onClick={() => session.send("here")}>
          {t("i-am-here")}
        </Button>
      </div>
    </Question>
  );
}
