// A game's input controller: it turns taps and keys into moves, and holds whatever the player has half chosen.

import { computed, effect, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { MoveData } from "../net/generated/server";
import type { Wire } from "../net/wire";
import type { Session } from "./session";

export abstract class Controller<G extends Wire> {
  readonly session: Session<G>;
  #legal = computed(() => (this.waits ? [] : (this.session.state.legal_data ?? [])));

  constructor(session: Session<G>) {
    this.session = session;
  }

  get view(): G["view"] {
    return this.session.view;
  }

  /** Whether nothing can be played just now, because effects are playing out or a request is open. */
  get waits() {
    return this.session.busy || Boolean(this.session.state.request);
  }

  /** This device's legal moves. */
  get legal(): MoveData[] {
    return this.#legal.value;
  }

  /** Those of them with any of these verbs. */
  moves(...verbs: string[]) {
    return this.legal.filter((move) => verbs.includes(move.verb));
  }

  /** Drops what was half chosen. It is called whenever the game moves on. */
  protected abstract reset(): void;

  /** Starts following the game. Returns the function that stops it. */
  watch() {
    let version = this.session.state.version;
    return effect(() => {
      if (this.session.state.version === version) return;
      version = this.session.state.version;
      untracked(() => this.reset());
    });
  }
}

/** One controller, for as long as the table is on show. */
export function useController<G extends Wire, Own extends Controller<G>>(
  Kind: new (session: Session<G>) => Own,
  session: Session<G>,
) {
  const controller = useMemo(() => new Kind(session), [Kind, session]);
  useLayoutEffect(() => controller.watch(), [controller]);
  return controller;
}
