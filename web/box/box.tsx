// At a table that follows a cardboard game: naming the cards as they are drawn, and correcting a slip.

import { computed, effect, signal, untracked } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Box, Children } from "../app/types";
import { name, say, t } from "../app/words";
import type { WantedData } from "../net/generated/server";
import { standingIn } from "../table/log";
import type { Session } from "../table/session";
import { Button, Dialog } from "../ui/controls";
import { CardPicker } from "./card-picker";

export class Drawing {
  readonly session: Session;
  now = signal<{ version: number; move: string; cards: string[]; wanted: WantedData } | null>(null);

  constructor(session: Session) {
    this.session = session;
  }

  /** The draw in hand, unless the table has moved on. */
  get current() {
    const now = this.now.value;
    return now?.version === this.session.state.version && !this.session.busy ? now : null;
  }

  /** Asks for a step's card as soon as the table comes to it. Returns the function that stops it. */
  watch() {
    const { session } = this;
    const due = computed(() => {
      const { moment, version, you } = session.state;
      const ready = moment?.draws && you.seats.length && !session.busy && session.connection.online.value;
      return ready ? `${version} ${moment.go_on}` : "";
    });
    return effect(() => void (due.value && untracked(() => this.name(String(session.state.moment?.go_on), []))));
  }

  /** The server plays the move once these are all the cards that it reveals. */
  async name(move: string, cards: string[]) {
    const { version } = this.session.state;
    const reply = await this.session.send("draw", { version, move, cards });
    if (reply) this.now.value = reply.wanted && { version, move, cards, wanted: reply.wanted };
  }
}

/** It takes the action bar while a card is wanted. `children` are events that could be played first. */
export function DrawPrompt({ session, children }: { session: Session; children: Children }) {
  const { drawing, state } = session;
  const { box } = session.page;
  if (!box || !drawing.current) return null;
  const { move, cards, wanted } = drawing.current;
  const back = () => {
    if (cards.length) drawing.name(move, cards.slice(0, -1));
    else if (move === state.moment?.go_on) session.act("undo");
    else if (state.moment?.draws) drawing.name(state.moment.go_on, []);
    else drawing.now.value = null;
  };
  return (
    <div class="draw-prompt">
      <p class="prompt" role="status">
        <strong>{say(wanted.prompt)}</strong>
        <span>{cards.map((card) => name(card)).join(", ") || t("box-name-it")}</span>
      </p>
      <Button icon="undo" onClick={back}>
        {t("back")}
      </Button>
      {!cards.length && move === state.moment?.go_on && <div class="offered">{children}</div>}
      <CardPicker
        key={`${state.version} ${move} ${cards}`}
        box={box}
        options={state.options}
        deck={wanted.deck}
        possible={wanted.possible}
        onPick={(card: string) => drawing.name(move, [...cards, card])}
      />
    </div>
  );
}

/** Any card that was entered, the latest first, can be replaced. */
export function CorrectDialog({ session, onClose }: { session: Session; onClose: () => void }) {
  const { state } = session;
  const box = session.page.box as Box;
  const log = session.playback.log.value;
  const entered = standingIn(log)
    .flatMap((entry) => {
      const each = log[entry];
      return ("named" in each ? (each.named ?? []) : []).map(([deck, card], place) => ({ entry, place, deck, card }));
    })
    .reverse();
  const [slip, setSlip] = useState<(typeof entered)[0] | null>(null);
  const replace = async (card: string) => {
    if (slip && (await session.send("correct", { version: state.version, entry: slip.entry, place: slip.place, card })))
      onClose();
  };
  return (
    <Dialog title={t("box-correct")} kind="wide" onClose={onClose}>
      {slip ? (
        <>
          <p>{t("box-really", { card: slip.card })}</p>
          <CardPicker box={box} options={state.options} deck={slip.deck} onPick={replace} />
          <div class="buttons">
            <Button icon="undo" onClick={() => setSlip(null)}>
              {t("back")}
            </Button>
          </div>
        </>
      ) : (
        <>
          <p>{t("box-which-slip")}</p>
          {[...new Set(entered.map((each) => each.deck))].map((deck) => (
            <>
              <h3>{t(`${state.game}-deck`, { deck })}</h3>
              <div class="entered">
                {entered
                  .filter((each) => each.deck === deck)
                  .map((each) => (
                    <box.Chip card={each.card} onClick={() => setSlip(each)} />
                  ))}
              </div>
            </>
          ))}
        </>
      )}
    </Dialog>
  );
}
