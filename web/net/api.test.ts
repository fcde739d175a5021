import { expect, test, vi } from "vitest";
import { post } from "./api";

test("a second press shares the first one's request, and a later one makes its own", async () => {
  let made = 0;
  vi.stubGlobal("fetch", async () => ({ ok: true, json: async () => ++made }));
  expect(await Promise.all([post("campaigns", "{}"), post("campaigns", "{}")])).toEqual([1, 1]);
  expect(await Promise.all([post("campaigns", "{}"), post("campaigns", "[]")])).toEqual([2, 3]);
});
