// When the table should wait for this device's events.

import { t } from "../app/words";
import type { Pace } from "../net/generated/server";
import { Segments } from "../ui/controls";
import type { Session } from "./session";

export function PaceChoice({ session }: { session: Session }) {
  const { game, you, seats, over_days } = session.state;
  const pace = !session.timer && seats[you.seats[0]]?.pace; // a game against the sand has no moments for events
  if (!pace) return null;
  const paces: Pace[] = ["always", "key", "epidemic", "never"];
  const offered = paces.filter((each) => each !== "epidemic" || over_days || each === pace);
  return (
    <div>
      <Segments
        label={t(`${game}-event-moment`, { line: "pace" })}
        value={pace}
        choices={offered.map((choice): [Pace, string] => [choice, t("pace-choice", { choice, game })])}
        onChange={(chosen: Pace) =>
          Promise.all(you.seats.map((seat) => session.send("adjust", { seat, pace: chosen })))
        }
      />
      <p class="hint">{t(`${game}-event-moment`, { line: over_days && pace === "key" ? "days" : pace })}</p>
    </div>
  );
}
