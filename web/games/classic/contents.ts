// What lies in each box, and which of it a game is played with. A test holds `contents.json` to the engine.

import type { Options } from "../../net/wire";
import { listOf } from "../../start/options";
import contents from "./contents.json";

export const ROLES = Object.values(contents.roles).flat();
export const EVENTS = Object.values(contents.events).flat();
export const { strains: STRAINS, emergencies: EMERGENCIES, mutations: MUTATIONS } = contents;

/** The parts of a game with these options. Its events are the pool from which the game's own are picked. */
export function partsOf(options: Options) {
  const [boxes, challenges] = [listOf(options.boxes), listOf(options.challenges)];
  const solo = Number(options.players) === 1;
  const leftOut = [
    ...(challenges.includes("quarantines") ? [] : contents.only_with_quarantines),
    ...(solo ? contents.not_solo : []),
    ...(String(options.edition) === "2008" ? contents.not_in_2008 : []),
  ];
  const pool = (byBox: Record<string, string[]>) =>
    ["base", ...boxes].flatMap((box) => byBox[box]).filter((each) => !leftOut.includes(each));
  const purple = challenges.includes("mutation") || challenges.includes("worldwide-panic");
  return {
    boxes,
    challenges,
    solo,
    purple,
    roles: pool(contents.roles),
    events: pool(contents.events),
    strains: challenges.includes("virulent-strain") ? STRAINS : [],
    emergencies: challenges.includes("emergency-events") ? EMERGENCIES : [],
    mutations: purple ? MUTATIONS : [],
  };
}
