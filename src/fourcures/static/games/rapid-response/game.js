import {
  Paused,
  Ready,
  SandTimer,
  isUnstarted,
  togglePause
} from "../../chunk-IC4KYM3F.js";
import {
  Controller,
  Happenings,
  StandingPawn,
  logged,
  recentTurns,
  useController,
  useKeys
} from "../../chunk-BKCBVOQR.js";
import {
  $,
  A,
  Button,
  CoachButtons,
  CostliestTurns,
  Dialog,
  Figures,
  HintCard,
  ICON,
  Icon,
  Lesson,
  LessonCard,
  Log,
  Presence,
  RematchButton,
  RequestPrompt,
  ReviewBar,
  Roles,
  TableButtons,
  _,
  a,
  capitalised,
  complain,
  entry,
  f,
  link,
  listed,
  muted,
  name,
  paragraph,
  percent,
  seatNames,
  sentence,
  stopAll,
  t,
  told,
  useStrayTapGuard,
  x,
  y2 as y
} from "../../chunk-TMPIXY6Q.js";

// web/games/rapid-response/effects.ts
var PRESENTATIONS = {
  "turn-began": logged("heading", "call"),
  rolled: logged("detail", "dice"),
  rerolled: logged("detail", "dice"),
  "die-borrowed": logged(),
  "die-distracted": logged(),
  "die-turned": logged(),
  "die-left": logged(),
  "dice-assigned": logged("", "card"),
  "pawn-moved": logged("detail", "step"),
  "plane-flew": logged("", "flight"),
  "crates-made": logged("", "thud"),
  "crate-returned": logged(),
  "waste-made": logged(),
  "waste-recycled": logged("", "good"),
  "city-supplied": logged("good", "triumph"),
  "token-earned": logged(),
  "time-ran-out": logged("warning", "alarm"),
  "city-drawn": logged(),
  "crisis-drawn": logged("warning"),
  "crisis-lifted": logged(),
  "urgent-placed": logged(),
  "urgent-delivered": logged("good", "good"),
  "plane-evacuated": logged(),
  "game-ended": logged("", "defeat")
};
var present = (effect) => effect.type === "game-ended" && effect.result === "won" ? logged() : PRESENTATIONS[effect.type];

// web/games/rapid-response/lesson.ts
var RECORD = {
  game: "rapid-response",
  seed: 682,
  options: { timer: "practice" },
  position: {
    players: [{ role: "analyst", room: "power" }, { role: "flight-planner" }],
    locked: { power: Array(3).fill({ seat: "p2", face: "power" }) },
    cargo: { food: 1 },
    plane: "delhi",
    cities: ["delhi", "tokyo"]
  }
};
var lesson = new Lesson(RECORD, "p2");
function stageOf({ view, player, guide }) {
  const taps = guide?.rooms;
  if (view.delivered.length) return "done";
  if (!taps || player.seat !== "p1") return "other";
  if (view.step === "roll") return view.locked.power ? "roll" : "other";
  if (view.locked.power && player.room === "power") {
    if (view.rooms.power.pays === 3) return "activate";
    return taps.power.groups[2]?.moves ? "fill" : view.rerolls_left ? "reroll" : "other";
  }
  if (!view.ready.includes(view.plane)) return "other";
  if (view.locked["cargo-bay"]) return "deliver";
  return taps["cargo-bay"].groups[0]?.moves ? player.room === "cargo-bay" ? "load" : "walk" : "other";
}
var lessonStage = (controller) => lesson.isAt(controller.session) ? stageOf(controller) : "";

// web/games/rapid-response/pieces.tsx
var SYMBOLS = {
  plane: "M0-10l1.8 2v5L10 2v2.2L1.8 2v4l2.5 2v1.7L0 8.6l-4.3 1.1V8l2.5-2V2L-10 4.2V2l8.2-5v-5z",
  vaccine: "M5-10l5 5-1.5 1.5L7-5 5.5-3.5 7-2-2 7-5 6.6-8.7 10-10 8.7-6.6 5-7 2 2-7l1.5 1.5L5-7 3.5-8.5z",
  food: "M0-4C3-7 9-5.5 9 .5 9 6 4.5 11 0 8.8-4.5 11-9 6-9 .5-9-5.5-3-7 0-4zM0-5.5C0-9 2-10.5 5-10.5 5-7.5 3-5.5 0-5.5z",
  power: "M3-10.5L-7 2h5.5L-3 10.5 7-2.5H1.5z",
  "first-aid": "M-3-9h6v6h6v6H3v6h-6V3h-6v-6h6z",
  water: "M0-10.5C3-6 7.2-1.5 7.2 3a7.2 7.2 0 0 1-14.4 0c0-4.5 4.2-9 7.2-13.5z",
  recycling: "M-8.5-2A8.7 8.7 0 0 1 5.5-6.5L8-9v8H0l3-3A5.2 5.2 0 0 0-4.8-2zM8.5 2A8.7 8.7 0 0 1-5.5 6.5L-8 9V1h8l-3 3A5.2 5.2 0 0 0 4.8 2z",
  "cargo-bay": "M-4.5-9.5h9v8.5h-9zM-9.7.5h9V9h-9zM.7.5h9V9h-9z",
  waste: "M-3-9.5h6v2h5.5V-5h-17v-2.5H-3zM-7-3.5H7L5.5 9.5h-11z",
  city: "M-10 9V-2h5v-7.5h7V1h2.5v-5H10V9z",
  lock: "M-8-2h2v-2.5a6 6 0 0 1 12 0V-2h2V10H-8zM-3-2h6v-2.5a3 3 0 0 0-6 0z",
  steps: "M-5.5-10c3.5 0 4 5.5 2.5 10h-5C-9.5-4.5-9-10-5.5-10zM-8 1.5h5c0 5-5 5-5 0zM5.5-5.5C9-5.5 9.5 0 8 4.5H3c-1.5-4.5-1-10 2.5-10zM3 6h5c0 5-5 5-5 0z",
  token: "M-7-9.5H7v3L1.8 0 7 6.5v3H-7v-3L-1.8 0-7-6.5z"
};
var EMBLEMS = {
  analyst: "M-6 5V0h3v5zM-1.5 5V-3h3v8zM3 5V-6h3V5z",
  technician: "M6.3-3.5A4 4 0 0 1 1.2 1.3L-3.8 6.3-6.3 3.8-1.3-1.2A4 4 0 0 1 3.5-6.3L1.2-3.8 3.8-1.2z",
  engineer: "M0-7l6 3.5v7L0 7l-6-3.5v-7zM0-2.6a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 0 0 0-5.2z",
  "flight-planner": "M0-7l5.5 13L0 3l-5.5 3z",
  director: "M-6.5-4.5L-3-.5 0-6 3-.5l3.5-4L5 5H-5z",
  recycler: "M6-6C7 2 3 7-3 4.5L-5 6.8-6.3 5.7-4.3 3.3C-7-3-2-6 6-6z",
  "supply-specialist": "M-6-5.5H6V-2H-6zM-5-.8H5V6H-5z",
  random: "M-5-1.3h2.6v2.6H-5zM-1.3-1.3h2.6v2.6h-2.6zM2.4-1.3H5v2.6H2.4z"
};
var ROLES = Object.keys(EMBLEMS).filter((role) => role !== "random");
function Sign({ of, kind = "" }) {
  return /* @__PURE__ */ a("svg", { class: `rr-sign rr-${of} ${kind}`, viewBox: "-11 -11 22 22", "aria-hidden": "true", children: /* @__PURE__ */ a("path", { d: SYMBOLS[of] }) });
}
function Crate({ of, kind = "" }) {
  return /* @__PURE__ */ a("span", { class: `rr-crate rr-${of} ${kind}`, children: /* @__PURE__ */ a(Sign, { of }) });
}
function Badge({ of }) {
  return /* @__PURE__ */ a("svg", { class: `badge rr-badge rr-${of}`, viewBox: "-11 -11 22 22", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("circle", { r: "10" }),
    /* @__PURE__ */ a("path", { d: EMBLEMS[of], transform: "scale(.92)" })
  ] });
}
function Pawn({ of, onTurn }) {
  return /* @__PURE__ */ a("svg", { class: `rr-pawn standing rr-${of} ${onTurn ? "on-turn" : ""}`, viewBox: "-12 -41 24 46", "aria-hidden": "true", children: [
    onTurn && /* @__PURE__ */ a("ellipse", { class: "beacon", cy: "-1", rx: "13", ry: "5.5" }),
    /* @__PURE__ */ a(StandingPawn, { kind: "", children: /* @__PURE__ */ a("path", { d: EMBLEMS[of] }) }),
    onTurn && /* @__PURE__ */ a("path", { class: "pointer", d: "M-6-41H6L0-33z" })
  ] });
}
function Die({ face, owner, marked }) {
  return /* @__PURE__ */ a("span", { class: `rr-die rr-${owner}`, children: [
    /* @__PURE__ */ a(Sign, { of: face }),
    marked && /* @__PURE__ */ a(Badge, { of: owner })
  ] });
}
var FACES = ["plane", "vaccine", "food", "power", "first-aid", "water"];
function RollingDie({ face, owner }) {
  return /* @__PURE__ */ a("span", { class: "rr-rolling", children: [face, ...FACES.filter((other) => other !== face)].map((each) => /* @__PURE__ */ a(Die, { face: each, owner })) });
}
function Parachute() {
  return /* @__PURE__ */ a("svg", { class: "rr-parachute", viewBox: "-20 -22 40 46", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("path", { d: "M-18-4L-5 12M-6-4l4 16M6-4L2 12M18-4L5 12", stroke: "#c9d8e6", fill: "none" }),
    /* @__PURE__ */ a("path", { d: "M-18-4a18 17 0 0 1 36 0q-6-4-12 0q-6-4-12 0q-6-4-12 0z", fill: "#f4efe2" }),
    /* @__PURE__ */ a("path", { d: "M-6-4Q-7-16 0-21Q7-16 6-4q-6-4-12 0z", fill: "#2fb99a" }),
    /* @__PURE__ */ a("path", { d: "M-6 11H6v12H-6zM-6 11L6 23M6 11L-6 23", fill: "#d9a45b", stroke: "#7a5222" })
  ] });
}

