import { expect, test, vi } from "vitest";
import type { Wire } from "../../net/generated/classic";
import { fakeSession, move } from "../../table/fake-session";
import { ClassicController } from "./controller";

vi.mock("../../app/words");
vi.mock("../../ui/toasts");

const click = new Event("click");
const route = (card: string | null, ...moves: string[]) => ({
  moves,
  card,
  path: moves.map((each) => move(each).args[0]),
});

function table(...legal: string[]) {
  const view = { turn: "p1", players: ["p1", "p2"].map((seat) => ({ seat, city: "atlanta" })) };
  const routes = {
    p1: { miami: [route(null, "p1 drive miami")], lima: [route("lima", "p1 direct lima")] },
    p2: { miami: [route(null, "p1 drive miami p2")] },
  };
  const { session, ...rest } = fakeSession<Wire>(
    view,
    { routes },
    legal.map((words) => move(words)),
  );
  const controller = new ClassicController(session);
  controller.watch();
  return { controller, ...rest };
}

test("a free route is taken at a click, and one that spends a card is shown first", () => {
  const { controller, played } = table();
  controller.clickCity("lima", click);
  expect([played, controller.dialog.value?.kind]).toEqual([[], "city"]);
  controller.clickCity("miami", click);
  expect(played).toEqual([["p1 drive miami"]]);
});

test("the Dispatcher moves another's pawn until she does something else", () => {
  const { controller, played, moveOn } = table("p1 build");
  controller.piece = "p2";
  controller.clickCity("miami", click);
  moveOn();
  expect([played, controller.piece]).toEqual([[["p1 drive miami p2"]], "p2"]);
  controller.begin("build", click);
  expect(controller.piece).toBe("p1");
});

test("a grant with all stations built asks for the city, and then for the station to move", () => {
  const grants = ["lima paris", "lima tokyo", "cairo paris"].map((cities) => `p1 government-grant ${cities}`);
  const { controller, played } = table(...grants);
  controller.begin("government-grant", click);
  controller.clickCity("miami", click);
  controller.clickCity("lima", click);
  expect(controller.picking?.cities).toEqual(["paris", "tokyo"]);
  controller.clickCity("tokyo", click);
  expect([played, controller.picking]).toEqual([[["p1 government-grant lima tokyo"]], null]);
});

test("when the game moves on, a question closes and an explanation stays", () => {
  const { controller, moveOn } = table("p1 treat blue", "p1 treat red");
  controller.begin("treat", click);
  expect(controller.dialog.value?.kind).toBe("treat");
  moveOn();
  expect(controller.dialog.value).toBeNull();
  controller.open("outbreaks");
  moveOn();
  expect(controller.dialog.value?.kind).toBe("outbreaks");
});
