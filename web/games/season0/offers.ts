// Where the table offers each action: on a button of its own, on the map, or under More.

import { suitOf } from "./board/geography";
import type { Season0Controller } from "./controller";

const ONLY_INSIDE = ["infiltrate", "unlock", "exit"];
const BY_POINTING = ["drive", "fly", "charter", "site-visit", "hop", "visa", "drive-team", "continue"];
const NOT_ACQUIRED = ["trial", "pursuit"];

function wanted(controller: Season0Controller) {
  const { objectives, turn, actions_left } = controller.view;
  if (controller.player(turn).room) return ["infiltrate", "unlock", "acquire", "exit", "spend-token"];
  const open = objectives.filter(({ status }) => status === "open");
  const forObjectives = {
    identify: open.some((each) => each.kind === "unknown-city" && !each.identified),
    acquire: open.some(({ kind }) => !NOT_ACQUIRED.includes(kind)),
    disrupt: open.some(({ kind }) => kind === "trial"),
    enter: controller.moves("enter").length > 0,
  };
  const onTokens = !actions_left && controller.moves("spend-token").length > 0;
  return [
    ...(onTokens ? ["spend-token"] : ["neutralise", "transfer", "build", "assemble"]),
    ...Object.entries(forObjectives).flatMap(([action, useful]) => (useful ? [action] : [])),
  ];
}

/** Each button, with its verbs. An objective's action has one while that objective is open. */
export const buttons = (controller: Season0Controller) =>
  wanted(controller)
    .map((action): [string, string[]] => [action, action === "transfer" ? ["give", "take"] : [action]])
    .filter(([, [verb]]) => controller.guide.actions.includes(verb));

export function otherActions(controller: Season0Controller) {
  const elsewhere = [
    ...BY_POINTING,
    ...ONLY_INSIDE,
    ...buttons(controller).flatMap(([, verbs]) => verbs),
    "give",
    "take",
  ];
  return controller.guide.actions.filter((verb) => !elsewhere.includes(verb));
}

/** The events that this device's seats hold. */
export const ourEvents = ({ view, session }: Season0Controller) =>
  view.players
    .filter(({ seat }) => session.isMine(seat))
    .flatMap(({ hand }) => hand.filter((card) => suitOf(card) === "event"));
