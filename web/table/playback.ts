// Shows what happened one effect at a time, and only then the state that it led to.

import { batch, signal } from "@preact/signals";
import { preference } from "../app/memory";
import type { GamePage } from "../app/types";
import { told } from "../app/words";
import type { Entry, TableState, Wire } from "../net/wire";
import { playSound } from "../ui/sound";
import { toast } from "../ui/toasts";

export const SPEEDS: Record<string, number> = { slow: 1.8, normal: 1, fast: 0.5, instant: 0 };
export const speed = preference("speed", "normal");

const MOST_RETOLD = 3; // pieces of bad news that were skipped
const TOO_FAR_BEHIND = 14; // entries, as after a lost connection

export class Playback<G extends Wire = Wire> {
  /** The last state that has been played out to its end. */
  state = signal<TableState<G> | null>(null);
  /** The game as it is drawn, which runs ahead of `state` while effects play. */
  view = signal<G["view"] | null>(null);
  log = signal<Entry<G>[]>([]);
  /** The effects of the sequence that is playing, up to the one on show. Empty when all is still. */
  scene = signal<G["effect"][]>([]);

  #queue: TableState<G>[] = [];
  #skipping = false;
  #wake = () => {};

  add(page: GamePage<G>, state: TableState<G>) {
    if (this.#queue.push(state) === 1) this.#play(page);
  }

  skip() {
    this.#skipping = this.#queue.length > 0;
    this.#wake();
  }

  async #play(page: GamePage<G>) {
    while (this.#queue.length) {
      const state = this.#queue[0];
      const before = this.log.peek().slice(0, state.log_from);
      const followable = state.log.length < TOO_FAR_BEHIND && !state.log.some((entry) => entry.kind === "deal");
      if (this.view.peek() && followable) await this.#playOut(page, state, before);
      this.#queue.shift();
      batch(() => {
        this.state.value = state;
        this.view.value = state.view;
        this.log.value = [...before, ...state.log];
        if (!this.#queue.length) this.scene.value = [];
      });
    }
    this.#skipping = false;
  }

  async #playOut(page: GamePage<G>, { game, result, log: entries }: TableState<G>, before: Entry<G>[]) {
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
      const pause = milliseconds * (SPEEDS[speed.peek()] ?? 1);
      if (this.#skipping || document.hidden || SPEEDS[speed.peek()] === 0) {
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
      if (pause && more) await this.#pause(pause);
    }
  }

  #pause(milliseconds: number) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
    });
  }
}
