// Asking a bot for a favour, and seeing its next turn. The server knows what can be done; the bot says so in the log.

import { computed, effect, signal, untracked } from "@preact/signals";
import { capitalised, name, say, t } from "../app/words";
import { asMember } from "../net/api";
import type { FavourData, NextTurn } from "../net/generated/server";
import type { Session } from "../table/session";
import { Button, Segments } from "../ui/controls";
import { Dialog } from "../ui/dialogs";
import { complainOf } from "../ui/toasts";
import { Preparing } from "./coach";

type Kind = FavourData["kind"];
type ViewWithHands = { hands?: string; players: { seat: string; hand: string[] }[] };

export class Favours {
  readonly session: Session;
  /** The bot that the dialog is about, or "". */
  asked = signal("");
  /** The bot whose next turn is on the map, or "". */
  shown = signal("");
  #nextTurn = signal<NextTurn | null>(null);

  constructor(session: Session) {
    this.session = session;
  }

  /** The seats that this device can ask. */
  get bots() {
    const { you, seats, result } = this.session.state;
    if (!this.session.page.suits || !you.seats.length || result) return [];
    return Object.keys(seats).filter((seat) => seats[seat].bot);
  }

  get #view() {
    return this.session.view as unknown as ViewWithHands;
  }

  get handsAreOpen() {
    return this.#view.hands !== "hidden";
  }

  handOf(seat: string) {
    return this.#view.players.find((player) => player.seat === seat)?.hand ?? [];
  }

  /** Null while it is out of date. */
  get nextTurn() {
    const [found, { state, busy }] = [this.#nextTurn.value, this.session];
    return found?.seat === this.shown.value && found.version === state.version && !busy ? found : null;
  }

  /** Keeps the next turn up to date until that turn begins. Returns the function that stops it. */
  watch() {
    const { session } = this;
    const stage = computed(() => JSON.stringify([session.state.version, session.state.favours]));
    return effect(() => {
      const seat = this.shown.value;
      if (!stage.value || !seat) return;
      untracked(() => {
        if (session.state.view?.turn === seat || !this.bots.includes(seat)) this.shown.value = "";
        else this.#askForNextTurn(seat, () => stage.peek());
      });
    });
  }

  async #askForNextTurn(seat: string, stage: () => string) {
    const askedAt = stage();
    const found = await asMember<NextTurn>(this.session.id, `next-turn?seat=${seat}`).catch(complainOf);
    if (askedAt !== stage()) return;
    if (found) this.#nextTurn.value = found;
    else this.shown.value = "";
  }

  ask(seat: string, kind: Kind, about: string) {
    this.asked.value = "";
    this.session.picking.value = null;
    this.session.send("ask", { seat, kind, about, asker: this.session.active.value });
  }

  /** Lets the map ask which city is meant. */
  pickCity(seat: string, kind: Kind) {
    const held = [seat, this.session.active.value].flatMap((each) => this.handOf(each));
    this.asked.value = "";
    this.session.picking.value = {
      prompt: t("favour-pick", { kind, seat }),
      cities: kind === "meet" ? held : null,
      pick: (city) => this.ask(seat, kind, city),
      stays: true,
    };
  }
}

export function AskButton({ session: { favours } }: { session: Session }) {
  if (!favours.bots.length) return null;
  return (
    <Button kind="coach" icon="bot" data-action="ask" onClick={() => (favours.asked.value = favours.bots[0])}>
      {t("favour-ask-bot")}
    </Button>
  );
}

/** What a bot has been asked and has yet to do. */
function Standing({ session, seat }: { session: Session; seat: string }) {
  const mayWithdraw = session.favours.bots.includes(seat);
  return session.state.favours
    .filter((favour) => favour.seat === seat)
    .map(({ kind, about, goal }) => (
      <span class="favour">
        {capitalised(say(goal))}
        {mayWithdraw && (
          <Button
            kind="quiet small"
            icon="close"
            label={`${t("favour-withdraw")}: ${say(goal)}`}
            onClick={() => session.send("never-mind", { seat, kind, about })}
          />
        )}
      </span>
    ));
}

/** Under a bot's hand. */
export function SeatsFavours({ session, seat }: { session: Session; seat: string }) {
  const { favours, state } = session;
  if (!state.seats[seat].bot || state.result) return null;
  return (
    <div class="favours">
      <Standing session={session} seat={seat} />
      {favours.bots.includes(seat) && (
        <Button kind="quiet small" icon="bot" onClick={() => (favours.asked.value = seat)}>
          {t("favour-ask")}
        </Button>
      )}
    </div>
  );
}

export function FavourDialog({ session }: { session: Session }) {
  const { favours, page, state } = session;
  const seat = favours.asked.value;
  if (!favours.bots.includes(seat)) return null;
  const words = (kind: Kind) => t("favour-kind", { kind, game: state.game });
  const journeys: Kind[] = favours.handsAreOpen ? ["go", "treat", "build", "meet"] : ["go", "treat"];
  const choices = (kind: Kind, things: string[]) =>
    things.length > 0 && (
      <fieldset class="field">
        <legend>{words(kind)}</legend>
        <div class="buttons left">
          {things.map((about) => (
            <Button kind="small" onClick={() => favours.ask(seat, kind, about)}>
              {capitalised(name(about))}
            </Button>
          ))}
        </div>
      </fieldset>
    );
  const showNextTurn = () => {
    favours.asked.value = "";
    session.coach.open.value = false;
    favours.shown.value = seat;
  };
  return (
    <Dialog title={t("favour-title", { seat })} onClose={() => (favours.asked.value = "")}>
      {favours.bots.length > 1 && (
        <Segments
          label={t("the-bot")}
          value={seat}
          choices={favours.bots.map((each) => [each, session.nameOf(each)])}
          onChange={(each) => (favours.asked.value = each)}
        />
      )}
      <div class="favour-kinds">
        {journeys.map((kind) => (
          <Button onClick={() => favours.pickCity(seat, kind)}>{words(kind)}</Button>
        ))}
      </div>
      {choices("collect", page.suits ?? [])}
      {favours.handsAreOpen && choices("keep", favours.handOf(seat))}
      <div class="favours">
        <Standing session={session} seat={seat} />
      </div>
      {favours.handsAreOpen && state.view?.turn !== seat && (
        <Button icon="eye" onClick={showNextTurn}>
          {t("favour-show-plan")}
        </Button>
      )}
    </Dialog>
  );
}

/** It lies where a hint would, and gives way to one. */
export function NextTurnCard({ session }: { session: Session }) {
  const { favours, page } = session;
  const [seat, turn] = [favours.shown.value, favours.nextTurn];
  if (!seat || session.busy || session.coach.open.value) return null;
  const title = t("favour-next-turn", { seat });
  return (
    <aside class="hint-card" aria-label={title}>
      {turn ? (
        <p role="status">
          <strong>{title}:</strong> {turn.plan_data.length ? turn.intent && say(turn.intent) : t("favour-no-plan-now")}
        </p>
      ) : (
        <Preparing session={session} otherwise={t("bot-thinking")} />
      )}
      <Button kind="quiet" icon="close" label={t("close")} onClick={() => (favours.shown.value = "")} />
      {turn && <page.Plan moves={turn.plan_data} />}
    </aside>
  );
}
