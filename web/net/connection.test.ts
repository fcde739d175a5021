import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";

let sockets: FakeSocket[];
let serverIsUp: boolean;
let connection: Connection;
const receive = vi.fn();

class FakeSocket {
  sent: Record<string, unknown>[] = [];
  closed = false;
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.closed = true;
  }
  deliver(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  accept() {
    this.onopen?.();
    this.deliver({ type: "state" });
  }
}

beforeEach(() => {
  [sockets, serverIsUp] = [[], true];
  receive.mockClear();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", async () => ({ ok: serverIsUp, status: serverIsUp ? 200 : 502, json: async () => ({}) }));
  connection = new Connection("abc", () => ({ log_from: receive.mock.calls.length }), receive);
  sockets[0].accept();
});

afterEach(() => connection.close());

test("each reply reaches its own command, in whatever order they come", async () => {
  const [first, second] = [connection.send("say", { text: "hi" }), connection.send("start")];
  const [, say, start] = sockets[0].sent;
  sockets[0].deliver({ type: "reply", id: start.id, status: 403 });
  sockets[0].deliver({ type: "reply", id: say.id, status: 200 });
  expect([(await first).status, (await second).status]).toEqual([200, 403]);
});

test("a command that a lost socket leaves unanswered is refused", async () => {
  const reply = connection.send("start");
  sockets[0].onclose?.();
  expect((await reply).message?.key).toBe("not-connected");
  expect(connection.online.value).toBe(false);
});

test("no socket is tried until HTTP answers, and then it says where the log stopped", async () => {
  serverIsUp = false;
  sockets[0].onclose?.();
  await vi.advanceTimersByTimeAsync(120_000);
  expect(sockets).toHaveLength(1);
  serverIsUp = true;
  await vi.advanceTimersByTimeAsync(3000);
  sockets[1].accept();
  expect(sockets[1].sent).toEqual([{ log_from: 1 }]);
  expect(connection.online.value).toBe(true);
});

test("a socket that falls silent is replaced", async () => {
  await vi.advanceTimersByTimeAsync(20_000);
  expect(sockets[0].sent.at(-1)?.type).toBe("ping");
  expect(sockets.map((socket) => socket.closed)).toEqual([true, false]);
});

test("a quick beat promises the next, until it is called off", async () => {
  connection.beatQuickly(true);
  await vi.advanceTimersByTimeAsync(2500);
  connection.beatQuickly(false);
  await vi.advanceTimersByTimeAsync(2500);
  expect(sockets[0].sent.slice(1).map((ping) => ping.again_within)).toEqual([3, 3, 3, undefined]);
});

test("a table that no longer exists is not asked for again", async () => {
  sockets[0].deliver({ type: "closed", status: 404 });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets).toHaveLength(1);
  expect(connection.turnedAway.value?.status).toBe(404);
});

test("a probe that answers after the page has left opens no socket", async () => {
  sockets[0].onclose?.();
  vi.advanceTimersByTime(200);
  connection.close();
  await vi.advanceTimersByTimeAsync(5000);
  expect(sockets).toHaveLength(1);
});
