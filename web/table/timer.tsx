// The table's sand timer. The server owns the time; the page only counts on from what it last heard.

import { useEffect, useState } from "preact/hooks";
import type { Children } from "../app/types";
import { t } from "../app/words";
import type { Wire } from "../net/wire";
import { Button } from "../ui/controls";
import { playSound } from "../ui/sound";
import type { Session } from "./session";

const TICK = 200; // milliseconds
const LAST_SECONDS = 10;

export function togglePause(session: Session) {
  if (session.timer?.by_the_clock) session.send("pause", { paused: !session.timer.paused });
}

/** Pauses the sand when a player opens the rules, and for as long as a dialog hides the board from the player on turn. */
export function usePauseBehindDialogs(session: Session) {
  const dialog = session.dialog.value;
  const running = Boolean(session.timer?.running);
  const blind = dialog !== "" && session.state.waiting.some((seat) => session.isMine(seat));
  const pause = () => void (running && session.hasASay && session.send("pause", { paused: true }));
  useEffect(() => void (blind && pause()), [blind, running]);
  useEffect(() => void (dialog === "rules" && !blind && pause()), [dialog]);
}

/** `share` of the sand is in the upper bulb. */
function Hourglass({ share, running }: { share: number; running?: boolean }) {
  // The sand's level in each bulb, which is a cone.
  const [above, below] = [16 * Math.sqrt(share), 16 * (1 - Math.sqrt(share))];
  return (
    <svg class="hourglass" viewBox="-16 -23 32 46" aria-hidden="true">
      <path class="glass" d="M-12-19C-12-7-2-5-2 0S-12 7-12 19h24C12 7 2 5 2 0S12-7 12-19z" />
      <path
        class="sand"
        d={`M0 0l${-above * 0.65} ${-above}h${above * 1.3}zM-11 18h22l${-below * 0.65} ${-below}H${below * 0.65 - 11}z`}
      />
      {running && <path class="stream" d="M0 0V18" />}
      <path class="frame" d="M-13.5-20.5h27M-13.5 20.5h27" />
    </svg>
  );
}

/** `full` is in seconds. A line along the foot of whatever holds it shows the sand too. */
export function SandTimer({ session, full }: { session: Session; full: number }) {
  const { timer } = session;
  const [, redraw] = useState(0);
  const running = Boolean(timer?.running);
  useEffect(() => {
    const ticking = running ? setInterval(() => redraw(performance.now()), TICK) : undefined;
    return () => clearInterval(ticking);
  }, [running]);
  const left = Math.max(
    0,
    (timer?.left ?? (session.view as Wire["view"] & { sand: number }).sand) -
      (running ? (performance.now() - session.heardAt) / 1000 : 0),
  );
  const seconds = Math.ceil(left);
  useEffect(() => void (running && seconds > 0 && seconds <= LAST_SECONDS && playSound("tick")), [seconds]);
  return (
    <div class={`sand-timer ${seconds <= LAST_SECONDS ? "urgent" : ""}`}>
      <Hourglass share={left / full} running={running} />
      <i class="sand-line" style={{ scale: `${left / full} 1` }} />
      <b role="timer" aria-label={t("sand-left")}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </b>
      {timer &&
        session.hasASay &&
        (timer.by_the_clock ? (
          <Button
            icon="pause"
            label={t("pause")}
            aria-pressed={Boolean(timer.paused)}
            onClick={() => togglePause(session)}
          />
        ) : (
          <Button icon="skip" label={t("skip-sand")} onClick={() => session.act("skip-sand")} />
        ))}
    </div>
  );
}

export const isUnstarted = (session: Session) => session.state.version === 0 && session.timer?.paused === "loaded";

/** For the bar, before the first move: the board stays in sight, to be studied. */
export function Ready({ session, about, children }: { session: Session; about: string; children: Children }) {
  return (
    <div class="ready">
      <div>
        <h2>{t("paused", { why: "new" })}</h2>
        <p>{about}</p>
      </div>
      {children}
      {session.hasASay && (
        <Button kind="primary large" onClick={() => togglePause(session)}>
          {t("start-timer")}
        </Button>
      )}
    </div>
  );
}

/** It hides the board once play has begun: the box allows no planning in a break. */
export function Paused({ session }: { session: Session }) {
  if (!session.timer?.paused || isUnstarted(session)) return null;
  const { waiting, seats } = session.state;
  const away = waiting.find((seat) => !seats[seat].connected || seats[seat].absent);
  const why = session.timer.paused === "dropped" && !away ? "asked" : session.timer.paused;
  return (
    <div class="paused">
      <Hourglass share={0.5} />
      <h2 aria-live="polite">{t("paused", { why })}</h2>
      {session.hasASay && why !== "request" && (
        <Button kind="primary large" onClick={() => togglePause(session)}>
          {t("resume-timer")}
        </Button>
      )}
    </div>
  );
}
