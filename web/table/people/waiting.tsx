// Whom the table is waiting for, and what the others can do about it.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../app/words";
import type { PresenceData } from "../../net/generated/server";
import type { TableState } from "../../net/wire";
import { Button } from "../../ui/controls";
import { Question } from "../../ui/dialogs";
import type { Session } from "../session";

const TIME_TO_THINK = 30_000; // milliseconds, before a player who is online can be nudged from here

type Status = "open" | "online" | "nudged" | "offline" | "absent";

export function statusOf(player: PresenceData & { open?: boolean }): Status {
  if (player.open) return "open";
  if (player.absent) return "absent";
  if (!player.connected) return "offline";
  return player.nudged === null ? "online" : "nudged";
}

/** The other people whom the table waits for. In a lobby that is the host, who is `null` here. */
export function awaited({ view, request, waiting, seats, you, rights }: TableState): (string | null)[] {
  if (!view) return rights.in_charge || !you.seats.length ? [] : [null];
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

export function NudgeButton({ session, seat }: { session: Session; seat: string | null }) {
  const state = session.latest.value ?? session.state;
  const player = seat ? state.seats[seat] : state.host;
  if (["open", "absent"].includes(statusOf(player)) || !session.hasASay) return null;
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
  if (!rows.length || !session.connection.online.value || session.busy) return null;
  return (
    <aside class="waiting" aria-label={t("waiting-title")}>
      {rows.map(({ seat, status }) => (
        <div key={seat} class={status}>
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
