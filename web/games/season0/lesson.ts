// A guided first turn, which goes from a hand of cards to a completed objective.

import { Lesson } from "../../coach/lesson";
import type { Season0Controller } from "./controller";

const RECORD = {
  game: "season0",
  seed: 1962,
  position: {
    players: [
      { alias: "courier", city: "moscow", hand: ["cairo", "hanoi", "havana", "kiev", "peking"] },
      { alias: "recruiter", hand: ["london", "paris", "sydney"] },
    ],
    safehouses: ["washington", "moscow"],
    agents: { moscow: 3, warsaw: 2, lagos: 2, lima: 1 },
  },
};

export const lesson = new Lesson(RECORD, "p2");

/** Read from the game, so that no click can put the guide out of step. Empty at any other table. */
export function lessonStage(controller: Season0Controller) {
  const { view, session } = controller;
  if (!lesson.isAt(session)) return "";
  const acting = view.turn === "p1" && view.step === "actions";
  if (view.objectives[1].status === "completed") return acting && !view.threat_discard.length ? "end" : "done";
  const team = view.teams["soviet-1"];
  const needed = team === "novosibirsk" ? 1 : team ? 2 : 3;
  if (!acting || view.actions_left < needed || (!team && controller.whereIs("p1") !== "moscow")) return "other";
  if (team) return needed === 1 ? "acquire" : controller.piece === "soviet-1" ? "drive" : "choose";
  return view.actions_left > needed ? "neutralise" : "assemble";
}
