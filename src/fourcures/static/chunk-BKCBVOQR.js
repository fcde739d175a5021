import {
  $,
  A,
  Button,
  CostliestTurns,
  Log,
  Presence,
  SeatsFavours,
  Talk,
  _,
  a,
  d,
  dialogIsOpen,
  f,
  name,
  p,
  s,
  standingIn,
  t,
  toast,
  told,
  x,
  y
} from "./chunk-TMPIXY6Q.js";

// web/table/presentation.ts
var logged = (style = "", sound) => ({ milliseconds: 0, style, sound });
var brief = (milliseconds, sound, style = "") => ({
  milliseconds,
  sound,
  style
});
var staged = (milliseconds, sound, style = "") => ({
  ...brief(milliseconds, sound, style),
  lingers: true
});
var placeOf = (effect) => effect && "city" in effect ? String(effect.city) : "";

// web/map/pieces/pieces.tsx
var PILES = [[], [[0, 0]], [[-7.6, 0], [7.6, 0]], [[-7.6, 0], [7.6, 0], [0, -12.6]]];
function Cube({ kind, sign }) {
  return /* @__PURE__ */ a("g", { class: `cube ${kind}`, children: [
    /* @__PURE__ */ a("path", { class: "left", d: "M0 0L-7.4-4.2V-12.8L0-8.6z" }),
    /* @__PURE__ */ a("path", { class: "right", d: "M0 0L7.4-4.2V-12.8L0-8.6z" }),
    /* @__PURE__ */ a("path", { class: "top", d: "M0-8.6L-7.4-12.8L0-17L7.4-12.8z" }),
    sign && /* @__PURE__ */ a("path", { class: "sign", d: sign, transform: "translate(-3.7 -6.4) skewY(30) scale(.24)" })
  ] });
}
function CubePile({ kind, sign, number }) {
  return PILES[number].map(([x2, y2], n) => /* @__PURE__ */ a("g", { transform: `translate(${x2} ${y2})`, children: /* @__PURE__ */ a(Cube, { kind, sign }) }, n));
}
function StandingPawn({ kind, children }) {
  return /* @__PURE__ */ a("g", { class: `standing-pawn ${kind}`, children: [
    /* @__PURE__ */ a("ellipse", { class: "shadow", cx: "1.5", rx: "10.5", ry: "3.6" }),
    /* @__PURE__ */ a(
      "path",
      {
        class: "body",
        d: "M-3.4-19.6C-4-12-8.8-8-8.8-2.4A8.8 3.4 0 0 0 8.8-2.4C8.8-8 4-12 3.4-19.6A6.2 6.2 0 1 0-3.4-19.6z"
      }
    ),
    /* @__PURE__ */ a(
      "path",
      {
        class: "shade",
        d: "M3.4-19.6C4-12 8.8-8 8.8-2.4A8.8 3.4 0 0 1 3 .8C6-6 1.5-12 1.2-19A6.5 6.5 0 0 0 3.6-29.8A6.2 6.2 0 0 1 3.4-19.6z"
      }
    ),
    /* @__PURE__ */ a("ellipse", { class: "shine", cx: "-2", cy: "-26.6", rx: "1.9", ry: "2.3" }),
    /* @__PURE__ */ a("g", { class: "emblem", transform: "translate(0 -5.8) scale(.58)", children })
  ] });
}
var STANDS = [[[21, 5, 1.08]], [[32, 2, 0.92], [19, 7, 0.92]], [[25, -4, 0.8], [33, 6, 0.8], [18, 7, 0.8]], [[21, -5, 0.76], [34, -4, 0.76], [17, 7, 0.76], [30, 8, 0.76]]];
function Standing({
  x: x2,
  y: y2,
  scale,
  moving,
  children
}) {
  return /* @__PURE__ */ a(
    "g",
    {
      class: `standing ${moving ? "moving" : ""}`,
      style: { transform: `translate(${x2}px, ${y2}px) scale(${scale})` },
      "aria-hidden": "true",
      children: [
        moving && /* @__PURE__ */ a("ellipse", { class: "beacon", cy: "-1", rx: "14", ry: "6" }),
        children,
        moving && /* @__PURE__ */ a("path", { class: "pointer", d: "M-6-42H6L0-34z" })
      ]
    }
  );
}
var Glow = ({ of, radius }) => /* @__PURE__ */ a("circle", { class: "glow", cy: "-14", r: radius, fill: `url(#glow-${of})` });
var Glows = ({ colours }) => /* @__PURE__ */ a("defs", { children: Object.entries(colours).map(([id, colour]) => /* @__PURE__ */ a("radialGradient", { id: `glow-${id}`, children: [
  /* @__PURE__ */ a("stop", { "stop-color": colour, "stop-opacity": ".75" }),
  /* @__PURE__ */ a("stop", { offset: ".45", "stop-color": colour, "stop-opacity": ".3" }),
  /* @__PURE__ */ a("stop", { offset: "1", "stop-color": colour, "stop-opacity": "0" })
] })) });
var Gained = ({ number, x: x2, y: y2 }) => /* @__PURE__ */ a("text", { class: "gained", x: x2, y: y2, children: [
  "+",
  number
] });
var AtRisk = ({ pressing }) => /* @__PURE__ */ a("circle", { class: `at-risk ${pressing ? "pressing" : ""}`, cy: "-18", r: "29" });
var Held = ({ by }) => /* @__PURE__ */ a("rect", { class: `held ${by}`, x: "-14", y: "-7", width: "10", height: "14", rx: "1.6" });

