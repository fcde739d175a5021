// A finished game, step by step, with the bot's verdict on each turn.

import { signal } from "@preact/signals";
import { go } from "../app/router";
import { percent, points, say, t, told } from "../app/words";
import { asMember, get, open, recordOf } from "../net/api";
import type { Better, ReviewProgress, Verdicts } from "../net/generated/server";
import type { ReplayStep, Wire } from "../net/wire";
import type { Session } from "../table/session";
import { Button } from "../ui/controls";
import { complainOf } from "../ui/toasts";
import { stretchesOf } from "./chances";
import { Preparing } from "./coach";
import { ChanceGraph } from "./graph";
import { SandSpent } from "./sand";

const PROGRESS_EVERY = 700;

export class Review<G extends Wire = Wire> {
  readonly session: Session<G>;
  readonly steps: ReplayStep<G>[];
  /** How many of the game's moves have been played on the board. */
  at = signal(0);
  verdicts = signal<Verdicts | null>(null);
  /** The share of the turns that have been judged. */
  progress = signal(0);

  constructor(session: Session<G>, steps: ReplayStep<G>[]) {
    this.session = session;
    this.steps = steps;
  }

  /** Stepping works at once; the verdicts follow. */
  static async open(session: Session) {
    try {
      const review = new Review(session, await get<ReplayStep[]>(`tables/${session.id}/steps`));
      session.dialog.value = "";
      session.review.value = review;
      await review.#judge();
    } catch (error) {
      complainOf(error);
    }
  }

  async #judge() {
    const { id } = this.session;
    const look = async () => {
      const found = await asMember<ReviewProgress>(id, "review/progress").catch(() => null);
      this.progress.value = Math.max(this.progress.value, found?.share ?? 0);
    };
    const looking = setInterval(look, PROGRESS_EVERY);
    this.verdicts.value = await asMember<Verdicts>(id, "review").finally(() => clearInterval(looking));
  }

  get step() {
    return this.steps[this.at.value];
  }

  get last() {
    return this.steps.length - 1;
  }

  /** What the bot would have done from the moment on show, if that was better. */
  get better() {
    return stretchesOf(this.verdicts.value).find(({ start }) => start === this.at.value)?.better ?? null;
  }

  show(at: number) {
    this.at.value = Math.max(0, Math.min(at, this.last));
  }

  /** The moments at which turns began, and the end. */
  get landmarks() {
    const turnOf = (at: number) => this.steps[at]?.view.turn;
    return [...this.steps.keys()].filter((at) => turnOf(at) !== turnOf(at - 1) || at === this.last);
  }

  /** A new table from the moment on show, with the same cards to come and the same bots. */
  async playOn() {
    const { id, state } = this.session;
    const bots = Object.entries(state.seats).flatMap(([seat, { bot, strength }]) => (bot ? `${seat}:${strength}` : []));
    try {
      const record = await recordOf(id);
      const body = JSON.stringify({ ...record, moves: record.moves.slice(0, this.at.value) });
      go(await open(`tables?consent=1&bots=${bots}`, body));
    } catch (error) {
      complainOf(error);
    }
  }
}

export function ReviewButton({ session }: { session: Session }) {
  if (!session.state.you.invited || !session.allows("review")) return null;
  return (
    <Button icon="graph" onClick={() => Review.open(session)}>
      {t("review")}
    </Button>
  );
}

/** It takes the place of the action bar. */
export function ReviewBar({ review }: { review: Review }) {
  const { session, landmarks } = review;
  const at = review.at.value;
  const verdicts = review.verdicts.value;
  const turn = Math.min(landmarks.filter((each) => each <= at).length, landmarks.length - 1);
  const happened =
    review.step.effects
      .filter((effect) => !session.headsTurn(effect))
      .map((effect) => told(session.state.game, effect))
      .join(" ") || (at ? "" : t("review-start"));
  const stepper = (icon: string, way: string, to: number | undefined) => (
    <Button icon={icon} label={t("review-step", { way })} onClick={() => review.show(to ?? at)} />
  );
  return (
    <section class="review-bar" aria-label={t("review")}>
      <div class="steppers" data-repeats>
        {stepper(
          "rewind",
          "turn-back",
          landmarks.findLast((each) => each < at),
        )}
        {stepper("left", "back", at - 1)} {stepper("right", "on", at + 1)}
        {stepper(
          "skip",
          "turn-on",
          landmarks.find((each) => each > at),
        )}
      </div>
      <p class="prompt" role="status">
        <strong>{t("review-turn", { turn, seat: review.step.view.turn })}</strong>
        <span>{happened}</span>
      </p>
      <div class="buttons">
        <Button why={at === review.last ? t("review-is-over") : ""} onClick={() => review.playOn()}>
          {t("play-on")}
        </Button>
        <Button kind="quiet" icon="close" label={t("review-close")} onClick={() => (session.review.value = null)} />
      </div>
      <ChanceGraph verdicts={verdicts} at={at} last={review.last} onSeek={(to: number) => review.show(to)}>
        <Preparing
          session={session}
          compiling={t("bot-preparing")}
          otherwise={t("review-judging")}
          done={review.progress.value}
        />
      </ChanceGraph>
    </section>
  );
}

function Comparison({ session: { page }, better }: { session: Session; better: Better }) {
  return (
    <>
      <div class="played">
        <h3>
          {t("review-played")} {percent(better.chances.played)}
        </h3>
        <page.Plan moves={better.played_data} />
      </div>
      <div>
        <h3>
          {t("review-bot")} {percent(better.chances.plan)}
        </h3>
        <page.Plan moves={better.plan_data} />
      </div>
      <p class="hint">{better.reason && say(better.reason)}</p>
    </>
  );
}

/** The costliest turns, each beside what the bot would have done. */
export function CostliestTurns({ review }: { review: Review }) {
  const [verdicts, { state }] = [review.verdicts.value, review.session];
  const estimated = stretchesOf(verdicts).some(({ margin }) => margin !== null);
  return (
    <section class="costliest" tabindex={0} aria-label={t("costliest")}>
      {verdicts && <SandSpent game={state.game} sand={verdicts.sand} nameOf={(seat) => review.session.nameOf(seat)} />}
      <h2>{t("costliest")}</h2>
      {!verdicts && <p class="hint">{t("review-judging")}</p>}
      {verdicts?.costliest.length === 0 && <p>{t("review-flawless")}</p>}
      {verdicts?.costliest.map((number, rank) => {
        const { seat, decisions, better, stretches } = verdicts.turns[number];
        const faults = stretches.flatMap((stretch) => stretch.better ?? []);
        const shown = faults.some(({ at }) => at === review.at.value);
        return (
          <article class={shown ? "shown" : ""}>
            <button type="button" aria-pressed={shown} onClick={() => review.show(better?.at ?? 0)}>
              <b class="rank">{rank + 1}</b>
              <strong>{t("review-turn", { turn: number + 1, seat })}</strong>
              <b class="cost">{points(decisions)}</b>
            </button>
            {faults.map((fault, n) => (
              <>
                {faults.length > 1 && (
                  <button type="button" class="decision" onClick={() => review.show(fault.at)}>
                    <span>{t("review-decision", { number: n + 1, count: faults.length })}</span>
                    <b class="cost">{points(fault.chances.played - fault.chances.plan)}</b>
                  </button>
                )}
                <Comparison session={review.session} better={fault} />
              </>
            ))}
          </article>
        );
      })}
      <p class="hint">{t(estimated ? "review-estimated" : "review-assumes")}</p>
    </section>
  );
}
