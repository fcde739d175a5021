// The socket to one table. It reconnects by itself, and says hello again so that the server catches it up.

import { signal } from "@preact/signals";
import { ROOT } from "./addresses";
import { get } from "./api";
import type { Closed, Hello, Reply } from "./generated/server";
import type { Body, CommandType, Fields, News } from "./wire";

const FIRST_WAIT = 200; // milliseconds
const LONGEST_WAIT = 3000;
const HEARTBEAT = 10_000;
const CLOSED_ON_PURPOSE = 1000; // a WebSocket status
const QUICK_BEAT = 1000;
const MISSED_AFTER_SECONDS = 3;

const OFFLINE: Reply = { type: "reply", id: null, status: 0, message: { key: "not-connected", args: {} } };

export class Connection {
  online = signal(false);
  /** Why the server last turned us away. */
  turnedAway = signal<Closed | null>(null);

  #socket: WebSocket | undefined;
  #unanswered = new Map<number | null, (reply: Reply) => void>();
  #sent = 0;
  #failures = 0;
  #heard = true;
  #retry = 0;
  /** Counts attempts to connect, so that a probe that answers late is ignored. */
  #attempt = 0;
  #heartbeat;
  #quickBeat = 0;
  #ended = new AbortController();
  #table;
  #hello;
  #receive;

  constructor(table: string, hello: () => Hello, receive: (message: News) => void) {
    this.#table = table;
    this.#hello = hello;
    this.#receive = receive;
    this.#heartbeat = setInterval(() => this.#checkHeartbeat(), HEARTBEAT);
    const hurry = () => !this.online.peek() && !document.hidden && this.#reconnect();
    addEventListener("online", hurry, { signal: this.#ended.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.#ended.signal });
    this.#open();
  }

  /** Resolves once the server has answered, or the connection is lost. */
  send<Type extends CommandType>(type: Type, ...[body]: Body<Fields<Type>>): Promise<Reply> {
    if (!this.online.peek()) return Promise.resolve(OFFLINE);
    const id = ++this.#sent;
    this.#socket?.send(JSON.stringify({ type, id, ...body }));
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  /** While sand may be running, the server must learn within seconds that this device has lost the network. */
  beatQuickly(wanted: boolean) {
    if (wanted === Boolean(this.#quickBeat) || this.#ended.signal.aborted) return;
    clearInterval(this.#quickBeat);
    this.#quickBeat = wanted ? setInterval(() => this.#ping(), QUICK_BEAT) : 0;
    this.#ping();
  }

  #ping() {
    this.send("ping", this.#quickBeat ? { again_within: MISSED_AFTER_SECONDS } : {});
  }

  close() {
    this.#ended.abort();
    clearInterval(this.#quickBeat);
    clearInterval(this.#heartbeat);
    this.#drop();
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${ROOT}api/tables/${this.#table}/socket`);
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.#hello()));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#retryLater();
  }

  #retryLater() {
    this.#drop();
    this.#retry = setTimeout(() => this.#reconnect(), Math.min(FIRST_WAIT * 2 ** this.#failures++, LONGEST_WAIT));
  }

  /** Firefox delays each new socket by up to a minute after several have failed, so HTTP must answer first. */
  async #reconnect() {
    this.#drop();
    this.#heard = true;
    const attempt = this.#attempt;
    const answered = await get("games").then(
      () => true,
      () => false,
    );
    if (attempt !== this.#attempt) return;
    if (answered) this.#open();
    else this.#retryLater();
  }

  #drop() {
    this.#attempt++;
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close(CLOSED_ON_PURPOSE);
    }
    this.#socket = undefined;
    this.online.value = false;
    for (const resolve of this.#unanswered.values()) resolve(OFFLINE);
    this.#unanswered.clear();
  }

  #hear(message: News | Reply | Closed) {
    this.#heard = true;
    if (message.type === "closed") {
      this.turnedAway.value = message;
      if (message.status === 404) this.close();
    } else if (message.type === "reply") {
      this.#unanswered.get(message.id)?.(message);
      this.#unanswered.delete(message.id);
    } else {
      this.#failures = 0;
      this.turnedAway.value = null;
      this.online.value = true;
      this.#receive(message);
    }
  }

  /** A socket can look open long after the network has gone, and only silence shows it. */
  #checkHeartbeat() {
    if (!this.#heard) return this.#reconnect();
    this.#heard = false;
    this.#ping();
  }
}
