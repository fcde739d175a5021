import { beforeEach, expect, test, vi } from "vitest";
import type { GamePage } from "../app/types";
import type { TableState, Wire } from "../net/wire";
import { toast } from "../ui/toasts";
import { Playback, speed } from "./playback";

vi.mock("../ui/toasts");
vi.mock("../app/words", () => ({ told: (_: string, effect: { type: string }) => effect.type }));

/** A game whose view is the types of its effects so far. */
const page = {
  apply: (view, effect) => ({ turn: `${view.turn} ${effect.type}` }),
  present: (effect) => ({ milliseconds: 100, style: effect.type === "outbreak" ? "bad" : "" }),
} as GamePage<Wire>;

function state(version: number, ...moves: string[][]) {
  const log = moves.map((types) => ({ kind: "move", seat: "p1", effects: types.map((type) => ({ type })) }));
  return { version, view: { turn: `v${version}` }, log_from: version - moves.length, log } as TableState;
}

let playback: Playback;
const shown = () => [playback.state.value?.version, playback.view.value?.turn];

beforeEach(() => {
  vi.useFakeTimers();
  vi.mocked(toast).mockClear();
  speed.value = "normal";
  playback = new Playback();
  playback.add(page, state(0));
});

test("effects are shown one at a time, and then the server's own view", async () => {
  playback.add(page, state(1, ["drew", "infected", "ended"]));
  expect(shown()).toEqual([0, "v0 drew"]);
  await vi.advanceTimersByTimeAsync(100);
  expect(shown()).toEqual([0, "v0 drew infected"]);
  await vi.advanceTimersByTimeAsync(100);
  expect(shown()).toEqual([1, "v1"]);
  expect(playback.scene.value).toEqual([]);
});

test("a state that comes meanwhile waits its turn, and the log keeps both", async () => {
  playback.add(page, state(1, ["drew", "infected"]));
  playback.add(page, state(2, ["moved", "treated"]));
  await vi.advanceTimersByTimeAsync(100);
  expect(shown()).toEqual([1, "v1 moved"]);
  await vi.advanceTimersByTimeAsync(100);
  expect(shown()).toEqual([2, "v2"]);
  expect(playback.log.value).toHaveLength(2);
});

test("skipping goes to the end, and tells the bad news that was missed", async () => {
  playback.add(page, state(1, ["drew", "infected", "outbreak"]));
  playback.skip();
  await vi.advanceTimersByTimeAsync(0);
  expect(shown()).toEqual([1, "v1"]);
  expect(toast).toHaveBeenCalledExactlyOnceWith("outbreak", true);
});

test("a page that is far behind jumps to the present", () => {
  playback.add(page, state(20, ...Array(20).fill(["moved", "treated"])));
  expect(shown()).toEqual([20, "v20"]);
});

test("at the instant speed nothing waits", async () => {
  speed.value = "instant";
  playback.add(page, state(1, ["drew", "infected"]));
  await vi.advanceTimersByTimeAsync(0);
  expect(shown()).toEqual([1, "v1"]);
});
