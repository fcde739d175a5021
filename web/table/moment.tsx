// A moment at which someone could play an event. The table waits, or counts down, as each player prefers.

import { useEffect } from "preact/hooks";
import type { Children } from "../app/types";
import { seatNames, t } from "../app/words";
import { Button } from "../ui/controls";
import { dialogIsOpen } from "../ui/dialogs";
import { useStrayTapGuard } from "../ui/stray-taps";
import { statusOf } from "./people/waiting";
import type { Session } from "./session";

const LOOKS_EVERY = 200; // milliseconds

const isCounting = (session: Session) => session.state.moment?.counting.some((seat) => session.isMine(seat)) ?? false;

/** If it comes too late, the player sees that the table has gone on, and needs no refusal. */
const hold = (session: Session) => session.connection.send("hold", { version: session.state.version });

/** Stops the server's countdown while the player is in a dialog, or is choosing where to play an event. */
export function useHold(session: Session, picking: boolean) {
  const counting = isCounting(session);
  useEffect(() => {
    if (!counting) return;
    const looking = setInterval(() => {
      if (!picking && !dialogIsOpen()) return;
      clearInterval(looking);
      hold(session);
    }, LOOKS_EVERY);
    return () => clearInterval(looking);
  }, [counting, picking, session.state.version]);
}

/** Key it by the version. `children` are our events. */
export function MomentPrompt({
  session,
  next,
  goOnLabel,
  children,
}: {
  session: Session;
  next: string;
  goOnLabel: string;
  children: Children;
}) {
  const { game, waiting, seats, rights, legal_data, moment, over_days } = session.state;
  const counting = isCounting(session) && session.connection.online.value;
  const guard = useStrayTapGuard();
  const goOn = () => session.act("pass");

  // The server counts from when it hears that this is on show.
  useEffect(() => {
    if (counting) session.connection.send("seen", { log: session.playback.log.value.length });
  }, [counting]);

  if (waiting.some((seat) => session.isMine(seat))) {
    const holdsOne = legal_data.some((move) => move.text !== moment?.go_on);
    return (
      <>
        <p class="prompt">
          <strong>{holdsOne ? t(`${game}-event-moment`, { line: "now" }) : t("stop-for-everyone")}</strong>
          <span>{next}</span>
        </p>
        <div class="offered" onClickCapture={() => counting && hold(session)}>
          {children}
        </div>
        <div class="buttons">
          {counting && (
            <Button icon="pause" onClick={() => hold(session)}>
              {t("hold")}
            </Button>
          )}
          <div class="buttons" {...guard}>
            {(counting || (over_days && !moment?.key)) && (
              <Button onClick={() => session.act("pass", { until_epidemic: true })}>
                {t("not-until-epidemic", { game })}
              </Button>
            )}
            <Button data-action="go-on" kind={`primary ${counting ? "counting" : ""}`} icon="next" onClick={goOn}>
              {holdsOne ? goOnLabel : t("go-on")}
            </Button>
          </div>
        </div>
      </>
    );
  }
  const dropped = waiting.filter((seat) =>
    over_days ? seats[seat].absent : !["online", "nudged"].includes(statusOf(seats[seat])),
  );
  if (waiting.every((seat) => seats[seat].bot))
    return (
      <p class="prompt">
        <span>{next}</span>
      </p>
    );
  const canLeaveBehind = (rights.in_charge && !over_days?.patient) || (dropped.length > 0 && session.hasASay);
  return (
    <>
      <p class="prompt">
        <strong>{t(`${game}-event-moment`, { line: "waiting", names: seatNames(waiting) })}</strong>
        <span>{dropped.length ? t("has-dropped", { names: seatNames(dropped) }) : next}</span>
      </p>
      <div class="offered">{children}</div>
      {canLeaveBehind && (
        <div class={`buttons ${dropped.length ? "" : "after-a-while"}`}>
          <Button onClick={() => session.act("pass", { for_others: true })}>{t("go-on-without")}</Button>
        </div>
      )}
    </>
  );
}