// web/ui/keys.ts
function useKeys(actionOf) {
  const latest = _(actionOf);
  latest.current = actionOf;
  d(() => {
    const press = (event) => {
      const elsewhere = event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey;
      const action = !(elsewhere || dialogIsOpen()) && latest.current(event);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

// web/table/controller.ts
var Controller = class {
  session;
  #legal = p(() => this.waits ? [] : this.session.state.legal_data ?? []);
  constructor(session) {
    this.session = session;
  }
  get view() {
    return this.session.view;
  }
  /** Whether nothing can be played just now, because effects are playing out or a request is open. */
  get waits() {
    return this.session.busy || Boolean(this.session.state.request);
  }
  /** This device's legal moves. */
  get legal() {
    return this.#legal.value;
  }
  /** Those of them with any of these verbs. */
  moves(...verbs) {
    return this.legal.filter((move) => verbs.includes(move.verb));
  }
  /** Starts following the game. Returns the function that stops it. */
  watch() {
    let version = this.session.state.version;
    return x(() => {
      if (this.session.state.version === version) return;
      version = this.session.state.version;
      f(() => this.reset());
    });
  }
};
function useController(Kind, session) {
  const controller = A(() => new Kind(session), [Kind, session]);
  d(() => controller.watch(), [controller]);
  return controller;
}

// web/map/panels/hand.tsx
var featuredSeat = (session) => (session.review.value ? null : session.active.value) ?? session.view.turn;
function Hand({
  seat,
  cards,
  onChoose,
  onPoint,
  children
}) {
  return /* @__PURE__ */ a("section", { class: "hand", "aria-label": t("your-hand", { seat }), children: [
    cards.map(({ card, label, face, offered }, n) => /* @__PURE__ */ a(
      "button",
      {
        type: "button",
        class: offered ? "offered" : "",
        style: { "--turn": n - (cards.length - 1) / 2 },
        "data-card": card,
        "aria-label": label,
        onClick: (event) => onChoose(card, event),
        onMouseEnter: () => onPoint(card),
        onMouseLeave: () => onPoint(""),
        children: face
      },
      card
    )),
    children
  ] });
}

// web/map/panels/recap.tsx
var LATEST_CHATS = 3;
var only = (effects, type) => effects.filter((effect) => effect.type === type);
var lastOfEach = (things, key) => [
  ...new Map(things.map((thing) => [key(thing), thing])).values()
];
function Mentions({ of, onPoint }) {
  return of.map(([words, city], n) => /* @__PURE__ */ a($, { children: [
    n > 0 && ", ",
    city ? /* @__PURE__ */ a(
      "button",
      {
        type: "button",
        class: "mention",
        onClick: () => onPoint(city),
        onMouseEnter: () => onPoint(city),
        onMouseLeave: () => onPoint(""),
        children: words
      }
    ) : words
  ] }));
}
function TurnRecap({
  session,
  seat,
  badge,
  deeds,
  news,
  placed,
  onPoint
}) {
  return /* @__PURE__ */ a($, { children: [
    deeds.length > 0 && /* @__PURE__ */ a("p", { children: [
      badge,
      /* @__PURE__ */ a("strong", { children: [
        /* @__PURE__ */ a("bdi", { children: session.nameOf(seat) }),
        ":",
        " "
      ] }),
      /* @__PURE__ */ a(Mentions, { of: deeds, onPoint })
    ] }),
    news.map((effect) => /* @__PURE__ */ a("p", { class: session.page.present(effect).style, children: /* @__PURE__ */ a(Mentions, { of: [[told(session.state.game, effect), placeOf(effect)]], onPoint }) })),
    placed.length > 0 && /* @__PURE__ */ a("p", { class: "detail", children: [
      t(`${session.state.game}-recap-placed`),
      " ",
      /* @__PURE__ */ a(Mentions, { of: placed, onPoint })
    ] })
  ] });
}
function Recap({ session, children }) {
  return /* @__PURE__ */ a("div", { class: "recap", tabindex: 0, role: "group", "aria-label": t("short-log"), children: /* @__PURE__ */ a("div", { children: [
    /* @__PURE__ */ a("div", { class: "happened", "data-empty": t("recap-nothing"), children }),
    /* @__PURE__ */ a(Talk, { session, latest: LATEST_CHATS })
  ] }) });
}

// web/map/panels/side.tsx
var DRAWER = "(max-width: 860px), (max-height: 500px) and (orientation: landscape)";
var HAND_LIMIT = 7;
function PlayerRow({
  session,
  seat,
  kind,
  city,
  power,
  cards,
  badge,
  onOpen,
  children
}) {
  const { view, state } = session;
  const [called, role] = [session.nameOf(seat), name(session.page.roleOf(view, seat))];
  const featured = seat === featuredSeat(session);
  const row = _(null);
  y(() => void (featured && row.current?.scrollIntoView({ block: "nearest" })), [featured]);
  return /* @__PURE__ */ a(
    "li",
    {
      ref: row,
      class: `player ${kind} ${seat === view.turn ? "on-turn" : ""} ${featured ? "featured" : ""}`,
      "data-seat": seat,
      children: [
        /* @__PURE__ */ a("button", { type: "button", class: "role", onClick: onOpen, children: [
          badge,
          /* @__PURE__ */ a("span", { class: "who", children: [
            /* @__PURE__ */ a("strong", { children: /* @__PURE__ */ a("bdi", { children: called }) }),
            /* @__PURE__ */ a("span", { class: "hint", children: [
              name(city),
              (called !== role || power) && ` \xB7 ${called === role ? power : role}`
            ] })
          ] }),
          /* @__PURE__ */ a("span", { class: "tally", children: [
            (session.hasCompany || state.seats[seat].bot) && /* @__PURE__ */ a(Presence, { session, seat }),
            /* @__PURE__ */ a("span", { class: `count ${cards >= HAND_LIMIT ? "full" : ""}`, title: t("hand-size"), children: [
              cards,
              "/",
              HAND_LIMIT
            ] })
          ] })
        ] }),
        children,
        /* @__PURE__ */ a(SeatsFavours, { session, seat })
      ]
    }
  );
}
function Happenings({ session, recap }) {
  const [whole, setWhole] = s(false);
  const short = Boolean(recap) && !whole;
  return /* @__PURE__ */ a("section", { class: `happenings ${short ? "short" : ""}`, children: [
    /* @__PURE__ */ a("header", { children: [
      /* @__PURE__ */ a("h2", { children: short ? t("recap-title", { mine: String(session.state.you.seats.length === 1) }) : t("log") }),
      recap && /* @__PURE__ */ a(Button, { kind: "quiet small", onClick: () => setWhole(!whole), children: t(whole ? "short-log" : "full-log") })
    ] }),
    short && /* @__PURE__ */ a(Recap, { session, children: recap }),
    /* @__PURE__ */ a(Log, { session, outOfSight: short })
  ] });
}
function Side({
  session,
  shut,
  above,
  recap,
  children
}) {
  const review = session.review.value;
  const [drawer, setDrawer] = s("");
  const said = session.playback.log.value.filter((entry) => entry.kind === "chat");
  const chats = said.length;
  const [chatsRead, setChatsRead] = s(chats);
  y(() => void (drawer === "log" && setChatsRead(chats)), [drawer, chats]);
  y(() => {
    const last = said.at(-1);
    const logIsClosed = drawer !== "log" && matchMedia(DRAWER).matches;
    if (last && chats > chatsRead && logIsClosed) toast(`${session.speakerName(last)}: ${last.text}`);
  }, [chats]);
  y(() => void (shut && setDrawer("")), [shut]);
  const tab = (part, label, news = 0) => /* @__PURE__ */ a(
    Button,
    {
      kind: "quiet",
      icon: drawer === part ? "down" : "up",
      "aria-expanded": drawer === part,
      onClick: () => setDrawer(drawer === part ? "" : part),
      children: [
        label,
        news > 0 && /* @__PURE__ */ a("b", { class: "news", children: news })
      ]
    }
  );
  return /* @__PURE__ */ a("aside", { class: "side", "data-drawer": drawer, "aria-label": t("players"), children: [
    /* @__PURE__ */ a("div", { class: "drawer-tabs", children: [
      tab("hands", t("all-hands")),
      tab("log", review ? t("costliest") : session.hasCompany ? t("log-and-chat") : t("log"), chats - chatsRead)
    ] }),
    above,
    /* @__PURE__ */ a("ul", { class: "players", children }),
    review ? /* @__PURE__ */ a(CostliestTurns, { review }) : /* @__PURE__ */ a(Happenings, { session, recap })
  ] });
}

// web/map/since.ts
function turnsIn(log) {
  const turns = [];
  for (const entry of standingIn(log).map((place) => log[place])) {
    for (const effect of "effects" in entry ? entry.effects : []) {
      if (effect.type === "turn-began" && "seat" in effect) turns.push({ seat: String(effect.seat), effects: [] });
      else turns.at(-1)?.effects.push(effect);
    }
  }
  return turns;
}
function sinceLastTurn(turns, seat) {
  const last = turns.slice(0, -1).findLastIndex((turn) => turn.seat === seat);
  return turns.slice(Math.max(0, last));
}
var recentTurns = (session) => p(
  () => sinceLastTurn(turnsIn(session.playback.log.value), session.active.value ?? session.state.view?.turn).map(
    ({ seat, effects }) => ({ seat, effects: effects.filter(session.shows) })
  )
);

export {
  logged,
  brief,
  staged,
  placeOf,
  Cube,
  CubePile,
  StandingPawn,
  STANDS,
  Standing,
  Glow,
  Glows,
  Gained,
  AtRisk,
  Held,
  useKeys,
  Controller,
  useController,
  only,
  lastOfEach,
  TurnRecap,
  recentTurns,
  featuredSeat,
  Hand,
  PlayerRow,
  Happenings,
  Side
};
