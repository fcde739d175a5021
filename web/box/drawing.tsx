// At a table that follows a cardboard game: naming the cards as they are drawn.

import { computed, effect, signal, untracked } from "@preact/signals";
import { preference } from "../app/memory";
import type { Children } from "../app/types";
import { name, say, t } from "../app/words";
import type { WantedData } from "../net/generated/server";
import type { Session } from "../table/session";
import { Button } from "../ui/controls";
import { CardPicker } from "./card-picker";

/** The draw in hand is kept, so that a reload or a lost connection drops none of its cards. */
const begun = preference("box-draw", { table: "", version: 0, move: "", cards: [] as string[] });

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

  /** Takes up a draw that was begun, or asks for a step's card as soon as the table comes to it. Returns the function that stops it. */
  watch() {
    const { session } = this;
    const ready = computed(() => {
      const { box, version, you } = session.state;
      return box && you.seats.length > 0 && !session.busy && session.connection.online.value ? version : null;
    });
    const takeUp = () => {
      const [{ moment, version }, draw] = [session.state, begun.value];
      if (draw.table === session.id && draw.version === version) this.name(draw.move, draw.cards);
      else if (moment?.draws) this.name(moment.go_on, []);
    };
    return effect(() => void (ready.value !== null && untracked(takeUp)));
  }

  /** The server plays the move once these are all the cards that it reveals. */
  async name(move: string, cards: string[]) {
    const { version } = this.session.state;
    const reply = await this.session.send("draw", { version, move, cards });
    if (!reply) return;
    this.now.value = reply.wanted && { version, move, cards, wanted: reply.wanted };
    if (reply.wanted) begun.value = { table: this.session.id, version, move, cards };
  }

  giveUp() {
    this.now.value = null;
    begun.value = { ...begun.value, table: "" };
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
    else drawing.giveUp();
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
