// Shows what happened one effect at a time, and only then the state that it led to.

import { batch, signal } from "../vendor/bundle.js";
import { preference } from "./memory.js";
import { playSound } from "./sound.js";
import { toast } from "./toasts.js";
import { told } from "./words.js";

/** @import { Effect, Entry, GamePage, TableState } from "./types.js" */

/** @type {Record<string, number>} */
export const SPEEDS = { normal: 1, fast: 0.45, instant: 0 };
export const speed = preference("speed", "normal");

const MOST_RETOLD = 3; // pieces of bad news that were skipped
const TOO_FAR_BEHIND = 14; // entries, as after a lost connection

/** @template View */
export class Playback {
  /** The last state that has been played out to its end. */
  state = signal(/** @type {TableState<View> | null} */ (null));
  /** The game as it is drawn, which runs ahead of `state` while effects play. */
  view = signal(/** @type {View} */ (null));
  log = signal(/** @type {Entry[]} */ ([]));
  /** The effects of the sequence that is playing, up to the one on show. Empty when all is still. */
  scene = signal(/** @type {Effect[]} */ ([]));

  /** @type {TableState<View>[]} */
  #queue = [];
  #skipping = false;
  #wake = () => {};

  /** @param {GamePage<View>} page @param {TableState<View>} state */
  add(page, state) {
    if (this.#queue.push(state) === 1) this.#play(page);
  }

  skip() {
    this.#skipping = this.#queue.length > 0;
    this.#wake();
  }

  /** @param {GamePage<View>} page */
  async #play(page) {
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

  /** @param {GamePage<View>} page @param {TableState<View>} state @param {Entry[]} before */
  async #playOut(page, { game, result, log: entries }, before) {
    const beats = entries.flatMap((entry, done) => {
      if (entry.kind !== "move") return [];
      return entry.effects.map((effect, n) => ({
        effect,
        done,
        soFar: { ...entry, effects: entry.effects.slice(0, n + 1) },
      }));
    });
    for (const [n, { effect, done, soFar }] of beats.entries()) {
      const { milliseconds, sound, lingers } = page.beat(effect);
      const pause = milliseconds * (SPEEDS[speed.peek()] ?? 1);
      if (this.#skipping || document.hidden || SPEEDS[speed.peek()] === 0) {
        if (n === 0 && !this.#skipping && !document.hidden) playSound(sound);
        const missed = beats.slice(n).filter((each) => page.logged(each.effect).style === "bad");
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
        this.view.value = page.apply(this.view.peek(), effect);
        this.log.value = [...before, ...entries.slice(0, done), soFar];
        this.scene.value = [...this.scene.peek(), effect];
      });
      const more = lingers || beats.slice(n + 1).some((later) => page.beat(later.effect).milliseconds);
      if (pause && more) await this.#pause(pause);
    }
  }

  /** @param {number} milliseconds */
  #pause(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
    });
  }
}