// web/games/rapid-response/rules.tsx
var CRISES = [
  "distraction",
  "turbulence",
  "extreme-winds",
  "equipment-failure",
  "supply-spill",
  "evacuation",
  "safety-drill"
];
var paragraphs = (...topics) => topics.map((topic) => paragraph("rapid-response", topic));
function Rules() {
  return /* @__PURE__ */ a("div", { class: "rules", children: [
    /* @__PURE__ */ a("section", { children: paragraphs("goal", "turn", "rooms", "waste", "delivery", "sand", "keys") }),
    /* @__PURE__ */ a("section", { children: [
      /* @__PURE__ */ a("h3", { children: t("rapid-response-option-roles") }),
      ROLES.map((role) => entry(role, /* @__PURE__ */ a(Badge, { of: role }), name(role), t(`rapid-response-about-${role}`))),
      paragraphs("crises"),
      CRISES.map((crisis) => entry(crisis, null, name(crisis), t("rapid-response-about-crisis", { crisis })))
    ] })
  ] });
}

// web/games/rapid-response/board/waste.ts
var wasteAtStake = ({ rooms }, room) => rooms[room].pays ? rooms[room].waste_dice : 0;
var couldLose = (view, room) => view.waste + wasteAtStake(view, room) >= view.waste_that_loses;

// web/games/rapid-response/table/gauges.tsx
var supplied = (view) => `${view.delivered.length}/${view.delivered.length + view.cities.length + view.city_cards}`;
function coming({ tokens, city_cards, crisis_cards }) {
  const things = ["token", city_cards && "city", crisis_cards && "crisis"].filter(Boolean);
  return (tokens ? things : ["defeat"]).map((thing) => t("rapid-response-brings", { thing })).join(", ");
}
function Gauge({
  controller,
  topic,
  kind,
  sign,
  caption,
  children
}) {
  return /* @__PURE__ */ a("button", { type: "button", class: `rr-gauge ${kind}`, onClick: () => controller.session.openRules(topic), children: [
    /* @__PURE__ */ a("span", { class: "rr-caption", children: caption }),
    /* @__PURE__ */ a("span", { class: "rr-reading", children: [
      /* @__PURE__ */ a(Sign, { of: sign, kind: "rr-gauge-sign" }),
      children
    ] })
  ] });
}
function WasteTrack({ controller }) {
  const { view, player } = controller;
  const reach = view.waste + wasteAtStake(view, player.room);
  return /* @__PURE__ */ a(
    Gauge,
    {
      controller,
      topic: "waste",
      sign: "waste",
      kind: `rr-waste-track ${view.waste_that_loses - view.waste <= 3 || couldLose(view, player.room) ? "urgent" : ""}`,
      caption: t("rapid-response-waste"),
      children: [
        /* @__PURE__ */ a("b", { children: [
          view.waste,
          /* @__PURE__ */ a("small", { children: [
            "/",
            view.waste_that_loses
          ] })
        ] }),
        /* @__PURE__ */ a("span", { class: "rr-track", children: Array.from({ length: view.waste_that_loses }, (_2, n) => /* @__PURE__ */ a("i", { class: n < view.waste ? "on" : n < reach ? "at-stake" : "" })) })
      ]
    }
  );
}
function Gauges({ controller }) {
  const { session, view } = controller;
  return /* @__PURE__ */ a("header", { class: "rr-gauges", children: [
    /* @__PURE__ */ a("a", { class: "home", ...link(), children: /* @__PURE__ */ a("img", { src: ICON, alt: t("start-page") }) }),
    /* @__PURE__ */ a("h1", { class: "unseen", children: "Four Cures" }),
    /* @__PURE__ */ a(SandTimer, { session, full: view.timer_seconds }),
    /* @__PURE__ */ a(
      Gauge,
      {
        controller,
        topic: "sand",
        sign: "token",
        kind: `rr-tokens ${view.tokens ? "" : "urgent"}`,
        caption: t("rapid-response-tokens"),
        children: [
          /* @__PURE__ */ a("b", { children: view.tokens }),
          Array.from({ length: view.tokens }, () => /* @__PURE__ */ a(Sign, { of: "token" }))
        ]
      }
    ),
    /* @__PURE__ */ a(WasteTrack, { controller }),
    /* @__PURE__ */ a(
      Gauge,
      {
        controller,
        topic: "delivery",
        sign: "city",
        kind: "rr-supplied",
        caption: t("rapid-response-supplied"),
        children: [
          /* @__PURE__ */ a("b", { children: supplied(view) }),
          [...view.delivered, ...view.cities, ...Array(view.city_cards)].map((city, n) => /* @__PURE__ */ a("i", { class: n < view.delivered.length ? "done" : city ? "in-need" : "" }))
        ]
      }
    ),
    /* @__PURE__ */ a(
      Gauge,
      {
        controller,
        topic: "sand",
        sign: "token",
        kind: `rr-coming ${view.tokens ? "" : "urgent"}`,
        caption: t("rapid-response-at-zero"),
        children: /* @__PURE__ */ a("strong", { children: view.result ? "\u2013" : coming(view) })
      }
    ),
    /* @__PURE__ */ a(TableButtons, { session, children: /* @__PURE__ */ a(
      Button,
      {
        kind: "quiet rr-log-button",
        icon: "list",
        label: t("log"),
        onClick: () => session.dialog.value = "log"
      }
    ) })
  ] });
}

