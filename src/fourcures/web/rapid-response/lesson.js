// A guided first turn: a practice table of its own, so that the real game's clock and dice are left alone.

import { html } from "../vendor/bundle.js";
import { open } from "../shell/api.js";
import { Button } from "../shell/controls.js";
import { preference } from "../shell/memory.js";
import { go } from "../shell/router.js";
import { complainOf } from "../shell/toasts.js";
import { t } from "../shell/words.js";

/** @import { Hands } from "./hands.js" */

/** With this seed the roll shows one power, and a reroll of two or more dice shows another, and a plane. */
const RECORD = {
  game: "rapid-response",
  seed: 682,
  options: { timer: "practice" },
  position: {
    players: [{ role: "analyst", room: "power" }, { role: "flight-planner" }],
    locked: { power: Array(3).fill({ seat: "p2", face: "power" }) },
    cargo: { food: 1 },
    plane: "delhi",
    cities: ["delhi", "tokyo"],
  },
};

const lesson = preference("rapid-response.lesson", { table: "", from: "" });

/** @param {string} from the table to come back to */
export async function beginLesson(from) {
  try {
    lesson.value = { table: await open("tables?bots=p2", JSON.stringify(RECORD)), from };
    go(lesson.value.table);
  } catch (error) {
    complainOf(error);
  }
}

/** Read from the game, so that no tap can put the guide out of step. @param {Hands} hands */
function stageOf({ view, player, guide }) {
  const taps = guide?.rooms;
  if (view.delivered.length) return "done";
  if (!taps || player.seat !== "p1") return "other";
  if (view.step === "roll") return view.locked.power ? "roll" : "other";
  if (view.locked.power && player.room === "power") {
    if (view.rooms.power.pays === 3) return "activate";
    return taps.power.groups[2]?.moves ? "fill" : view.rerolls_left ? "reroll" : "other";
  }
  if (!view.ready.includes(view.plane)) return "other";
  if (view.locked["cargo-bay"]) return "deliver";
  return taps["cargo-bay"].groups[0]?.moves ? (player.room === "cargo-bay" ? "load" : "walk") : "other";
}

/** The stage, or "" at any other table. @param {Hands} hands */
export const lessonStage = (hands) => (lesson.value.table === hands.session.id ? stageOf(hands) : "");

/** @param {{stage: string}} props */
export function Lesson({ stage }) {
  return html`
    <aside class="rr-lesson" aria-label=${t("how-to-play")}>
      <p role="status">${t("rapid-response-lesson", { stage })}</p>
      <${Button} kind="small ${stage === "done" ? "primary" : ""}" onClick=${() => go(lesson.value.from)}
        >${t("rapid-response-lesson-back")}<//
      >
    </aside>
  `;
}
