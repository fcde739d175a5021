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
  const view = { turn: "p1", players: ["p1", "p2", "p3"].map((seat) => ({ seat, city: "atlanta" })) };
  const routes = {
    p1: { miami: [route(null, "p1 drive miami")], lima: [route("lima", "p1 direct lima")] },
    p2: { miami: [route(null, "p1 drive miami p2")] },
  };
  const { session, ...rest } = fakeSession<Wire>(
    view,
    { routes, asks: [] },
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
  expect(controller.dialog.value?.kind).toBe("question");
  moveOn();
  expect(controller.dialog.value).toBeNull();
  controller.open("outbreaks");
  moveOn();
  expect(controller.dialog.value?.kind).toBe("outbreaks");
});

/** Gives each answer in turn. Returns what was asked for, and what was then played. */
function answered(legal: string[], ...answers: string[]) {
  const { controller, played } = table(...legal);
  controller.begin(move(legal[0]).verb, click);
  const asked = answers.map((answer) => {
    const question = controller.dialog.value && controller.question.value;
    if (question) controller.answer(question, answer);
    else controller.clickCity(answer, click);
    return question?.argument ?? "map";
  });
  return [asked, played.flat()];
}

test("the Colonel chooses a city, is shown the card even if he has one, and chooses a marker if all are out", () => {
  const legal = ["lima cairo paris", "lima cairo tokyo", "milan cairo paris"].map((args) => `p1 impose ${args}`);
  expect(answered(legal, "lima", "cairo", "tokyo")).toEqual([["map", "card", "map"], [legal[1]]]);
});

test("a delivery asks for its giver, card and receiver, and never for a card that its holder is to pick", () => {
  const legal = ["lima p1 p2", "lima p1 p3", "? p2 p1", "? p2 p3"].map((args) => `p1 sample-delivery ${args}`);
  expect(answered(legal, "p1", "lima", "p3")).toEqual([["giver", "card", "receiver"], [legal[1]]]);
  expect(answered(legal, "p2", "p3")).toEqual([["giver", "receiver"], [legal[3]]]);
});

test("treating asks for a city only if one elsewhere can be treated", () => {
  expect(answered(["p1 treat blue"])).toEqual([[], ["p1 treat blue"]]);
  expect(answered(["p1 treat blue miami"], "miami")).toEqual([["map"], ["p1 treat blue miami"]]);
  expect(answered(["p1 treat blue", "p1 treat blue miami"], "atlanta")).toEqual([["map"], ["p1 treat blue"]]);
});

test("a click on cubes that can be treated from afar asks, and does not drive there", () => {
  const { controller, played } = table("p1 treat yellow miami");
  controller.clickCity("miami", click, "yellow");
  expect([played, controller.dialog.value?.kind]).toEqual([[], "city"]);
});

test("a treatment that takes two actions, and a cure that spends other colours, are shown first", () => {
  const { controller, played } = table("p1 treat blue", "p1 cure purple cairo lima milan paris tokyo");
  Object.assign(controller.guide, { modifiers: { actions_to_treat: { blue: 2 }, pinning: [] } });
  controller.clickCity("atlanta", click, "blue");
  expect(controller.dialog.value?.kind).toBe("question");
  controller.begin("cure", click);
  expect([played, controller.dialog.value?.kind]).toEqual([[], "cure"]);
});