// web/games/rapid-response/keys.ts
var ROOM_KEYS = {
  "first-aid": "q",
  water: "a",
  vaccine: "s",
  food: "e",
  power: "d",
  recycling: "f",
  "cargo-bay": "g"
};
function actionOf(controller, event) {
  const { session } = controller;
  const key = event.key.toLowerCase();
  const room = Object.keys(ROOM_KEYS).find((each) => ROOM_KEYS[each] === key);
  if (room) return () => event.shiftKey ? controller.fill(room) : controller.goTo(room);
  const digit = Number(event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1]);
  if (digit && document.querySelector(".rr-choices[aria-disabled]")) return;
  if (digit) return controller.options[digit - 1]?.pick ?? (() => controller.toggle(digit - 1));
  const rolling = () => session.timer?.paused ? togglePause(session) : controller.roll();
  const actions = {
    r: () => controller.roll(!event.shiftKey),
    " ": !(event.target instanceof Element && event.target.matches(":focus-visible:is(button, a)")) && rolling,
    x: () => controller.activate(),
    t: () => controller.endTurn(),
    l: () => controller.leaveInHq(),
    u: () => session.act("undo"),
    p: () => togglePause(session),
    m: () => muted.value = !muted.value,
    h: () => session.coach.open.value = session.coach.offered && !session.coach.open.value,
    arrowleft: () => controller.flyOn(-1),
    arrowright: () => controller.flyOn(1),
    escape: () => controller.leavingOut.value = null
  };
  return actions[key];
}

// web/games/rapid-response/board/needs.ts
var spread = (counts) => Object.entries(counts).flatMap(([kind, number]) => Array(number).fill(kind));
function offsetOf({ ring, plane }, city) {
  const steps = (ring.indexOf(city) - ring.indexOf(plane) + ring.length) % ring.length;
  return steps > ring.length / 2 ? steps - ring.length : steps;
}
var distanceTo = (view, city) => Math.abs(offsetOf(view, city));
var nearestFirst = (view) => view.cities.toSorted((one, other) => distanceTo(view, one) - distanceTo(view, other));
function needsOf(view) {
  const left = { ...view.cargo };
  const take = (crate, urgent) => ({ crate, urgent, aboard: left[crate]-- > 0 });
  const cities = nearestFirst(view);
  const first = cities.filter((city) => view.ready.includes(city)).slice(0, 1);
  return Object.fromEntries(
    [.../* @__PURE__ */ new Set([...first, ...cities])].map((city) => [
      city,
      [
        ...(view.urgent[city] ?? []).map((crisis) => take(crisis.replace("urgent-", ""), true)),
        ...spread(view.needs[city]).map((crate) => take(crate, false))
      ]
    ])
  );
}
var isCovered = (needs) => needs[0]?.urgent ? needs[0].aboard : needs.every((need) => need.aboard);
function stillToMake(view) {
  const lacking = {};
  for (const { crate, aboard } of Object.values(needsOf(view)).flat()) {
    if (!aboard) lacking[crate] = (lacking[crate] ?? 0) + 1;
  }
  return lacking;
}

// web/games/rapid-response/board/cities.tsx
function Needs({ needs }) {
  return /* @__PURE__ */ a("span", { class: "rr-needs", children: needs.map(({ crate, aboard, urgent }) => /* @__PURE__ */ a(Crate, { of: crate, kind: `${aboard ? "" : "missing"} ${urgent ? "urgent" : ""}` })) });
}
function spoken(city, needs = []) {
  const crates = (some) => some.map((need) => need.crate).join(" ");
  const lacking = needs.filter((need) => !need.aboard);
  return [
    needs.length && t("rapid-response-needs", { city, crates: crates(needs) }),
    lacking.length && t("rapid-response-lacks", { crates: crates(lacking) }),
    t("rapid-response-fly-to", { city })
  ].filter(Boolean).join(" ");
}
function ToMake({ crate, number }) {
  return /* @__PURE__ */ a("span", { class: "rr-to-make", role: "img", "aria-label": t("rapid-response-make", { crate, number }), children: [
    /* @__PURE__ */ a(Crate, { of: crate, kind: "missing" }),
    "\xD7",
    number
  ] });
}
function CityCard({ controller, city, needs }) {
  const offset = offsetOf(controller.view, city);
  return /* @__PURE__ */ a(
    "button",
    {
      type: "button",
      class: `rr-card ${isCovered(needs) ? "covered" : ""}`,
      "aria-label": `${spoken(city, needs)}, ${t("rapid-response-away", { cities: Math.abs(offset) })}`,
      onClick: () => controller.flyTo(city),
      children: [
        /* @__PURE__ */ a("strong", { children: name(city) }),
        /* @__PURE__ */ a("span", { class: `rr-heading ${offset < 0 ? "left" : offset ? "right" : "here"}`, children: [
          /* @__PURE__ */ a(Sign, { of: "plane" }),
          Math.abs(offset) || t("rapid-response-away", { cities: 0 }),
          offset !== 0 && controller.view.crisis === "extreme-winds" && " \xD72"
        ] }),
        /* @__PURE__ */ a(Needs, { needs }),
        /* @__PURE__ */ a("b", { class: "rr-count", children: isCovered(needs) ? /* @__PURE__ */ a(Icon, { of: "check" }) : `${needs.filter((need) => need.aboard).length}/${needs.length}` })
      ]
    }
  );
}
function CitiesInNeed({ controller }) {
  const { view, session } = controller;
  const needs = needsOf(view);
  const toMake = stillToMake(view);
  const crates = Object.keys(view.rooms).filter((room) => toMake[room]);
  return /* @__PURE__ */ a("section", { class: "rr-in-need", "aria-label": t("rapid-response-in-need"), children: [
    /* @__PURE__ */ a("h2", { children: [
      t("rapid-response-in-need"),
      /* @__PURE__ */ a("span", { children: t("rapid-response-to-come", { cards: view.city_cards }) })
    ] }),
    /* @__PURE__ */ a("div", { class: "rr-cards", children: [
      nearestFirst(view).map((city) => /* @__PURE__ */ a(CityCard, { controller, city, needs: needs[city] }, city)),
      !view.cities.length && !session.state.result && /* @__PURE__ */ a("p", { class: "hint", children: t("rapid-response-none-in-need") })
    ] }),
    crates.length > 0 && /* @__PURE__ */ a("div", { class: "rr-still-to-make", children: [
      /* @__PURE__ */ a("h2", { children: t("rapid-response-to-make") }),
      crates.map((crate) => /* @__PURE__ */ a(ToMake, { crate, number: toMake[crate] }))
    ] }),
    view.crisis && /* @__PURE__ */ a("p", { class: "rr-crisis", children: [
      /* @__PURE__ */ a(Icon, { of: "warning" }),
      /* @__PURE__ */ a("span", { children: [
        /* @__PURE__ */ a("strong", { children: [
          name(view.crisis),
          ":"
        ] }),
        " ",
        t("rapid-response-about-crisis", { crisis: view.crisis })
      ] })
    ] })
  ] });
}

