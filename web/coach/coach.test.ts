import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { asMember } from "../net/api";
import type { Session } from "../table/session";
import { Coach } from "./coach";

vi.mock("../net/api");

test("a hint that has been partly played keeps its other moves, but not its headline", async () => {
  const plan = ["p1 drive miami", "p1 treat yellow", "p1 continue"];
  vi.mocked(asMember).mockResolvedValue({ version: 0, plan, plan_data: plan, reason: { key: "go-to-miami" } });
  const version = signal(0);
  const session = {
    active: signal("p1"),
    get state() {
      return { version: version.value };
    },
  };
  const coach = new Coach(session as Session);
  const stop = coach.watch();
  coach.open.value = true;
  await vi.waitFor(() => expect(coach.hint?.reason?.key).toBe("go-to-miami"));
  coach.noteOwnMoves(plan.slice(0, 2));
  version.value = 2;
  expect(coach.hint).toMatchObject({ plan: ["p1 continue"], reason: { key: "hint-rest" } });
  stop();
});
