import { expect, test } from "vitest";
import type { GamePage } from "../app/types";
import type { ListedGame } from "../net/generated/server";
import { noteChosen, proposals } from "./options";

const page = { proposed: () => ({ hands: "hidden" }) } as unknown as GamePage;
const [game, another] = [{ id: "one" }, { id: "another" }] as ListedGame[];

test("a game's proposal gives way to the player's own choice of that option", () => {
  noteChosen(game, "epidemics");
  noteChosen(another, "hands");
  expect(proposals(game, page, {}, "epidemics")).toEqual({ hands: "hidden" });
  noteChosen(game, "hands");
  expect(proposals(game, page, {}, "epidemics")).toEqual({});
});
