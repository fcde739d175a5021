// For unit tests: a session that holds one state, and only notes what is played.

import { signal } from "@preact/signals";
import type { MoveData } from "../net/generated/server";
import type { Wire } from "../net/wire";
import type { Session } from "./session";

/** A move is its words; or its words, and the cards that pay for it. */
export function move(words: string, ...cards: string[]): MoveData {
  const [seat, verb, ...args] = words.split(" ");
  return { text: cards.length ? `${words} with ${cards.join(" ")}` : words, seat, verb, args, cards };
}

export function fakeSession<G extends Wire>(view: object, guide: object, legal: MoveData[]) {
  const state = signal({ version: 0, view, guide, legal_data: legal, you: { seats: ["p1"] } });
  const played: string[][] = [];
  const session = {
    picking: signal(null),
    review: signal(null),
    playback: { log: signal([]) },
    get state() {
      return state.value;
    },
    get view() {
      return state.value.view;
    },
    play: async (...moves: string[]) => void played.push(moves),
  } as unknown as Session<G>;
  const moveOn = (changes: object = {}) => {
    state.value = { ...state.value, version: state.value.version + 1, view: { ...state.value.view, ...changes } };
  };
  return { session, played, moveOn };
}
