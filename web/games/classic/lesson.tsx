// The lesson: two turns and a little more, on stacked decks. The learner holds both seats, so no bot has to compile.

import { Lesson, LessonCard } from "../../coach/lesson";
import type { View, Wire } from "../../net/generated/classic";
import type { Session } from "../../table/session";
import { cardsLeft } from "./table/status";

const DECK = 51;
const any = (cards: number) => Array(cards).fill("?");

/** With this seed the epidemic's shuffle puts Lima on top, where it breaks out at once. */
const RECORD = {
  game: "classic",
  seed: 3,
  position: {
    players: [
      { role: "medic", hand: ["atlanta", "tokyo"] },
      { role: "scientist", hand: ["essen", "madrid", "milan", "cairo"] },
    ],
    cubes: { chicago: { blue: 3 }, cairo: { black: 3 }, paris: { blue: 1 }, osaka: { red: 2 }, lagos: { yellow: 1 } },
    player_deck: [
      ["delhi", "sydney", "epidemic", "airlift", ...any(9)],
      [...any(6), "epidemic", ...any(6)],
      [...any(4), "epidemic", ...any(8)],
      ["...", "epidemic", ...any(3)],
    ],
    infection_deck: [["london", "manila", "...", "lima"]],
    infection_discard: ["chicago", "cairo", "paris", "osaka", "lagos"],
  },
};

export const lesson = new Lesson(RECORD, "");

/** In their order, each with the city to look at. */
const STAGES: Record<string, string> = {
  drive: "chicago",
  treat: "chicago",
  meet: "atlanta",
  share: "atlanta",
  draw: "",
  cure: "atlanta",
  fly: "cairo",
  contain: "cairo",
  dread: "",
  epidemic: "lima",
  outbreak: "lima",
  clear: "lima",
  done: "",
};

function firstTurn({ players: [medic, scientist], actions_left, cubes }: View) {
  if (scientist.hand.includes("atlanta")) return "draw";
  if (actions_left === 4) return "drive";
  if (medic.city === "chicago" && actions_left === 3) return "treat";
  if (medic.city === "chicago" && actions_left === 2 && !cubes.chicago) return "meet";
  return medic.city === "atlanta" && actions_left && medic.hand.includes("atlanta") ? "share" : "other";
}

function secondTurn({ players: [, { city, hand }], actions_left, cured, cubes }: View) {
  if (!actions_left) return "dread";
  if (!cured.length) return city === "atlanta" && hand.includes("atlanta") && hand.length === 5 ? "cure" : "other";
  if (city === "cairo") return cubes.cairo ? "contain" : "dread";
  return hand.includes("cairo") ? "fly" : "other";
}

function afterTheEpidemic({ players: [medic, scientist], outbreaks, cubes }: View) {
  if (!outbreaks) return scientist.hand.includes("airlift") ? "epidemic" : "other";
  if (medic.city === "lima") return cubes.lima ? "clear" : "done";
  return scientist.hand.includes("airlift") ? "outbreak" : "done";
}

/** Read from the game, so that no click can put the guide out of step. Empty at any other table. */
export function lessonStage(session: Session<Wire>) {
  const { view, result } = session.state;
  if (!lesson.isAt(session) || result || !view) return "";
  return [firstTurn, secondTurn, afterTheEpidemic][(DECK - cardsLeft(view)) / 2]?.(view) ?? "done";
}

/** The city that the lesson speaks of, if any. */
export const lessonCity = (session: Session<Wire>) => (session.busy ? "" : (STAGES[lessonStage(session)] ?? ""));

export function Teacher({ stage }: { stage: string }) {
  const stages = Object.keys(STAGES);
  const progress = stages.includes(stage) ? `${stages.indexOf(stage) + 1}/${stages.length}` : "";
  return <LessonCard lesson={lesson} stage={stage} progress={progress} />;
}
