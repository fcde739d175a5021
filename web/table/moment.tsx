// A moment at which someone could play an event. The table waits, or counts down, as each holder prefers.

import { useEffect, useState } from "preact/hooks";
import type { Children } from "../app/types";
import { seatNames, t } from "../app/words";
import { Button, dialogIsOpen } from "../ui/controls";
import type { Session } from "./session";

const COUNTDOWN = 3000;

/**
 * The holder's own page counts down, so the time starts when they have seen what led here, and a holder who has
 * dropped is waited for. Key it by the version.
 * `children` are our events.
 */
export function MomentPrompt({
  session,
  next,
  goOnLabel,
  held: heldBefore,
  children,
}: {
  session: Session;
  next: string;
  goOnLabel: string;
  held: boolean;
  children: Children;
}) {
  const { game, moment, waiting, seats, you } = session.state;
  const ours = waiting.filter((seat) => session.isMine(seat));
  const [held, setHeld] = useState(heldBefore || dialogIsOpen());
  const patient = moment?.key || ours.some((seat) => seats[seat].pace === "always");
  const counting = ours.length > 0 && !patient && !held && session.connection.online.value;
  const goOn = () => session.act("pass");

  useEffect(() => {
    if (!counting) return;
    const timer = setTimeout(() => (dialogIsOpen() ? setHeld(true) : goOn()), COUNTDOWN);
    return () => clearTimeout(timer);
  }, [counting]);

  if (ours.length) {
    return (
      <>
        <p class="prompt">
          <strong>{t(`${game}-event-moment`, { line: "now" })}</strong>
          <span>{next}</span>
        </p>
        <div class="offered" onClickCapture={() => setHeld(true)}>
          {children}
        </div>
        <div class="buttons">
          {counting && (
            <Button icon="pause" onClick={() => setHeld(true)}>
              {t("hold")}
            </Button>
          )}
          <Button kind={`primary ${counting ? "counting" : ""}`} icon="next" onClick={goOn}>
            {goOnLabel}
          </Button>
        </div>
      </>
    );
  }
  const dropped = waiting.filter((seat) => !seats[seat].connected);
  if (waiting.every((seat) => seats[seat].bot) && session.latest.value?.preparing === null)
    return (
      <p class="prompt">
        <span>{next}</span>
      </p>
    );
  const canLeaveBehind = you.host || (dropped.length > 0 && you.seats.length > 0);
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
