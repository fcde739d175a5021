// Which seats of a game on this device go to bots.

import { html } from "../vendor/bundle.js";
import { Button } from "./controls.js";
import { preference } from "./memory.js";
import { t } from "./words.js";

const botSeats = preference("bots", ["p2", "p3", "p4"]);

/** @param {string[]} seats */
export const botsAmong = (seats) => seats.filter((seat) => botSeats.value.includes(seat));

/** Who takes each seat of a game on this device. @param {{seats: string[]}} props */
export function Company({ seats }) {
  return html`
    <fieldset class="field">
      <legend>${t("who-plays")}</legend>
      <div class="company" data-repeats>
        ${seats.map((seat) => {
          const bot = botSeats.value.includes(seat);
          const change = () =>
            (botSeats.value = bot ? botSeats.value.filter((each) => each !== seat) : [...botSeats.value, seat]);
          const words = t("seat-holder", { bot: String(bot) });
          return html`<${Button}
            icon=${bot ? "bot" : "person"}
            label=${`${t("seat-number", { number: seat.slice(1) })}: ${words}`}
            onClick=${change}
            >${words}<//
          >`;
        })}
      </div>
      <span class="hint">${t("who-plays-hint")}</span>
    </fieldset>
  `;
}
