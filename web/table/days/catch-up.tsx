// A player who comes back to a game over days is shown what they missed: the moves on the map, and the talk.

import { effect, signal } from "@preact/signals";
import { noteSeen, seenOf } from "../../app/memory";
import { t, told } from "../../app/words";
import { asMember } from "../../net/api";
import type { Entry, MissedMove, TableState, Wire } from "../../net/wire";
import { Button } from "../../ui/controls";
import { Talk } from "../log";
import { type Replay, speed } from "../playback";
import type { Session } from "../session";
import { firstUnseen } from "./unseen";

interface Missed<G extends Wire> extends Replay<G> {
  /** The table's, when the player came back. Once it moves on, so have they. */
  version: number;
}

export class CatchUp<G extends Wire> {
  missed = signal<Missed<G> | null>(null);
  #session: Session<G>;
  #away = true;
  #log: Entry<G>[] = [];
  #inOrder = Promise.resolve();

  constructor(session: Session<G>) {
    this.#session = session;
  }

  /** Hands each state to the playback. The first after an absence waits for the moves that were missed. */
  add(state: TableState<G>) {
    this.#log = [...this.#log.slice(0, state.log_from), ...state.log];
    const [log, back] = [this.#log, this.#away && !document.hidden];
    if (back) this.#away = false;
    this.#inOrder = this.#inOrder.then(async () => {
      const missed = back ? await this.#find(state, log) : null;
      const { playback, page } = this.#session;
      if (missed) this.missed.value = missed;
      playback.add(page, state, missed && speed.peek() !== "instant" ? missed : undefined);
      if (state.over_days && !this.#away) noteSeen(state.id, log.length, Boolean(state.result));
    });
  }

  async #find({ id, over_days, view, you, version }: TableState<G>, log: Entry<G>[]) {
    if (!over_days || !view || !you.seats.length) return null;
    const from = firstUnseen(log, you.seats, seenOf(id).entries);
    if (!log.slice(from).some(({ kind }) => kind === "move" || kind === "chat")) return null;
    const moves = await asMember<MissedMove<G>[]>(id, `missed?entry=${from}`).catch(() => []);
    return { from, version, moves: moves.filter(({ entry }) => entry < log.length) };
  }

  /** The newest state, as if it had just arrived with no news. */
  get #unchanged() {
    const state = this.#session.latest.peek();
    return state && { ...state, log_from: this.#log.length, log: [] };
  }

  replay() {
    const [state, missed] = [this.#unchanged, this.missed.peek()];
    if (state && missed) this.#session.playback.add(this.#session.page, state, missed);
  }

  /** Returns the function that stops it. */
  watch() {
    const { online } = this.#session.connection;
    const look = () => {
      if (document.hidden) this.#away = true;
      else if (online.peek() && this.#unchanged?.over_days) {
        this.add(this.#unchanged);
        this.#away = true; // a phone that has just woken hears the news a moment later
        this.#session.connection.send("ping").then((reply) => (this.#away = Boolean(reply.message)));
      }
    };
    document.addEventListener("visibilitychange", look);
    const stop = effect(() => {
      if (!online.value) this.#away = true;
    });
    return () => {
      stop();
      document.removeEventListener("visibilitychange", look);
    };
  }
}

export const showsCatchUp = ({ catchUp, playback, state }: Session) =>
  playback.replaying.value || catchUp.missed.value?.version === state.version;

/** In place of the actions, while the moves are replayed. */
export function ReplayPrompt({ session }: { session: Session }) {
  const { playback, page, state, view } = session;
  const now = playback.scene.value.findLast((each) => session.shows(each) && page.present(each).milliseconds);
  return (
    <>
      <Button icon="skip" onClick={() => playback.skip()}>
        {t("skip")}
      </Button>
      <p class="prompt replaying">
        <strong>{t("catch-up")}</strong>
        <span>{now ? told(state.game, now) : t(`${state.game}-turn-began`, { seat: view.turn })}</span>
      </p>
    </>
  );
}

/** The talk: as it comes during the replay, and all of it afterwards. */
export function CatchUpCard({ session }: { session: Session }) {
  const { catchUp, playback } = session;
  const missed = catchUp.missed.value;
  const replaying = playback.replaying.value;
  const said = playback.log.value.slice(missed?.from).filter((entry) => entry.kind === "chat").length;
  if (!missed || (replaying && !said)) return null;
  return (
    <aside class="catch-up" aria-label={t("catch-up")}>
      {!replaying && (
        <header>
          <h2>{t("catch-up")}</h2>
          {missed.moves.length > 0 && (
            <Button kind="small" icon="rewind" onClick={() => catchUp.replay()}>
              {t("catch-up-replay")}
            </Button>
          )}
          <Button kind="quiet" icon="close" label={t("close")} onClick={() => (catchUp.missed.value = null)} />
        </header>
      )}
      {said > 0 && <Talk session={session} latest={replaying ? 1 : said} />}
    </aside>
  );
}
