// A cardboard game's infection deck, as this browser has been told of it. The server works the odds out, and keeps nothing.

import { type Signal, signal } from "@preact/signals";
import { preference } from "../app/memory";
import { post } from "../net/api";
import type { TrackerEntry, Tracking } from "../net/generated/server";
import type { Options } from "../net/wire";
import { complainOf } from "../ui/toasts";

interface Told {
  options: Options;
  player_cards: number | null;
  entries: TrackerEntry[];
}

export class Tracker {
  readonly game: string;
  readonly told: Signal<Told>;
  tracking = signal<Tracking | null>(null);
  #queue = Promise.resolve();

  constructor(game: string, options: Options) {
    this.game = game;
    this.told = preference<Told>(`tracker.${game}`, { options, player_cards: null, entries: [] });
  }

  /** Changes are made in the order of the taps, and one that the server refuses is not kept. */
  change(changed: (told: Told) => Partial<Told>) {
    this.#queue = this.#queue
      .then(async () => {
        const told = { ...this.told.value, ...changed(this.told.value) };
        this.tracking.value = await post<Tracking>("odds", JSON.stringify({ game: this.game, ...told }));
        this.told.value = told;
      })
      .catch(complainOf);
  }

  enter(entry: TrackerEntry) {
    this.change(({ entries }) => ({ entries: [...entries, entry] }));
  }

  undo() {
    this.change(({ entries }) => ({ entries: entries.slice(0, -1) }));
  }
}
