// The coach: hints and odds, each off until it is asked for.

import { computed, effect, signal, untracked } from "@preact/signals";
import { kindOf } from "../app/games";
import { preference } from "../app/memory";
import { stopAll } from "../app/stop-all";
import { percent, say, t } from "../app/words";
import { asMember, get } from "../net/api";
import type { Hint, Versioned } from "../net/generated/server";
import type { Wire } from "../net/wire";
import type { Session } from "../table/session";
import { Button } from "../ui/controls";
import { complainOf } from "../ui/toasts";
import { plusOrMinus } from "./chances";

const REST_OF_PLAN = { key: "hint-rest", args: {} };

const showsOdds = preference("odds", false);

export class Coach<G extends Wire = Wire> {
  readonly session: Session<G>;
  /** Whether a hint is wanted: it stays open until the turn goes to someone else. */
  open = signal(false);
  #hint = signal<Hint | null>(null);
  #odds = signal<(G["odds"] & Versioned) | null>(null);

  constructor(session: Session<G>) {
    this.session = session;
  }

  /** Hints are for players, and not against a clock. */
  get offered() {
    const { you, result } = this.session.state;
    return you.seats.length > 0 && !result && this.session.allows("hints") && !this.session.timer?.by_the_clock;
  }

  /** Null while it is out of date. */
  get hint() {
    return this.open.value ? this.#current(this.#hint.value) : null;
  }

  /** Like hints, odds are not shown against a clock. */
  get hasOdds() {
    const { game, result } = this.session.state;
    return kindOf(game).odds && !result && this.session.allows("odds") && !this.session.timer?.by_the_clock;
  }

  get odds() {
    return showsOdds.value && this.hasOdds ? this.#current(this.#odds.value) : null;
  }

  #current<Answer extends { version: number } | null>(answer: Answer) {
    return answer?.version === this.session.state.version && !this.session.busy ? answer : null;
  }

  /** Keeps both up to date with the table. Returns the function that stops it. */
  watch() {
    const { session } = this;
    const version = computed(() => session.state.version);
    const stage = computed(
      () => `${session.state.view?.turn} ${Boolean(session.state.moment)} ${session.state.result}`,
    );
    const stops = [
      effect(() => {
        if (stage.value) this.open.value = false;
      }),
      effect(() => {
        if (version.value !== this.#hint.peek()?.version && this.open.value) untracked(() => this.#askForHint());
      }),
      effect(() => {
        if (version.value >= 0 && showsOdds.value) untracked(() => this.#askForOdds());
      }),
    ];
    return stopAll(stops);
  }

  async #askForHint() {
    try {
      const hint = await asMember<Hint>(this.session.id, `hint?seat=${this.session.active.value}`);
      if (hint.version >= (this.#hint.peek()?.version ?? 0)) this.#hint.value = hint;
    } catch (error) {
      if (!this.session.latest.peek()?.result) complainOf(error);
      this.open.value = false;
    }
  }

  async #askForOdds() {
    if (!this.hasOdds) return;
    const odds = await get<G["odds"] & Versioned>(`tables/${this.session.id}/odds`).catch(complainOf);
    if (odds && odds.version >= (this.#odds.peek()?.version ?? 0)) this.#odds.value = odds;
  }

  /** A player who follows the hint keeps the rest of it, and is not given a new plan halfway. */
  noteOwnMoves(moves: string[]) {
    const hint = this.hint;
    if (!hint || moves.some((move, n) => move !== hint.plan[n])) return;
    const plan = hint.plan.slice(moves.length);
    if (plan.length)
      this.#hint.value = {
        ...hint,
        reason: REST_OF_PLAN, // the bot's reason may be about what has just been played
        plan,
        plan_data: hint.plan_data.slice(moves.length),
        version: hint.version + moves.length,
      };
    else this.open.value = false;
  }

  /** Called if such moves were refused, or wait for consent. */
  forgetOwnMoves() {
    if (this.#hint.peek()?.version === this.session.latest.peek()?.version) return;
    this.#hint.value = null;
    this.open.value = false;
  }
}

export function CoachButtons({ session }: { session: Session }) {
  const { coach, state } = session;
  if (state.result) return null;
  return (
    <>
      {coach.offered && (
        <Button
          kind="coach"
          icon="bulb"
          data-action="hint"
          aria-pressed={coach.open.value}
          onClick={() => (coach.open.value = !coach.open.value)}
        >
          {t("hint")}
        </Button>
      )}
      {coach.hasOdds && (
        <Button
          kind="coach"
          icon="percent"
          data-action="odds"
          aria-pressed={showsOdds.value}
          onClick={() => (showsOdds.value = !showsOdds.value)}
        >
          {t("odds")}
        </Button>
      )}
    </>
  );
}

/** The bot compiles when it is first used. That is told as `compiling`; at other times this shows `otherwise`, if given. */
export function Preparing({
  session,
  compiling,
  otherwise,
  done,
}: {
  session: Session;
  compiling?: string;
  otherwise?: string;
  /** The share of that other work that is done, if known. */
  done?: number;
}) {
  const share = compiling ? session.latest.value?.preparing : null;
  const words = share ? compiling : otherwise;
  if (!words) return null;
  return (
    <label class="preparing">
      <span>{words}</span>
      <progress {...(share || done ? { value: share || done } : {})} />
    </label>
  );
}

export function HintCard({ session }: { session: Session }) {
  const { coach, page, state } = session;
  if (!coach.open.value || session.busy) return null;
  const hint = coach.hint;
  const close = <Button kind="quiet" icon="close" label={t("close")} onClick={() => (coach.open.value = false)} />;
  if (!hint) {
    return (
      <aside class="hint-card" aria-label={t("hint")}>
        <Preparing session={session} otherwise={t("coach-thinking")} />
        {close}
      </aside>
    );
  }
  // The last of several moves ends the turn, which cannot be undone, so that takes a press of its own.
  const { seat } = hint.plan_data[0];
  const others = hint.plan_data.findIndex((move) => move.seat !== seat);
  const moves = hint.plan.slice(0, others < 0 ? Math.max(1, hint.plan.length - 1) : others);
  const passing = state.moment?.go_on === moves[0];
  const playable = passing
    ? !state.moment?.draws && state.waiting.some((each) => session.isMine(each))
    : session.isMine(seat);
  return (
    <aside class="hint-card" aria-label={t("hint")}>
      <p role="status">
        <strong>{hint.reason && say(hint.reason)}</strong>
      </p>
      {close}
      <page.Plan moves={hint.plan_data} />
      <footer>
        {hint.win_chance !== null && (
          <span>
            {t("win-chance")} <b>{percent(hint.win_chance)}</b> {plusOrMinus(hint.margin)}
          </span>
        )}
        {playable && !state.request && (
          <Button kind="small primary" onClick={() => (passing ? session.act("pass") : session.play(...moves))}>
            {t("play-hint")}
          </Button>
        )}
      </footer>
    </aside>
  );
}