// web/games/rapid-response/board/scenery.tsx
function Airframe() {
  const half = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("path", { class: "wing", d: "M290 100L450-20H720L650 100zM850 100L945 4h45L960 130z" }),
    /* @__PURE__ */ a("path", { class: "flap", d: "M696-20H720L650 100H626zM978 4h12L960 130H948z" }),
    /* @__PURE__ */ a("rect", { class: "engine", x: "335", y: "2", width: "120", height: "24", rx: "11" }),
    /* @__PURE__ */ a("rect", { class: "intake", x: "335", y: "4", width: "10", height: "20", rx: "5" })
  ] });
  return /* @__PURE__ */ a("svg", { class: "rr-airframe", viewBox: "0 0 1000 500", preserveAspectRatio: "none", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("g", { class: "clouds", children: [
      /* @__PURE__ */ a("path", { d: "M-20 70a30 24 0 0 1 45-22 38 32 0 0 1 70-10 26 20 0 0 1 40 32zM-10 490a26 20 0 0 1 36-26 36 30 0 0 1 66 0 24 18 0 0 1 38 26z" }),
      /* @__PURE__ */ a("path", { d: "M730 40a22 16 0 0 1 32-18 30 24 0 0 1 56-2 20 15 0 0 1 30 20zM720 505a22 16 0 0 1 32-18 30 24 0 0 1 56-2 20 15 0 0 1 30 20z" })
    ] }),
    half,
    /* @__PURE__ */ a("g", { transform: "matrix(1 0 0 -1 0 500)", children: half })
  ] });
}
var FURNITURE = {
  "first-aid": [
    "M4 34h72v9H4zM4 22h4v36H4zM72 28h4v30h-4zM90 10h28v48H90zM81 4h2v54h-2z",
    "M30 27h42v9H30zM92 38h24v2H92zM92 48h24v2H92z",
    "M10 26h17v8H10zM102 16h4v6h6v4h-6v6h-4v-6h-6v-4h6zM72 5h8v13l-4 3-4-3z"
  ],
  water: [
    "M8 16a18 9 0 0 1 36 0v42H8zM54 16a18 9 0 0 1 36 0v42H54zM44 44h10v5H44zM90 22h20v12h-6v-6H90zM99 46h17l-2 12h-13z",
    "M8 20h36v3H8zM8 50h36v3H8zM54 20h36v3H54zM54 50h36v3H54zM22 26h8v21h-8zM68 26h8v21h-8z",
    "M22 33h8v14h-8zM68 29h8v18h-8zM107 36c4 5 3 8 0 8s-4-3 0-8z"
  ],
  vaccine: [
    "M8 54h60v4H8zM8 30h60v4H8zM10 30h3v26h-3zM63 30h3v26h-3zM88 14h10v14l16 30H72l16-30z",
    "M18 16h9v32a4.5 4.5 0 0 1-9 0zM33 16h9v32a4.5 4.5 0 0 1-9 0zM48 16h9v32a4.5 4.5 0 0 1-9 0zM86 10h14v5H86z",
    "M20 30h5v18h-5zM35 24h5v24h-5zM50 36h5v12h-5zM84 42h18l7 13H77zM17 13h11v4H17zM32 13h11v4H32zM47 13h11v4H47z"
  ],
  food: [
    "M4 4h3v54H4zM67 4h3v54h-3zM4 27h66v3H4zM4 53h66v3H4zM84 24c-10 12-10 34 0 34h22c10 0 10-22 0-34l4-8H80z",
    "M11 11h14v16H11zM29 11h14v16H29zM11 40h34v13H11zM83 23h24v3H83z",
    "M11 16h14v6H11zM29 16h14v6H29zM48 27c0-14 16-14 16 0zM13 40a5 5 0 0 1 10 0 5 5 0 0 1 10 0 5 5 0 0 1 10 0zM50 37h12v16H50zM94 33h2v18h-2zM95 42l-7-6 7 2 7-2zM95 49l-7-6 7 2 7-2z"
  ],
  power: [
    "M4 22h58v32H4zM10 54h8v4h-8zM48 54h8v4h-8zM12 12h7v10h-7zM72 14h19v44H72zM97 14h19v44H97zM62 44h10v3H62z",
    "M9 28h20v3H9zM9 35h20v3H9zM9 42h20v3H9zM45 27a11 11 0 1 0 .1 0zM77 10h9v4h-9zM102 10h9v4h-9zM75 18h13v37H75zM100 18h13v37h-13z",
    "M47 30l-7 9h4l-1 7 7-10h-4zM77 47h9v6h-9zM77 38h9v6h-9zM77 29h9v6h-9zM102 47h9v6h-9zM102 38h9v6h-9z"
  ],
  recycling: [
    "M7 22h30l-3 36H10zM45 22h30l-3 36H48zM83 22h30l-3 36H86z",
    "M4 16h36v6H4zM42 16h36v6H42zM80 14l34-10 2 6-34 10zM17 12h10v4H17zM55 12h10v4H55z",
    "M22 31l8 15H14zM60 31a8 8 0 1 0 .1 0zM91 32h14v14H91z"
  ]
};
function Furniture({ room }) {
  const [body, dark, bright] = FURNITURE[room] ?? [];
  if (!body) return null;
  return /* @__PURE__ */ a("svg", { class: "rr-furniture", viewBox: "0 0 120 60", preserveAspectRatio: "xMaxYMax", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("path", { d: body }),
    /* @__PURE__ */ a("path", { class: "dark", d: dark }),
    /* @__PURE__ */ a("path", { class: "bright", d: bright })
  ] });
}

