// A guided first turn: a practice table of its own, so that the real game's clock and dice are left alone.

import { Lesson } from "../../coach/lesson";
import type { RapidResponseController } from "./controller";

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

export const lesson = new Lesson(RECORD, "p2");

/** Read from the game, so that no tap can put the guide out of step. */
function stageOf({ view, player, guide }: RapidResponseController) {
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

/** The stage, or "" at any other table. */
export const lessonStage = (controller: RapidResponseController) =>
  lesson.isAt(controller.session) ? stageOf(controller) : "";
