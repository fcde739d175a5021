// Narrowing the legal moves of one verb down to one, by asking for its arguments in turn.

import { hasWords, t } from "../../../app/words";
import type { Guide, MoveData, View } from "../../../net/generated/classic";
import { holderAt } from "../hands";
import { ANY_CARD, ARGUMENTS, type Argument, type Arguments, argumentsOf } from "./arguments";

export interface Question {
  verb: string;
  argument: Argument;
  /** The moves that each answer leaves. */
  answers: Map<string, MoveData[]>;
  /** The arguments that are settled already. */
  known: Arguments;
}

export const ON_THE_MAP: Argument[] = ["city", "station", "marker"];

/** These are asked even if there is one answer, so that the player sees what will happen. */
const ALWAYS_SHOWN: Argument[] = ["city", "trade", "card", "infection", "role"];

/** Verbs that borrow another's questions. */
const ASKED_LIKE: Record<string, string> = {
  dispense: "remove",
  suppress: "remove",
  "remote-treatment": "remove",
  "rapid-vaccine-deployment": "remove",
  impose: "quarantine",
  "local-initiative": "quarantine",
  relay: "give",
  "sample-delivery": "give",
};

export const actionsToTreat = (guide: Guide, colour: string) => guide.modifiers?.actions_to_treat[colour] ?? 1;

/** Null once the moves are narrowed to one. `given` is what the player has chosen so far. */
export function nextQuestion(view: View, guide: Guide, moves: MoveData[], given: Arguments): Question | null {
  const [{ verb, seat }] = moves;
  const here = holderAt(view, seat).city;
  const known = { ...given };
  const goesUnsaid = (argument: Argument, answer: string) => {
    if (argument === "city" && ["treat", "remove"].includes(verb)) return answer === here;
    if (argument === "colour" && verb === "treat") return actionsToTreat(guide, answer) === 1;
    return !ALWAYS_SHOWN.includes(argument) || answer === ANY_CARD;
  };
  for (const argument of ARGUMENTS.filter((each) => !(each in given))) {
    const answers = new Map<string, MoveData[]>();
    for (const move of moves) {
      const answer = argumentsOf(move)[argument] ?? (verb === "treat" && argument === "city" ? here : "");
      answers.set(answer, [...(answers.get(answer) ?? []), move]);
    }
    const [first] = answers.keys();
    if (answers.size > 1 || (first && !goesUnsaid(argument, first))) return { verb, argument, answers, known };
    if (first) known[argument] = first;
  }
  return null;
}

export function promptOf({ verb, argument, known }: Question) {
  const own = `classic-choose-${ASKED_LIKE[verb] ?? verb}-${argument}`;
  return t(hasWords(own) ? own : `classic-choose-${argument}`, known);
}
