import { expect, test, vi } from "vitest";
import type { Wire } from "../../net/generated/rapid-response";
import { fakeSession, move } from "../../table/fake-session";
import { RapidResponseController } from "./controller";

const DICE = ["plane", "food", "power", "power"];

function table(room: string, ...legal: string[]) {
  const rooms = {
    water: { walk: { stops: ["vaccine", "water"] }, price: 1, spend: ["food", "power", "power", "plane"], groups: [] },
    recycling: { groups: [{ moves: ["p1 assign plane"] }] },
  };
  const view = { turn: "p1", players: [{ seat: "p1", room, dice: DICE }] };
  const guide = { rooms, keep: ["plane"], refusals: {} };
  const { session, played, moveOn } = fakeSession<Wire>(
    view,
    guide,
    legal.map((words) => move(words)),
  );
  const controller = new RapidResponseController(session);
  controller.watch();
  const plays = (...moves: string[]) => vi.waitFor(() => expect(played).toEqual([moves]), { interval: 1 });
  return { controller, plays, moveOn };
}

test("the die that was tapped last goes to HQ, though a plane is kept too", async () => {
  const { controller, plays } = table("food");
  controller.toggle(2);
  controller.leaveInHq();
  await plays("p1 leave power");
});

test("recycling takes the die that was tapped last", async () => {
  const { controller, plays } = table("recycling", "p1 assign plane", "p1 assign food");
  controller.toggle(1);
  controller.fill("recycling", 0);
  await plays("p1 assign food");
});

test("a reroll leaves the dice that are kept, until the turn passes", async () => {
  const { controller, plays, moveOn } = table("food");
  controller.toggle(2);
  controller.roll();
  await plays("p1 reroll food");
  moveOn();
  expect(controller.kept).toEqual([true, false, true, true, false, false]);
  moveOn({ turn: "p2", players: [{ seat: "p2", room: "food", dice: DICE }] });
  expect(controller.kept).toEqual([true, false, false, false, false, false]);
});

test("a walk is paid last with the dice that the player keeps", async () => {
  const { controller, plays } = table("food");
  controller.toggle(1);
  controller.goTo("water");
  await plays("p1 move vaccine power", "p1 move water power");
});
