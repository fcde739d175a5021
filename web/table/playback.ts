// Shows what happened one effect at a time, and only then the state that it led to.

import { batch, signal } from "@preact/signals";
import { preference } from "../app/memory";
import type { GamePage } from "../app/types";
import { told } from "../app/words";
import type { Entry, MissedMove, TableState, Wire } from "../net/wire";
import { playSound } from "../ui/sound";
import { toast } from "../ui/toasts";

export const SPEEDS: Record<string, number> = { slow: 1.8, normal: 1, fast: 0.5, instant: 0 };
export const speed = preference("speed", "normal");

const MOST_RETOLD = 3; // pieces of bad news that were skipped
const TOO_FAR_BEHIND = 14; // entries, as after a lost connection
const TO_READ_CHAT = 1800; // milliseconds, in a replay
const BETWEEN_MOVES = 650;

/** What a returning player has missed: the log from an entry on, and its moves. */
export interface Replay<G extends Wire> {
  from: number;
  moves: MissedMove<G>[];
}

export class Playback<G extends Wire = Wire> {
  /** The last state that has been played out to its end. */
  state = signal<TableState<G> | null>(null);
  /** The game as it is drawn, which runs ahead of `state` while effects play. */
  view = signal<G["view"] | null>(null);
  log = signal<Entry<G>[]>([]);
  /** The effects of the sequence that is playing, up to the one on show. Empty when all is still. */
  scene = signal<G["effect"][]>([]);
  replaying = signal(false);

  #queue: { state: TableState<G>; replay?: Replay<G> }[] = [];
  #skipping = false;
  #wake = () => {};

  /** With `replay`, that is shown in place of the state's own news. */
  add(page: GamePage<G>, state: TableState<G>, replay?: Replay<G>) {
    if (this.#queue.push({ state, replay }) === 1) this.#play(page);
  }

  skip() {
    this.#skipping = this.#queue.length > 0;
    this.#wake();
  }

  async #play(page: GamePage<G>) {
    while (this.#queue.length) {
      const { state, replay } = this.#queue[0];
      const before = this.log.peek().slice(0, state.log_from);
      const followable = state.log.length < TOO_FAR_BEHIND && !state.log.some((entry) => entry.kind === "deal");
      if (replay?.moves.length) await this.#replay(page, state, [...before, ...state.log], replay);
      else if (this.view.peek() && followable) for (const pause of this.#playOut(page, state, before)) await pause;
      this.#queue.shift();
      batch(() => {
        this.state.value = state;
        this.view.value = state.view;
        this.log.value = [...before, ...state.log];
        this.replaying.value = false;
        if (!this.#queue.length) this.scene.value = [];
      });
    }
    this.#skipping = false;
  }

  /** It takes its time even with animations off, since the player has then asked for it. */
  get #slowness() {
    return (SPEEDS[speed.peek()] ?? 1) || Number(this.replaying.peek());
  }

  async #replay(page: GamePage<G>, state: TableState<G>, log: Entry<G>[], { from, moves }: Replay<G>) {
    const views = new Map(moves.map(({ entry, before }) => [entry, before]));
    batch(() => {
      this.replaying.value = true;
      this.state.value = state;
      this.view.value = moves[0].before;
      this.log.value = log.slice(0, from);
    });
    await this.#pause(BETWEEN_MOVES);
    for (let place = from; place < log.length && !this.#skipping && !document.hidden; place++) {
      const [entry, view] = [log[place], views.get(place)];
      if (view) {
        batch(() => {
          this.view.value = view;
          this.scene.value = [];
        });
        for (const pause of this.#playOut(page, { ...state, log: [entry] }, log.slice(0, place))) await pause;
      } else if (entry.kind === "chat") this.log.value = log.slice(0, place + 1);
      else continue;
      if (!this.#skipping) await this.#pause(view ? BETWEEN_MOVES * this.#slowness : TO_READ_CHAT);
    }
  }

  /** Yields each pause. Where there is none, nothing is awaited, so the page is drawn only once. */
  *#playOut(page: GamePage<G>, { game, result, log: entries }: TableState<G>, before: Entry<G>[]) {
    const beats = entries.flatMap((entry, done) => {
      if (entry.kind !== "move") return [];
      return entry.effects.map((effect, n) => ({
        effect,
        done,
        soFar: { ...entry, effects: entry.effects.slice(0, n + 1) },
      }));
    });
    for (const [n, { effect, done, soFar }] of beats.entries()) {
      const { milliseconds, sound, lingers } = page.present(effect);
      const pause = milliseconds * this.#slowness;
      if (this.#skipping || document.hidden || !this.#slowness) {
        if (n === 0 && !this.#skipping && !document.hidden) playSound(sound);
        const missed = beats.slice(n).filter((each) => page.present(each.effect).style === "bad");
        if (missed.length && !result)
          toast(
            missed
              .slice(-MOST_RETOLD)
              .map((each) => told(game, each.effect))
              .join(" "),
            true,
          );
        return;
      }
      playSound(sound);
      batch(() => {
        this.view.value = page.apply(this.view.peek() as G["view"], effect);
        this.log.value = [...before, ...entries.slice(0, done), soFar];
        this.scene.value = [...this.scene.peek(), effect];
      });
      const more = lingers || beats.slice(n + 1).some((later) => page.present(later.effect).milliseconds);
      if (pause && more) yield this.#pause(pause);
    }
  }

  #pause(milliseconds: number) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
    });
  }
}
