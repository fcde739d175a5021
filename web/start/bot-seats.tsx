// Which seats of a game on this device go to bots.

import { preference } from "../app/memory";
import { t } from "../app/words";
import { Button } from "../ui/controls";

const botSeats = preference("bots", ["p2", "p3", "p4"]);

export const botsAmong = (seats: string[]) => seats.filter((seat) => botSeats.value.includes(seat));

/** Who takes each seat of a game on this device. */
export function BotSeats({ seats }: { seats: string[] }) {
  return (
    <fieldset class="field">
      <legend>{t("who-plays")}</legend>
      <div class="company" data-repeats>
        {seats.map((seat) => {
          const bot = botSeats.value.includes(seat);
          const change = () =>
            (botSeats.value = bot ? botSeats.value.filter((each) => each !== seat) : [...botSeats.value, seat]);
          const words = t("seat-holder", { bot: String(bot) });
          return (
            <Button
              icon={bot ? "bot" : "person"}
              label={`${t("seat-number", { number: seat.slice(1) })}: ${words}`}
              onClick={change}
            >
              {words}
            </Button>
          );
        })}
      </div>
      <span class="hint">{t("who-plays-hint")}</span>
    </fieldset>
  );
}