// web/games/rapid-response/board/cabin.tsx
var DOORS = {
  "first-aid": ["aft", "across"],
  water: ["aft"],
  food: ["fore", "aft", "across"],
  power: ["fore", "aft"],
  "cargo-bay": ["fore"]
};
var faceOf = (room) => room === "cargo-bay" ? "plane" : room;
function Group({ controller, room, group }) {
  const { view } = controller;
  const { groups, payoffs, filled } = view.rooms[room];
  const first = groups.slice(0, group).reduce((sum, size) => sum + size, 0);
  const skipped = Number(room === "recycling" && view.skipped);
  const dice = Array.from({ length: groups[group] }, (_2, n) => view.locked[room]?.[first + n - skipped]);
  const pays = payoffs[group] > 0 && room !== "cargo-bay";
  const chance = controller.session.coach.odds?.groups[room][group];
  const label = [
    capitalised(t("rapid-response-group", { room, number: group + 1 })),
    pays && t("rapid-response-pays", { number: payoffs[group] }),
    chance && t("rapid-response-group-odds", { chance: percent(chance) }),
    seatNames(dice.flatMap((die) => die ? [die.seat] : []))
  ];
  return /* @__PURE__ */ a(
    "button",
    {
      type: "button",
      class: `rr-group ${controller.guide?.rooms[room].groups[group]?.moves ? "lit" : ""} ${filled >= first + dice.length ? "full" : ""}`,
      style: { "--spaces": dice.length },
      "data-group": group,
      "aria-label": label.filter(Boolean).join(", "),
      onClick: () => controller.fill(room, group),
      children: [
        /* @__PURE__ */ a("span", { class: "rr-spaces", children: dice.map(
          (die, n) => die ? /* @__PURE__ */ a(Die, { face: die.face, owner: controller.roleOf(die.seat), marked: true }, `die${n}`) : /* @__PURE__ */ a("span", { class: "rr-space", children: first + n < skipped ? "\u2713" : room === "recycling" ? "\u2260" : /* @__PURE__ */ a(Sign, { of: faceOf(room) }) })
        ) }),
        chance ? /* @__PURE__ */ a("b", { class: "rr-chance", children: percent(chance) }) : null,
        pays && /* @__PURE__ */ a("b", { class: "rr-payoff", children: [
          room === "recycling" ? "\u2212" : "+",
          payoffs[group],
          room === "recycling" ? /* @__PURE__ */ a(Sign, { of: "waste" }) : /* @__PURE__ */ a(Crate, { of: room })
        ] })
      ]
    }
  );
}
function Hold({ controller: { view } }) {
  const crates = spread(view.cargo);
  const label = `${t("rapid-response-hold", { number: crates.length, capacity: view.capacity })}. ${listed(crates.map((crate) => name(crate)))}`;
  return /* @__PURE__ */ a("span", { class: "rr-hold", role: "img", "aria-label": label, children: [
    crates.map((crate) => /* @__PURE__ */ a(Crate, { of: crate })),
    Array.from({ length: view.capacity - crates.length }, () => /* @__PURE__ */ a("span", { class: "rr-crate empty" }))
  ] });
}
function Tags({ controller, room }) {
  const { view } = controller;
  const stake = wasteAtStake(view, room);
  const { walk, price = 0 } = controller.guide?.rooms[room] ?? {};
  const cost = (walk?.moves?.length ?? 0) * price;
  const toMake = stillToMake(view)[room];
  return /* @__PURE__ */ a("span", { class: "rr-tags", children: [
    toMake > 0 && /* @__PURE__ */ a(ToMake, { crate: room, number: toMake }),
    stake > 0 && /* @__PURE__ */ a(
      "span",
      {
        class: `rr-stake ${couldLose(view, room) ? "fatal" : ""}`,
        role: "img",
        "aria-label": t("rapid-response-at-stake", { number: stake }),
        children: [
          /* @__PURE__ */ a(Sign, { of: "waste" }),
          "\u2264",
          stake
        ]
      }
    ),
    cost > 0 && /* @__PURE__ */ a("span", { class: "rr-cost", role: "img", "aria-label": t("rapid-response-walk-costs", { number: cost }), children: [
      /* @__PURE__ */ a(Sign, { of: "steps" }),
      cost
    ] })
  ] });
}
function Room({ controller, room }) {
  const { view } = controller;
  const here = view.players.filter((player) => player.room === room);
  const shape = ["vaccine", "recycling", "cargo-bay"].includes(room) ? "whole" : "half";
  return /* @__PURE__ */ a(
    "div",
    {
      class: `rr-room rr-${room} ${shape} ${controller.player.room === room ? "current" : ""}`,
      "data-room": room,
      style: { gridArea: room },
      children: [
        /* @__PURE__ */ a(
          "button",
          {
            type: "button",
            class: "rr-floor",
            "aria-label": [t("rapid-response-walk-to", { room }), seatNames(here.map((player) => player.seat))].filter(Boolean).join(". "),
            "aria-keyshortcuts": ROOM_KEYS[room],
            onClick: () => controller.goTo(room)
          }
        ),
        DOORS[room]?.map((wall) => /* @__PURE__ */ a("i", { class: `rr-door ${wall}` })),
        /* @__PURE__ */ a(Furniture, { room }),
        /* @__PURE__ */ a("p", { class: "rr-room-name", children: [
          /* @__PURE__ */ a(Sign, { of: room }),
          /* @__PURE__ */ a("span", { children: name(room) }),
          /* @__PURE__ */ a("kbd", { children: ROOM_KEYS[room] })
        ] }),
        /* @__PURE__ */ a(Tags, { controller, room }),
        /* @__PURE__ */ a("div", { class: "rr-groups", "data-repeats": true, children: view.rooms[room].groups.map((_2, group) => /* @__PURE__ */ a(Group, { controller, room, group })) }),
        room === "cargo-bay" && /* @__PURE__ */ a(Hold, { controller }),
        room in view.stock && /* @__PURE__ */ a("span", { class: "rr-stock", role: "img", "aria-label": t("rapid-response-stock", { number: view.stock[room] }), children: Array.from({ length: view.stock[room] }, () => /* @__PURE__ */ a(Crate, { of: room })) }),
        /* @__PURE__ */ a("span", { class: "rr-pawns", children: here.map(({ seat, role }) => /* @__PURE__ */ a(Pawn, { of: role, onTurn: seat === view.turn }, seat)) })
      ]
    }
  );
}
function Hq({ controller }) {
  const { hq } = controller.view;
  const face = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("span", { children: t("rapid-response-hq-short") }),
    hq && /* @__PURE__ */ a(Die, { face: hq, owner: "director", marked: true })
  ] });
  if (!controller.ways("leave").length) {
    return /* @__PURE__ */ a("div", { class: "rr-nose", role: "img", "aria-label": hq ? `${name("hq")}: ${name(hq)}` : name("hq"), children: face });
  }
  return /* @__PURE__ */ a(
    "button",
    {
      type: "button",
      class: "rr-nose lit",
      title: t("rapid-response-leave-in-hq"),
      "aria-label": t("rapid-response-leave-in-hq"),
      onClick: () => controller.leaveInHq(),
      children: [
        face,
        /* @__PURE__ */ a("span", { class: "rr-space", children: /* @__PURE__ */ a(Sign, { of: controller.faceForHq }) }),
        /* @__PURE__ */ a("kbd", { children: "l" })
      ]
    }
  );
}
function Cabin({ controller, children }) {
  return /* @__PURE__ */ a("section", { class: "rr-sky", "aria-label": t("rapid-response-plane"), children: [
    /* @__PURE__ */ a(Airframe, {}),
    /* @__PURE__ */ a("div", { class: "rr-cabin", children: [
      /* @__PURE__ */ a(Hq, { controller }),
      Object.keys(controller.view.rooms).map((room) => /* @__PURE__ */ a(Room, { controller, room }, room))
    ] }),
    children
  ] });
}

// web/games/rapid-response/board/route.tsx
function useLastFlight(ring, plane) {
  const from = _(plane);
  return A(() => {
    const flown = offsetOf({ ring, plane: from.current }, plane);
    from.current = plane;
    return flown;
  }, [plane]);
}
function Route({ controller }) {
  const { view } = controller;
  const needs = needsOf(view);
  const choices = controller.options.map((option) => option.thing);
  const flown = useLastFlight(view.ring, view.plane);
  return /* @__PURE__ */ a("div", { class: "rr-route", role: "group", "aria-label": t("rapid-response-route"), "data-repeats": true, children: [
    /* @__PURE__ */ a("div", { class: "rr-stops", style: { "--flown": flown }, children: view.ring.map((city, n) => {
      const offset = offsetOf(view, city);
      const reached = controller.guide?.cities[city].stops?.at(-1) === city || choices.includes(city);
      const kinds = [n % 2 ? "below" : "above", needs[city] && "in-need", reached && "lit"];
      return /* @__PURE__ */ a(
        "button",
        {
          type: "button",
          class: `rr-stop ${kinds.filter(Boolean).join(" ")}`,
          style: { "--offset": offset, "--letters": name(city).length },
          "data-city": city,
          "data-away": Math.abs(offset),
          tabindex: -1,
          "aria-label": spoken(city, needs[city]),
          "aria-current": offset ? void 0 : "location",
          onClick: () => controller.flyTo(city),
          children: /* @__PURE__ */ a("span", { class: "rr-stop-label", children: [
            name(city),
            needs[city] && /* @__PURE__ */ a(Needs, { needs: needs[city] })
          ] })
        }
      );
    }) }, view.plane),
    /* @__PURE__ */ a("span", { class: `rr-marker ${flown < 0 ? "left" : ""}`, children: /* @__PURE__ */ a(Sign, { of: "plane" }) })
  ] });
}

// web/games/rapid-response/tray.ts
var PLACES = 6;
var EMPTY_TRAY = Array(PLACES).fill(null);
var eagerness = ({ chosen }) => chosen === void 0 ? 0 : chosen ? 1 : -1;
function pick(tray, faces) {
  const left = tray.filter((die) => die !== null).sort((one, other) => eagerness(other) - eagerness(one) || one.thrownAt - other.thrownAt);
  return faces.flatMap((face) => {
    const place = left.findIndex((die) => die.face === face);
    return place < 0 ? [] : left.splice(place, 1);
  });
}
function without(faces, others) {
  const rest = [...others];
  return faces.filter((face) => !(rest.includes(face) && rest.splice(rest.indexOf(face), 1)));
}
function settle(tray, dice, thrown, thrownAt) {
  const staying = pick(tray, without(dice, thrown));
  const settled = tray.map((die) => die && staying.includes(die) ? die : null);
  const free = [...settled.keys()].filter((n) => !settled[n]).sort((n, m) => Number(!tray[n]) - Number(!tray[m]));
  const faces = staying.map((die) => die.face);
  without(dice, faces).forEach((face, n) => {
    const alike = staying.filter((die) => die.face === face);
    const chosen = alike.length && alike.every((die) => die.chosen) ? true : void 0;
    settled[free[n]] = { face, thrownAt: thrown.length ? thrownAt : 0, chosen };
  });
  return settled;
}
function keptIn(tray, suggested) {
  const picked = pick(tray, suggested);
  return tray.map((die) => die !== null && (die.chosen ?? picked.includes(die)));
}
function toggled(tray, kept, place) {
  return tray.map(
    (die, n) => die && die.face === tray[place]?.face ? { ...die, chosen: !kept[place] || kept[n] && n !== place } : die
  );
}

