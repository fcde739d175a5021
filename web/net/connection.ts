// The socket to one table. It reconnects by itself, and says hello again so that the server catches it up.

import { ROOT } from "./addresses";
import { signal } from "@preact/signals";
import type { Message, Reply } from "../app/types";

const LONGEST_WAIT = 3000;
const HEARTBEAT = 10_000;

const OFFLINE: Reply = { status: 0, message: { key: "not-connected", args: {} } };

export class Connection {
  online = signal(false);
  /** Why the server last turned us away. */
  turnedAway = signal<{ status: number; message: Message } | null>(null);

  #socket: WebSocket | undefined;
  #unanswered: Map<number, (reply: Reply) => void> = new Map();
  #sent = 0;
  #failures = 0;
  #heard = true;
  #retry = 0;
  #heartbeat;
  #ended = new AbortController();
  #table;
  #hello;
  #receive;

  constructor(table: string, hello: () => object, receive: (message: any) => void) {
    this.#table = table;
    this.#hello = hello;
    this.#receive = receive;
    this.#heartbeat = setInterval(() => this.#checkPulse(), HEARTBEAT);
    const hurry = () => !this.online.peek() && !document.hidden && this.#open();
    addEventListener("online", hurry, { signal: this.#ended.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.#ended.signal });
    this.#open();
  }

  /** Resolves once the server has answered, or the connection is lost. */
  send(type: string, body = {}): Promise<Reply> {
    if (!this.online.peek()) return Promise.resolve(OFFLINE);
    const id = ++this.#sent;
    this.#socket?.send(JSON.stringify({ type, id, ...body }));
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  close() {
    this.#ended.abort();
    clearInterval(this.#heartbeat);
    this.#drop();
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${ROOT}api/tables/${this.#table}/socket`);
    this.#socket = socket;
    this.#heard = true;
    socket.onopen = () => socket.send(JSON.stringify(this.#hello()));
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => {
      this.#drop();
      this.#retry = setTimeout(() => this.#open(), Math.min(200 * 2 ** this.#failures++, LONGEST_WAIT));
    };
  }

  #drop() {
    clearTimeout(this.#retry);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.online.value = false;
    this.#unanswered.forEach((resolve) => resolve(OFFLINE));
    this.#unanswered.clear();
  }

  #hear(message: any) {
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
  #checkPulse() {
    if (!this.#heard) return this.#open();
    this.#heard = false;
    this.send("ping");
  }
}
