import { expect, test, vi } from "vitest";
import type { Wire } from "../../net/generated/season0";
import type { MoveData } from "../../net/generated/server";
import { fakeSession, move } from "../../table/fake-session";
import { Season0Controller } from "./controller";

vi.mock("../../app/words");

function begun(usage: string[], moves: MoveData[]) {
  const { session, ...rest } = fakeSession<Wire>({ turn: "p1" }, { usage: { [moves[0].verb]: usage } }, moves);
  const controller = new Season0Controller(session);
  controller.watch();
  controller.begin(moves);
  return { controller, ...rest };
}

test("many moves are narrowed one argument at a time, and a city is picked on the map", () => {
  const cities = ["lima", "paris", "cairo", "kiev", "rome"];
  const moves = ["p1", "p2"].flatMap((pawn) => cities.map((city) => move(`p1 extraction ${pawn} ${city}`)));
  const { controller, played } = begun(["PIECE", "CITY"], moves);
  expect(controller.question).toMatchObject({ shape: "argument", values: ["p1", "p2"] });
  controller.chooseArgument("p2");
  expect(controller.picking?.cities).toEqual(cities);
  controller.clickCity("kiev", new Event("click"));
  expect(played).toEqual([["p1 extraction p2 kiev"]]);
});

test("a move that costs cards waits for them, and is dropped when the game moves on", () => {
  const { controller, played, moveOn } = begun([], [move("p1 identify", "kiev", "paris", "rome")]);
  expect([played, controller.question?.shape]).toEqual([[], "cards"]);
  moveOn();
  expect(controller.question).toBeNull();
});

test("a route stops where a symptom forces a discard", () => {
  const { controller, played } = begun([], [move("p1 identify")]);
  controller.follow({ moves: ["p1 drive lima", "p1 drive santiago"], verbs: [], path: [], card: null, at_once: 1 });
  expect(played).toEqual([["p1 drive lima"]]);
});