// web/games/rapid-response/controller.ts
var RapidResponseController = class extends Controller {
  tray = y(EMPTY_TRAY);
  /** What the tray was last laid for. A choice of dice to keep holds for one room and turn. */
  #laid = { turn: "", room: "", move: -1 };
  /** The face of the die that the player tapped last, until the game moves on. */
  #tapped = y("");
  /** The crates named so far, while the hold is too full for an activation. */
  leavingOut = y(null);
  #inputs = Promise.resolve();
  reset() {
    this.#tapped.value = "";
    this.leavingOut.value = null;
  }
  watch() {
    const laying = x(() => void (this.view && f(() => this.#layDice())));
    return stopAll([super.watch(), laying]);
  }
  #layDice() {
    const { seat: turn, room, dice } = this.player;
    const log = this.session.playback.log.value;
    const move = log.findLastIndex((entry2) => entry2.kind === "move");
    const last = log[move];
    const effects = last?.kind === "move" && move !== this.#laid.move ? last.effects : [];
    const thrown = effects.flatMap((each) => each.type === "rolled" || each.type === "rerolled" ? each.faces : []);
    const tray = settle(turn === this.#laid.turn ? this.tray.value : EMPTY_TRAY, dice, thrown, move);
    this.tray.value = room === this.#laid.room ? tray : tray.map((die) => die && { ...die, chosen: void 0 });
    this.#laid = { turn, room, move };
  }
  /** No effect holds this game up, and the sand would not wait for a request. */
  get waits() {
    return false;
  }
  get player() {
    return this.view.players.find((each) => each.seat === this.view.turn);
  }
  /** Null unless the turn is this device's. */
  get guide() {
    const { guide } = this.session.state;
    return guide?.rooms ? guide : null;
  }
  roleOf(seat) {
    return this.session.page.roleOf(this.view, seat);
  }
  /** The arguments of each legal move with this verb. */
  ways(verb) {
    return this.moves(verb).map((move) => move.args);
  }
  /** For each place of the tray, whether a reroll would leave its die. */
  get kept() {
    return keptIn(this.tray.value, this.guide?.keep ?? []);
  }
  toggle(place) {
    const die = this.tray.value[place];
    if (!die || !this.guide) return;
    this.#tapped.value = die.face;
    this.tray.value = toggled(this.tray.value, this.kept, place);
  }
  #input(decide) {
    this.#inputs = this.#inputs.then(async () => {
      const { result, you } = this.session.state;
      if (isUnstarted(this.session)) return complain(t("rapid-response-start-first"));
      if (result || this.session.timer?.paused) return;
      if (!this.guide)
        return complain(
          you.seats.length ? t("waiting-for", { seat: this.view.turn }) : sentence({ key: "needs-a-seat", args: {} })
        );
      const tap = decide(this.guide);
      if (tap?.why) complain(sentence(tap.why));
      else if (tap?.moves?.length) await this.session.play(...tap.moves);
    });
  }
  #move = (...words) => ({ moves: [[this.view.turn, ...words].join(" ")] });
  /** The first throw of the turn, or a reroll of the dice that are not kept. */
  roll(takingBack = true) {
    this.#input(({ refusals }) => {
      const rolls = this.ways("roll");
      if (rolls.length) return this.#move("roll", ...rolls[takingBack ? rolls.length - 1 : 0]);
      if (refusals.reroll) return { why: refusals.reroll };
      const dice = this.tray.value.flatMap((die, n) => die && !this.kept[n] ? [die.face] : []);
      return dice.length ? this.#move("reroll", ...dice) : { why: { key: "rapid-response-all-kept", args: {} } };
    });
  }
  /** The dice that the player has chosen to keep pay last. In one's own room it fills the next group. */
  goTo(room) {
    this.#input(({ rooms }) => {
      const { walk, price, spend, groups } = rooms[room];
      if (room === this.player.room)
        return groups.find(Boolean) ?? { why: { key: "rapid-response-why-room-full", args: {} } };
      const chosen = (die) => Number(this.tray.value.some((each) => each?.face === die && each.chosen));
      const dice = spend.toSorted((one, other) => chosen(one) - chosen(other));
      const moves = walk.stops?.flatMap((stop) => this.#move("move", stop, ...dice.splice(0, price)).moves);
      return { ...walk, moves };
    });
  }
  /** Up to a group; with none named, as far as the dice go. Recycling takes a die that was just tapped alone. */
  fill(room, group) {
    this.#input(({ rooms }) => {
      const { groups, walk } = rooms[room];
      const chosen = this.ways("assign").find((dice) => String(dice) === this.#tapped.value);
      if (chosen && room === "recycling" && room === this.player.room) return this.#move("assign", ...chosen);
      return (group === void 0 ? groups.findLast((tap) => tap?.moves) ?? groups.find(Boolean) : groups[group]) ?? walk;
    });
  }
  flyTo(city) {
    this.#input(({ cities }) => this.view.choosing ? this.#move("choose", city) : cities[city]);
  }
  /**
   * As far as one payment goes, but never past a city in need.
   * `way`: 1 is to the right on the screen.
   */
  flyOn(way) {
    this.#input(({ cities }) => {
      const { ring, plane, needs } = this.view;
      const [next, further] = [1, 2].map(
        (steps) => ring[(ring.indexOf(plane) + ring.length + steps * way) % ring.length]
      );
      const tap = cities[needs[next] ? next : further];
      return { ...tap, moves: tap.moves?.slice(0, 1) };
    });
  }
  /** The ways to activate that fit the crates named so far, each less those. */
  get activations() {
    return this.ways("activate").flatMap((crates) => {
      const rest = [...crates];
      const fits = (this.leavingOut.value ?? []).every(
        (crate) => rest.includes(crate) && rest.splice(rest.indexOf(crate), 1)
      );
      return fits ? [rest] : [];
    });
  }
  /** `crate`: one more to leave out */
  activate(crate) {
    this.#input(({ refusals }) => {
      if (refusals.activate) return { why: refusals.activate };
      this.leavingOut.value = crate ? [...this.leavingOut.value ?? [], crate] : [];
      const [rest, another] = this.activations;
      const named = this.leavingOut.value;
      if (!another) this.leavingOut.value = null;
      return rest && !another ? this.#move("activate", ...named, ...rest) : void 0;
    });
  }
  /** The face that a tap on HQ leaves there: that of the die tapped last, or else of the first one kept. */
  get faceForHq() {
    return this.#tapped.value || (this.tray.value[this.kept.indexOf(true)]?.face ?? this.player.dice[0]);
  }
  leaveInHq() {
    this.#input(() => this.#move("leave", this.faceForHq ?? "plane"));
  }
  choose(choice) {
    this.#input(() => this.#move("choose", choice));
  }
  endTurn() {
    this.#input(() => this.#move("end-turn"));
  }
  /** What the number keys and the bar offer in place of the dice, if anything. */
  get options() {
    if (this.view.choosing) return this.ways("choose").map(([thing]) => ({ thing, pick: () => this.choose(thing) }));
    const crates = this.leavingOut.value ? [...new Set(this.activations.flat())] : [];
    return crates.map((thing) => ({ thing, pick: () => this.activate(thing) }));
  }
};

// web/games/rapid-response/table/crew.tsx
function Crew({ controller }) {
  const { session, view } = controller;
  return /* @__PURE__ */ a("ul", { class: "rr-crew", children: view.players.map(({ seat, role, dice, spent }) => {
    const { name: given, bot } = session.state.seats[seat];
    const free = dice.length + spent;
    return /* @__PURE__ */ a(
      "li",
      {
        class: `rr-${role} ${seat === view.turn ? "on-turn" : ""}`,
        title: t(`rapid-response-about-${role}`),
        children: [
          /* @__PURE__ */ a(Badge, { of: role }),
          /* @__PURE__ */ a("button", { type: "button", class: "rr-explained", onClick: () => session.openRules(role), children: /* @__PURE__ */ a("strong", { children: /* @__PURE__ */ a("bdi", { children: given || name(role) }) }) }),
          (session.hasCompany || bot) && /* @__PURE__ */ a(Presence, { session, seat }),
          /* @__PURE__ */ a("span", { class: "rr-free", role: "img", "aria-label": t("rapid-response-dice-of", { number: free }), children: Array.from({ length: PLACES }, (_2, n) => /* @__PURE__ */ a("i", { class: n < free ? "on" : "" })) })
        ]
      },
      seat
    );
  }) });
}

