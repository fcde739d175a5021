import {
  Button,
  a,
  f,
  name,
  p,
  preference,
  s,
  say,
  t,
  x,
  y2 as y
} from "./chunk-TMPIXY6Q.js";

// web/box/card-picker.tsx
var SHORT_LIST = 12;
function CardPicker({
  box,
  options,
  deck,
  possible,
  onPick
}) {
  const suits = box.suits(deck, options);
  const [suit, setSuit] = s(suits.length === 1 ? suits[0] : void 0);
  const fits = (card) => possible?.includes(card) ?? true;
  const fitting = suits.flatMap((each) => each.cards).filter(fits);
  const cards = suit?.cards ?? (fitting.length <= SHORT_LIST ? fitting : []);
  return /* @__PURE__ */ a("div", { class: "card-picker", children: [
    suits.length > 1 && /* @__PURE__ */ a("fieldset", { class: "suits", "aria-label": t("box-choose-suit"), children: suits.map((each) => /* @__PURE__ */ a(
      "button",
      {
        type: "button",
        class: each.cards.some(fits) ? "" : "impossible",
        "data-suit": each.id,
        "aria-pressed": each.id === suit?.id,
        onClick: () => each.cards.length === 1 ? onPick(each.cards[0]) : setSuit(each),
        children: each.label
      }
    )) }),
    /* @__PURE__ */ a("div", { class: "cards", children: [
      cards.map((card) => /* @__PURE__ */ a(box.Chip, { card, kind: fits(card) ? "" : "impossible", onClick: () => onPick(card) }, card)),
      !cards.length && /* @__PURE__ */ a("p", { class: "hint", children: t("box-choose-suit") })
    ] })
  ] });
}

// web/box/drawing.tsx
var begun = preference("box-draw", { table: "", version: 0, move: "", cards: [] });
var Drawing = class {
  session;
  now = y(null);
  constructor(session) {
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
    const ready = p(() => {
      const { box, version, you } = session.state;
      return box && you.seats.length > 0 && !session.busy && session.connection.online.value ? version : null;
    });
    const takeUp = () => {
      const [{ moment, version }, draw] = [session.state, begun.value];
      if (draw.table === session.id && draw.version === version) this.name(draw.move, draw.cards);
      else if (moment?.draws) this.name(moment.go_on, []);
    };
    return x(() => void (ready.value !== null && f(takeUp)));
  }
  /** The server plays the move once these are all the cards that it reveals. */
  async name(move, cards) {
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
};
function DrawPrompt({ session, children }) {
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
  return /* @__PURE__ */ a("div", { class: "draw-prompt", children: [
    /* @__PURE__ */ a("p", { class: "prompt", role: "status", children: [
      /* @__PURE__ */ a("strong", { children: say(wanted.prompt) }),
      /* @__PURE__ */ a("span", { children: cards.map((card) => name(card)).join(", ") || t("box-name-it") })
    ] }),
    /* @__PURE__ */ a(Button, { icon: "undo", onClick: back, children: t("back") }),
    !cards.length && move === state.moment?.go_on && /* @__PURE__ */ a("div", { class: "offered", children }),
    /* @__PURE__ */ a(
      CardPicker,
      {
        box,
        options: state.options,
        deck: wanted.deck,
        possible: wanted.possible,
        onPick: (card) => drawing.name(move, [...cards, card])
      },
      `${state.version} ${move} ${cards}`
    )
  ] });
}

export {
  CardPicker,
  Drawing,
  DrawPrompt
};
