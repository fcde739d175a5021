// Which seats of a game on this device go to bots.

import { preference } from "../app/memory";
import { t } from "../app/words";
import type { Strength } from "../net/generated/server";
import { StrengthChoice, usualStrength } from "../table/people/strength";
import { Button } from "../ui/controls";

const botSeats = preference("bots", ["p2", "p3", "p4", "p5"]);

const strengths = preference<Record<string, Strength>>("strengths", {});

const isBot = (seat: string) => botSeats.value.includes(seat);
const strengthOf = (seat: string) => strengths.value[seat] ?? usualStrength.value;

/** As `?bots=` takes them. */
export const botsAmong = (seats: string[]) => seats.filter(isBot).map((seat) => `${seat}:${strengthOf(seat)}`);

/** Who takes each seat of a game on this device. */
export function BotSeats({ seats }: { seats: string[] }) {
  const bots = seats.filter(isBot);
  const shown = Object.fromEntries(bots.map((seat) => [seat, strengthOf(seat)]));
  return (
    <>
      <fieldset class="field">
        <legend>{t("who-plays")}</legend>
        <div class="company" data-repeats>
          {seats.map((seat) => {
            const bot = isBot(seat);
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
      {bots.map((seat) => (
        <StrengthChoice
          key={seat}
          label={bots.length > 1 ? t("strength-of-seat", { number: seat.slice(1) }) : t("strength")}
          value={shown[seat]}
          onChange={(strength) => (strengths.value = { ...strengths.value, ...shown, [seat]: strength })}
        />
      ))}
    </>
  );
}