// web/games/rapid-response/table/dice-bar.tsx
function Dice({ controller }) {
  const { player, kept, guide, view } = controller;
  const keeping = Boolean(guide) && view.rerolls_left > 0;
  return /* @__PURE__ */ a("div", { class: `rr-dice rr-${player.role}`, role: "group", "aria-label": t("rapid-response-dice"), "data-repeats": true, children: controller.tray.value.map(
    (die, n) => die ? /* @__PURE__ */ a(
      "button",
      {
        type: "button",
        "data-face": die.face,
        disabled: !guide,
        "aria-label": t("rapid-response-keep-die", { face: die.face }),
        "aria-pressed": keeping && kept[n],
        onClick: () => controller.toggle(n),
        children: [
          die.thrownAt ? /* @__PURE__ */ a(RollingDie, { face: die.face, owner: player.role }, die.thrownAt) : /* @__PURE__ */ a(Die, { face: die.face, owner: player.role }),
          keeping && kept[n] && /* @__PURE__ */ a(Sign, { of: "lock" }),
          /* @__PURE__ */ a("kbd", { children: n + 1 })
        ]
      },
      n
    ) : /* @__PURE__ */ a("span", { class: view.step === "roll" && n < player.spent ? "rr-die unrolled" : "rr-gap" }, n)
  ) });
}
function Action({
  shortcut,
  kind = "",
  why,
  onClick,
  children
}) {
  return /* @__PURE__ */ a(Button, { kind: `rr-action ${kind}`, why: why && sentence(why), "aria-keyshortcuts": shortcut, onClick, children: [
    children,
    /* @__PURE__ */ a("kbd", { "aria-hidden": "true", children: shortcut })
  ] });
}
function Actions({ controller }) {
  const { guide, view, player, session } = controller;
  if (!guide) return null;
  const { refusals } = guide;
  const stake = wasteAtStake(view, player.room);
  const fatal = couldLose(view, player.room);
  const rolling = view.step === "roll";
  return /* @__PURE__ */ a("div", { class: "rr-actions", children: [
    /* @__PURE__ */ a(
      Action,
      {
        shortcut: "r",
        kind: rolling ? "primary" : "",
        why: rolling ? void 0 : refusals.reroll,
        onClick: () => controller.roll(),
        children: [
          t(rolling ? "rapid-response-roll" : "rapid-response-reroll"),
          !rolling && /* @__PURE__ */ a("small", { children: t("rapid-response-rerolls-left", { number: view.rerolls_left }) })
        ]
      }
    ),
    controller.ways("roll").length > 1 ? /* @__PURE__ */ a(Action, { shortcut: "\u21E7R", onClick: () => controller.roll(false), children: t("rapid-response-roll-without") }) : /* @__PURE__ */ a(
      Action,
      {
        shortcut: "x",
        kind: fatal ? "fatal" : "primary",
        why: refusals.activate,
        onClick: () => controller.activate(),
        children: [
          t("rapid-response-activate", { room: player.room }),
          stake > 0 && /* @__PURE__ */ a("small", { children: fatal ? t("rapid-response-could-lose") : t("rapid-response-at-stake", { number: stake }) })
        ]
      }
    ),
    /* @__PURE__ */ a(
      Action,
      {
        shortcut: "t",
        kind: !rolling && !player.dice.length && refusals.activate ? "primary" : "",
        why: refusals["end-turn"],
        onClick: () => controller.endTurn(),
        children: t("rapid-response-end-turn")
      }
    ),
    /* @__PURE__ */ a(
      Button,
      {
        icon: "undo",
        label: t("undo"),
        why: session.state.no_undo ? sentence(session.state.no_undo) : "",
        onClick: () => session.act("undo")
      }
    )
  ] });
}
function Choice({ controller }) {
  const crisis = controller.view.choosing;
  const guard = useStrayTapGuard(crisis ?? false);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "prompt", children: [
      /* @__PURE__ */ a("strong", { children: crisis ? t("rapid-response-choose", { crisis }) : t("rapid-response-leave-out", { number: controller.activations[0]?.length ?? 0 }) }),
      /* @__PURE__ */ a("span", { children: crisis && `${name(crisis)}: ${t("rapid-response-about-crisis", { crisis })}` }),
      !controller.guide && /* @__PURE__ */ a("span", { children: t("waiting-for", { seat: controller.view.turn }) })
    ] }),
    /* @__PURE__ */ a("div", { class: "rr-actions rr-choices", "data-repeats": true, ...guard, children: [
      controller.options.map(({ thing, pick: pick2 }, n) => /* @__PURE__ */ a(Action, { shortcut: String(n + 1), onClick: pick2, children: [
        SYMBOLS[thing] && /* @__PURE__ */ a(Crate, { of: thing }),
        name(thing)
      ] })),
      !crisis && /* @__PURE__ */ a(Button, { icon: "close", label: t("cancel"), onClick: () => controller.leavingOut.value = null })
    ] })
  ] });
}
function contents(controller) {
  const { session, view, player } = controller;
  const { result, you } = session.state;
  if (result) {
    return /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { class: "prompt", children: /* @__PURE__ */ a("strong", { children: t("rapid-response-ending", { result }) }) }),
      /* @__PURE__ */ a("div", { class: "buttons", children: [
        /* @__PURE__ */ a(Button, { onClick: () => session.dialog.value = "end", children: t("see-result") }),
        /* @__PURE__ */ a(RematchButton, { session })
      ] })
    ] });
  }
  if (isUnstarted(session)) {
    return /* @__PURE__ */ a(Ready, { session, about: t("rapid-response-briefing"), children: /* @__PURE__ */ a(Button, { onClick: () => lesson.begin(session.id), children: t("lesson-offer") }) });
  }
  if (view.choosing || controller.leavingOut.value) return /* @__PURE__ */ a(Choice, { controller });
  const alone = controller.guide && you.seats.length === 1;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "rr-whose", children: [
      /* @__PURE__ */ a(Badge, { of: player.role }),
      /* @__PURE__ */ a("p", { class: "prompt", children: [
        /* @__PURE__ */ a("strong", { children: alone ? t("call-turn") : t("rapid-response-turn-began", { seat: view.turn }) }),
        /* @__PURE__ */ a("span", { children: session.intentOf(view.turn) || t(`rapid-response-about-${player.role}`) })
      ] })
    ] }),
    /* @__PURE__ */ a(Dice, { controller }),
    /* @__PURE__ */ a(Actions, { controller })
  ] });
}
function DiceBar({ controller }) {
  return /* @__PURE__ */ a(
    "section",
    {
      class: `action-bar rr-bar rr-${controller.player.role} ${controller.guide ? "ours" : ""}`,
      "aria-label": t("rapid-response-dice"),
      "data-version": controller.session.state.version,
      children: controller.session.state.request ? /* @__PURE__ */ a(RequestPrompt, { session: controller.session }) : contents(controller)
    }
  );
}

