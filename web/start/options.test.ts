import { expect, test } from "vitest";
import type { GamePage } from "../app/types";
import type { ListedGame } from "../net/generated/server";
import { consistent, noteChosen, proposals } from "./options";

const page = { proposed: () => ({ hands: "hidden" }) } as unknown as GamePage;
const [game, another] = [{ id: "one" }, { id: "another" }] as ListedGame[];

test("a game's proposal gives way to the player's own choice of that option", () => {
  noteChosen(game, "epidemics");
  noteChosen(another, "hands");
  expect(proposals(game, page, {}, "epidemics")).toEqual({ hands: "hidden" });
  noteChosen(game, "hands");
  expect(proposals(game, page, {}, "epidemics")).toEqual({});
});

test("a role goes back to random once its box is put away, or too few play", () => {
  const kind = {
    options: [
      { name: "players", kind: "one-of", choices: [1, 2], default: 2 },
      {
        name: "roles",
        kind: "one-each",
        choices: ["medic", "pilot", "dispatcher"],
        narrowed: { players: { 1: ["medic", "pilot"] } },
        needs: { pilot: { boxes: "lab" } },
      },
      { name: "boxes", kind: "some-of", choices: ["brink", "lab"], default: [] },
    ],
  } as unknown as ListedGame;
  const chosen = { players: 2, roles: ["dispatcher", "pilot"], boxes: ["lab", "gone", "brink"] };
  expect(consistent(kind, chosen)).toEqual({ ...chosen, boxes: ["brink", "lab"] });
  expect(consistent(kind, { ...chosen, boxes: undefined })).toMatchObject({
    roles: ["dispatcher", "random"],
    boxes: [],
  });
  expect(consistent(kind, { ...chosen, players: 1 }).roles).toBe("random");
});