// web/games/rapid-response/table/news.tsx
var NEWS = [
  "waste-made",
  "waste-recycled",
  "city-supplied",
  "urgent-delivered",
  "time-ran-out",
  "city-drawn",
  "crisis-drawn"
];
function News({ controller }) {
  const log = controller.session.playback.log.value;
  const first = A(() => log.length, []);
  const place = log.findLastIndex(
    (entry3) => entry3.kind === "move" && entry3.effects.some(({ type }) => NEWS.includes(type))
  );
  const entry2 = log[place];
  if (place < first || entry2.kind !== "move") return null;
  const effects = entry2.effects.filter(({ type }) => NEWS.includes(type));
  const crisis = effects.find((effect) => effect.type === "crisis-drawn")?.crisis;
  const faces = effects[0].type === "waste-made" ? effects[0].faces : [];
  return /* @__PURE__ */ a("p", { class: `rr-news ${effects[0].type}`, "aria-hidden": "true", children: [
    faces.map((face) => /* @__PURE__ */ a(RollingDie, { face, owner: "random" })),
    ["city-supplied", "urgent-delivered"].includes(effects[0].type) && /* @__PURE__ */ a(Parachute, {}),
    /* @__PURE__ */ a("span", { children: [
      effects.map((effect) => told("rapid-response", effect)).join(" "),
      crisis && ` ${t("rapid-response-about-crisis", { crisis })}`
    ] })
  ] }, place);
}
function Turn({ controller, turn: { seat, effects } }) {
  const role = controller.roleOf(seat);
  const flight = effects.findLast((effect) => effect.type === "plane-flew");
  const pieces = effects.flatMap((effect) => {
    if (effect.type === "dice-assigned") return effect.faces.map((face) => /* @__PURE__ */ a(Die, { face, owner: role }));
    return effect.type === "crates-made" ? ["+", ...Array.from({ length: effect.number }, () => /* @__PURE__ */ a(Crate, { of: effect.crate }))] : [];
  });
  return /* @__PURE__ */ a($, { children: [
    (flight || pieces.length > 0) && /* @__PURE__ */ a("p", { class: "rr-deeds", children: [
      /* @__PURE__ */ a(Badge, { of: role }),
      /* @__PURE__ */ a("strong", { children: /* @__PURE__ */ a("bdi", { children: controller.session.nameOf(seat) }) }),
      pieces,
      flight && /* @__PURE__ */ a("span", { children: [
        /* @__PURE__ */ a(Sign, { of: "plane" }),
        " ",
        name(flight.city)
      ] })
    ] }),
    effects.filter(({ type }) => NEWS.includes(type)).map((effect) => /* @__PURE__ */ a("p", { class: present(effect).style || "detail", children: told("rapid-response", effect) }))
  ] });
}
function SinceLastTurn({ controller }) {
  const { session } = controller;
  const turns = A(() => recentTurns(session), [session]);
  return turns.value.map((turn) => /* @__PURE__ */ a(Turn, { controller, turn }));
}

// web/games/rapid-response/table/table.tsx
function Table({ session }) {
  const controller = useController(RapidResponseController, session);
  useKeys((event) => actionOf(controller, event));
  const stage = lessonStage(controller);
  const review = session.review.value;
  const untouched = session.state.version === 0 && !stage;
  return /* @__PURE__ */ a("div", { class: "rr", "data-lesson": stage, children: [
    /* @__PURE__ */ a(Gauges, { controller }),
    /* @__PURE__ */ a("main", { children: [
      /* @__PURE__ */ a(Route, { controller }),
      /* @__PURE__ */ a(Cabin, { controller, children: [
        /* @__PURE__ */ a(News, { controller }),
        /* @__PURE__ */ a("div", { class: "rr-tools", children: [
          /* @__PURE__ */ a(CoachButtons, { session }),
          review && /* @__PURE__ */ a(Button, { kind: "coach rr-verdicts", icon: "graph", onClick: () => session.dialog.value = "log", children: t("review-sand") }),
          untouched && session.coach.offered && /* @__PURE__ */ a(Button, { kind: "coach", icon: "help", onClick: () => lesson.begin(session.id), children: t("lesson-begin") })
        ] })
      ] }),
      /* @__PURE__ */ a(Paused, { session }),
      review ? /* @__PURE__ */ a(ReviewBar, { review }) : /* @__PURE__ */ a(DiceBar, { controller })
    ] }),
    /* @__PURE__ */ a("div", { class: "rr-side", children: [
      /* @__PURE__ */ a(CitiesInNeed, { controller }),
      stage && /* @__PURE__ */ a(LessonCard, { lesson, stage }),
      /* @__PURE__ */ a(HintCard, { session }),
      review ? /* @__PURE__ */ a(CostliestTurns, { review }) : /* @__PURE__ */ a("aside", { class: "rr-table-talk", "aria-label": t("players"), children: [
        /* @__PURE__ */ a(Crew, { controller }),
        /* @__PURE__ */ a(Happenings, { session, recap: /* @__PURE__ */ a(SinceLastTurn, { controller }) })
      ] })
    ] }),
    session.dialog.value === "log" && /* @__PURE__ */ a(Dialog, { title: t(review ? "review" : "log"), kind: "rr-log-dialog", onClose: () => session.dialog.value = "", children: [
      /* @__PURE__ */ a(Crew, { controller }),
      review ? /* @__PURE__ */ a(CostliestTurns, { review }) : /* @__PURE__ */ a(Log, { session })
    ] })
  ] });
}

// web/games/rapid-response/game.tsx
function Backdrop() {
  const stops = Array.from({ length: 24 }, (_2, n) => n * Math.PI / 12);
  return /* @__PURE__ */ a("svg", { class: "rr-backdrop", viewBox: "0 0 1100 650", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true", children: /* @__PURE__ */ a("g", { transform: "translate(770 310)", children: [
    /* @__PURE__ */ a("circle", { class: "path", r: "260" }),
    stops.map((angle, n) => /* @__PURE__ */ a(
      "circle",
      {
        class: n % 7 === 2 ? "in-need" : "",
        cx: 260 * Math.sin(angle),
        cy: 260 * Math.cos(angle),
        r: n % 7 === 2 ? 11 : 6
      }
    )),
    /* @__PURE__ */ a("path", { d: SYMBOLS.plane, transform: "rotate(50) scale(18)" })
  ] }) });
}
var Mark = ({ timer }) => timer !== "standard" && /* @__PURE__ */ a("strong", { class: "rr-mark", children: t("rapid-response-played-with", { timer }) });
function Summary({ summary: { roles, delivered, cities, timer } }) {
  return /* @__PURE__ */ a("span", { class: "summary", children: [
    /* @__PURE__ */ a(Roles, { roles, Badge }),
    /* @__PURE__ */ a("span", { class: "hint", children: t("rapid-response-summary", { delivered, cities }) }),
    /* @__PURE__ */ a(Mark, { timer })
  ] });
}
function Debrief({ view }) {
  const figures = { supplied: supplied(view), tokens: view.tokens, waste: `${view.waste}/${view.waste_that_loses}` };
  return /* @__PURE__ */ a("div", { class: "debrief", children: [
    /* @__PURE__ */ a("ul", { class: "rr-drops", children: [...view.delivered, ...view.cities].map((city, n) => /* @__PURE__ */ a("li", { class: n < view.delivered.length ? "" : "missed", style: { "--n": n }, children: [
      n < view.delivered.length ? /* @__PURE__ */ a(Parachute, {}) : /* @__PURE__ */ a(Sign, { of: "city" }),
      n < view.delivered.length ? name(city) : /* @__PURE__ */ a("s", { children: name(city) })
    ] })) }),
    /* @__PURE__ */ a(Figures, { figures: Object.entries(figures).map(([term, figure]) => [t(`rapid-response-${term}`), figure]) }),
    /* @__PURE__ */ a(Mark, { timer: view.timer })
  ] });
}
function Plan({ moves }) {
  return /* @__PURE__ */ a("ol", { class: "plan", children: moves.map(({ verb, args }) => /* @__PURE__ */ a("li", { children: capitalised(t("rapid-response-step", { verb, target: args[0] ?? "", things: args.join(" ") })) })) });
}
var game_default = {
  Table,
  Backdrop,
  Summary,
  Badge,
  Rules,
  Debrief,
  Plan,
  lesson,
  difficulty({ options: { difficulty, timer } }) {
    const clock = timer === "standard" ? "" : t("rapid-response-option-timer-choice", { choice: String(timer) });
    const cities = difficulty ? t("rapid-response-option-difficulty-choice", { choice: String(difficulty) }) : "";
    return [cities, clock].filter(Boolean).join(" \xB7 ");
  },
  apply: (view) => view,
  present
};
export {
  game_default as default
};
