import {
  Atlas,
  Banner,
  Bar,
  CardBack,
  CardOrder,
  ComingDrawDial,
  Dial,
  Ended,
  FromPile,
  HEIGHT,
  Land,
  Links,
  Locality,
  MapController,
  MomentPrompt,
  Narration,
  OddsTags,
  Parts,
  PickPrompt,
  Pile,
  Piles,
  PlayingCard,
  Ripple,
  RouteTip,
  Shuffling,
  SmallCard,
  StatusStrip,
  Turn,
  TurnsLeftDial,
  UndoButton,
  WIDTH,
  World,
  asButton,
  comingDraw,
  leftOf,
  nearest,
  stagedEffect,
  useEscape,
  useHold,
  useMapKeys
} from "../../chunk-3CFL5YAJ.js";
import {
  AtRisk,
  Cube,
  CubePile,
  Gained,
  Glow,
  Glows,
  Hand,
  Held,
  PlayerRow,
  STANDS,
  Side,
  Standing,
  StandingPawn,
  TurnRecap,
  brief,
  featuredSeat,
  lastOfEach,
  logged,
  only,
  placeOf,
  staged,
  useController
} from "../../chunk-BKCBVOQR.js";
import {
  DrawPrompt
} from "../../chunk-PGBM2WJZ.js";
import {
  $,
  A,
  Button,
  Confirm,
  Dialog,
  Figures,
  HintCard,
  ICON,
  Icon,
  Lesson,
  LessonCard,
  Preparing,
  RequestPrompt,
  ReviewBar,
  Roles,
  RulesLink,
  a,
  capitalised,
  d,
  entry,
  language,
  listed,
  name,
  p,
  paragraph,
  percent,
  preference,
  s,
  seatNames,
  selectables,
  sentence,
  t,
  y2 as y
} from "../../chunk-TMPIXY6Q.js";

// web/games/classic/board/layout.ts
var CITIES = [{ "id": "atlanta", "colour": "blue", "x": 180, "y": 222 }, { "id": "chicago", "colour": "blue", "x": 146, "y": 140 }, { "id": "essen", "colour": "blue", "x": 498, "y": 82 }, { "id": "london", "colour": "blue", "x": 410, "y": 106 }, { "id": "madrid", "colour": "blue", "x": 394, "y": 216 }, { "id": "milan", "colour": "blue", "x": 554, "y": 146 }, { "id": "montreal", "colour": "blue", "x": 232, "y": 120, "in2008": "toronto" }, { "id": "new-york", "colour": "blue", "x": 310, "y": 164 }, { "id": "paris", "colour": "blue", "x": 474, "y": 162 }, { "id": "san-francisco", "colour": "blue", "x": 60, "y": 192 }, { "id": "st-petersburg", "colour": "blue", "x": 600, "y": 58 }, { "id": "washington", "colour": "blue", "x": 260, "y": 226 }, { "id": "bogota", "colour": "yellow", "x": 232, "y": 396 }, { "id": "buenos-aires", "colour": "yellow", "x": 298, "y": 570 }, { "id": "johannesburg", "colour": "yellow", "x": 582, "y": 548 }, { "id": "khartoum", "colour": "yellow", "x": 594, "y": 372 }, { "id": "kinshasa", "colour": "yellow", "x": 526, "y": 456 }, { "id": "lagos", "colour": "yellow", "x": 470, "y": 388 }, { "id": "lima", "colour": "yellow", "x": 200, "y": 474 }, { "id": "los-angeles", "colour": "yellow", "x": 84, "y": 276 }, { "id": "mexico-city", "colour": "yellow", "x": 146, "y": 340 }, { "id": "miami", "colour": "yellow", "x": 234, "y": 302 }, { "id": "santiago", "colour": "yellow", "x": 212, "y": 574 }, { "id": "sao-paulo", "colour": "yellow", "x": 346, "y": 490 }, { "id": "algiers", "colour": "black", "x": 486, "y": 256 }, { "id": "baghdad", "colour": "black", "x": 682, "y": 246 }, { "id": "cairo", "colour": "black", "x": 586, "y": 288 }, { "id": "chennai", "colour": "black", "x": 818, "y": 420 }, { "id": "delhi", "colour": "black", "x": 838, "y": 230 }, { "id": "istanbul", "colour": "black", "x": 604, "y": 210 }, { "id": "karachi", "colour": "black", "x": 760, "y": 276 }, { "id": "kolkata", "colour": "black", "x": 872, "y": 298 }, { "id": "moscow", "colour": "black", "x": 678, "y": 118 }, { "id": "mumbai", "colour": "black", "x": 768, "y": 354 }, { "id": "riyadh", "colour": "black", "x": 674, "y": 330 }, { "id": "tehran", "colour": "black", "x": 748, "y": 182 }, { "id": "bangkok", "colour": "red", "x": 898, "y": 378 }, { "id": "beijing", "colour": "red", "x": 906, "y": 130 }, { "id": "ho-chi-minh-city", "colour": "red", "x": 958, "y": 442 }, { "id": "hong-kong", "colour": "red", "x": 953, "y": 304 }, { "id": "jakarta", "colour": "red", "x": 886, "y": 510 }, { "id": "manila", "colour": "red", "x": 1040, "y": 410 }, { "id": "osaka", "colour": "red", "x": 1056, "y": 252 }, { "id": "seoul", "colour": "red", "x": 990, "y": 122 }, { "id": "shanghai", "colour": "red", "x": 942, "y": 208 }, { "id": "sydney", "colour": "red", "x": 1040, "y": 582 }, { "id": "taipei", "colour": "red", "x": 1034, "y": 320 }, { "id": "tokyo", "colour": "red", "x": 1054, "y": 184 }];
var LINKS = [["algiers", "cairo"], ["algiers", "istanbul"], ["algiers", "madrid"], ["algiers", "paris"], ["atlanta", "chicago"], ["atlanta", "miami"], ["atlanta", "washington"], ["baghdad", "cairo"], ["baghdad", "istanbul"], ["baghdad", "karachi"], ["baghdad", "riyadh"], ["baghdad", "tehran"], ["bangkok", "chennai"], ["bangkok", "ho-chi-minh-city"], ["bangkok", "hong-kong"], ["bangkok", "jakarta"], ["bangkok", "kolkata"], ["beijing", "seoul"], ["beijing", "shanghai"], ["bogota", "buenos-aires"], ["bogota", "lima"], ["bogota", "mexico-city"], ["bogota", "miami"], ["bogota", "sao-paulo"], ["buenos-aires", "sao-paulo"], ["cairo", "istanbul"], ["cairo", "khartoum"], ["cairo", "riyadh"], ["chennai", "delhi"], ["chennai", "jakarta"], ["chennai", "kolkata"], ["chennai", "mumbai"], ["chicago", "los-angeles"], ["chicago", "mexico-city"], ["chicago", "montreal"], ["chicago", "san-francisco"], ["delhi", "karachi"], ["delhi", "kolkata"], ["delhi", "mumbai"], ["delhi", "tehran"], ["essen", "london"], ["essen", "milan"], ["essen", "paris"], ["essen", "st-petersburg"], ["ho-chi-minh-city", "hong-kong"], ["ho-chi-minh-city", "jakarta"], ["ho-chi-minh-city", "manila"], ["hong-kong", "kolkata"], ["hong-kong", "manila"], ["hong-kong", "shanghai"], ["hong-kong", "taipei"], ["istanbul", "milan"], ["istanbul", "moscow"], ["istanbul", "st-petersburg"], ["jakarta", "sydney"], ["johannesburg", "khartoum"], ["johannesburg", "kinshasa"], ["karachi", "mumbai"], ["karachi", "riyadh"], ["karachi", "tehran"], ["khartoum", "kinshasa"], ["khartoum", "lagos"], ["kinshasa", "lagos"], ["lagos", "sao-paulo"], ["lima", "mexico-city"], ["lima", "santiago"], ["london", "madrid"], ["london", "new-york"], ["london", "paris"], ["los-angeles", "mexico-city"], ["los-angeles", "san-francisco"], ["los-angeles", "sydney"], ["madrid", "new-york"], ["madrid", "paris"], ["madrid", "sao-paulo"], ["manila", "san-francisco"], ["manila", "sydney"], ["manila", "taipei"], ["mexico-city", "miami"], ["miami", "washington"], ["milan", "paris"], ["montreal", "new-york"], ["montreal", "washington"], ["moscow", "st-petersburg"], ["moscow", "tehran"], ["new-york", "washington"], ["osaka", "taipei"], ["osaka", "tokyo"], ["san-francisco", "tokyo"], ["seoul", "shanghai"], ["seoul", "tokyo"], ["shanghai", "taipei"], ["shanghai", "tokyo"]];
var PACIFIC = [{ "west": "san-francisco", "westY": 140, "east": "tokyo", "eastY": 132 }, { "west": "san-francisco", "westY": 236, "east": "manila", "eastY": 368 }, { "west": "los-angeles", "westY": 346, "east": "sydney", "eastY": 524 }];

// web/games/classic/board/geography.ts
var COLOURS = ["blue", "yellow", "black", "red"];
var BY_ID = new Map(
  CITIES.flatMap((city) => [city.id, city.in2008 ?? city.id].map((id) => [id, { ...city, id }]))
);
var isCity = (id) => BY_ID.has(id);
var cityOf = (id) => BY_ID.get(id);
var citiesOf = (edition) => CITIES.map((city) => cityOf(edition === "2008" ? city.in2008 ?? city.id : city.id));
var suitOf = (card) => BY_ID.get(card)?.colour ?? (card === "epidemic" ? card : "event");
var bySuit = (cards2) => [...COLOURS, "event"].flatMap((suit2) => cards2.filter((card) => suitOf(card) === suit2));
var ATLAS = new Atlas("classic", cityOf, LINKS, PACIFIC);

// web/games/classic/board/plan.tsx
var TRAVEL = ["drive", "direct", "charter", "shuttle", "join", "deploy"];
var NAMING_A_CITY = ["government-grant", "resilient-population"];
var pawnOf = ({ seat, verb, args }) => verb === "deploy" ? seat : args[1] ?? seat;
function inWords(move) {
  const { seat, verb, args } = move;
  if (TRAVEL.includes(verb)) {
    const way = t("classic-leg", { verb, city: args[0] });
    if (verb === "deploy") return t("classic-step-paying", { way, card: args[1] });
    return pawnOf(move) === seat ? way : t("classic-step-dispatched", { way, seat: pawnOf(move) });
  }
  if (verb === "order") return args.map((city) => name(city)).join(", ");
  const thing = verb === "cure" ? suitOf(args[0]) : args[0] ?? "";
  return t("classic-step", { verb, thing, seat, other: args[1] ?? "" });
}
function Plan({ moves }) {
  const steps = moves.filter(({ verb }) => verb !== "continue" || moves.length === 1);
  return /* @__PURE__ */ a("ol", { class: "plan", children: steps.map((move) => /* @__PURE__ */ a("li", { children: capitalised(inWords(move)) })) });
}
function traced(view, moves) {
  const where = Object.fromEntries(view.players.map(({ seat, city }) => [seat, city]));
  const stops = /* @__PURE__ */ new Map();
  let line = "";
  moves.forEach((move, n) => {
    const travels = TRAVEL.includes(move.verb) || move.verb === "airlift";
    const city = travels || NAMING_A_CITY.includes(move.verb) ? move.args[0] : where[move.seat];
    if (travels) {
      line += ATLAS.leg(where[pawnOf(move)], city);
      where[pawnOf(move)] = city;
    }
    if (!["continue", "discard", "order", "forecast", "one-quiet-night"].includes(move.verb))
      stops.set(city, [...stops.get(city) ?? [], n + 1]);
  });
  return { line, stops };
}
function SketchLines({ sketches }) {
  return sketches.map(({ kind, line }) => /* @__PURE__ */ a("path", { class: `trail sketch ${kind}`, d: line }));
}
function SketchStops({ sketches }) {
  return sketches.map(
    ({ kind, stops }) => [...stops].map(([city, numbers]) => {
      const [width, { x, y: y2 }] = [8 + numbers.length * 10, cityOf(city)];
      return /* @__PURE__ */ a(
        "g",
        {
          class: `stop ${kind}`,
          transform: `translate(${x + (kind === "played" ? -14 - width : 12)} ${y2 - 32})`,
          "aria-hidden": "true",
          children: [
            /* @__PURE__ */ a("rect", { width, height: "17", rx: "8.5" }),
            /* @__PURE__ */ a("text", { x: width / 2, y: "13", children: numbers.join(" ") })
          ]
        }
      );
    })
  );
}

// web/games/classic/pieces.tsx
var SHAPES = {
  blue: "M0-9a9 9 0 1 0 0 18A9 9 0 0 0 0-9z",
  yellow: "M0-10.5L10.5 8h-21z",
  black: "M-8-8H8V8H-8z",
  red: "M0-10.5L10.5 0 0 10.5-10.5 0z",
  event: "M0-10l2.9 6.4 6.9.7-5.2 4.7 1.5 6.9L0 5.2l-6.1 3.5 1.5-6.9-5.2-4.7 6.9-.7z",
  epidemic: "M0-11l2.6 5.6 5.8-2.4-1.9 5.9L11 1.5 5.5 3.7 6 9.7.8 6.6-3.5 10.5-4.3 4.6-10.2 4-6.3-.6-9.5-5.7-3.6-5.5z"
};
var EMBLEMS = {
  "contingency-planner": "M-4.5-6.5h9v13L0 3l-4.5 3.5z",
  dispatcher: "M0-7l1.4 1.5v3.2L7 1.2v1.6L1.4 1.3v3l1.8 1.4v1.1L0 6l-3.2.8V5.7l1.8-1.4v-3L-7 2.8V1.2l5.6-3.5v-3.2z",
  medic: "M-2.1-6.2h4.2v4.1h4.1v4.2H2.1v4.1h-4.2V2.1h-4.1v-4.2h4.1z",
  "operations-expert": "M0-6.8L7-.5H4.8v6H1.5V1.5h-3v4h-3.3v-6H-7z",
  "quarantine-specialist": "M0-6.8l5.6 2v4.4C5.6 3.2 3 5.7 0 7-3 5.7-5.6 3.2-5.6-.4v-4.4z",
  researcher: "M-.7-3.3C-2.3-4.8-4.5-5-6.8-4.8v8.6c2.3-.2 4.5.2 6.1 1.5zM.7-3.3C2.3-4.8 4.5-5 6.8-4.8v8.6C4.5 3.6 2.3 4 .7 5.3z",
  scientist: "M-2.8-6.8h5.6v1.4h-1v3.3L5.7 4.3c.5.9 0 1.6-.9 1.6h-9.6c-.9 0-1.4-.7-.9-1.6l3.9-6.4v-3.3h-1z",
  random: "M-5-1.3h2.6v2.6H-5zM-1.3-1.3h2.6v2.6h-2.6zM2.4-1.3H5v2.6H2.4z"
};
var ROLES = Object.keys(EMBLEMS).filter((role) => role !== "random");
var EVENTS = ["airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population"];
var PICTURES = {
  treat: "M9.5 3.5h5v6h6v5h-6v6h-5v-6h-6v-5h6z",
  build: "M12 3l9 7v11H3V10zM12 11v6M9 14h6",
  share: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  cure: "M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7 15h10",
  store: "M6 3h12v18l-6-4.5L6 21z",
  event: "M12 3l2.7 6 6.5.6-4.9 4.4 1.4 6.4L12 17l-5.7 3.4L7.7 14 2.8 9.6 9.3 9z",
  travel: "M12 2.5l1.7 2v5l7.8 4.7v2l-7.8-2.2v4l2.3 1.8v1.5L12 20.3l-4 1v-1.5l2.3-1.8v-4l-7.8 2.2v-2l7.8-4.7v-5z",
  airlift: "M3 5h18M12 5v3M8 8h7a5 5 0 0 1 5 5v1a2 2 0 0 1-2 2h-7l-3-4H2V9M9 20h11M12 16v4M17 16v4",
  forecast: "M3 20h18M4 16l5-6 4 3 7-8M15.5 5H20v4.5",
  "government-grant": "M3 9l9-5.5L21 9zM6 12v5M10 12v5M14 12v5M18 12v5M3 20.5h18",
  "one-quiet-night": "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5zM17 4v4M15 6h4",
  "resilient-population": "M12 3l8 3v6c0 4.5-3.5 7.8-8 9.5C7.5 19.8 4 16.5 4 12V6zM8.5 12l2.5 2.5 4.5-5"
};
function Suit({ of }) {
  return /* @__PURE__ */ a("svg", { class: `suit ${of}`, viewBox: "-12 -12 24 24", "aria-hidden": "true", children: /* @__PURE__ */ a("path", { d: SHAPES[of] }) });
}
function Spot({ colour, hollow }) {
  return /* @__PURE__ */ a("g", { class: `spot ${colour} ${hollow ? "hollow" : ""}`, children: [
    /* @__PURE__ */ a("circle", { r: "6.6" }),
    /* @__PURE__ */ a("path", { d: SHAPES[colour], transform: "scale(.34)" })
  ] });
}
function Station() {
  return /* @__PURE__ */ a("g", { transform: "translate(-25 7)", children: /* @__PURE__ */ a("g", { class: "station", children: [
    /* @__PURE__ */ a("path", { d: "M-11-3V-14L-4.5-20.5L2-11V0z", fill: "#fff" }),
    /* @__PURE__ */ a("path", { d: "M2 0V-11L11-15V-4z", fill: "#aebccb" }),
    /* @__PURE__ */ a("path", { d: "M-4.5-20.5L4.5-24.5L11-15L2-11z", fill: "#1d9d75" }),
    /* @__PURE__ */ a(
      "path",
      {
        d: "M-5.7-13h2.4v2.7H-.6v2.4h-2.7v2.7h-2.4v-2.7h-2.7v-2.4h2.7z",
        fill: "#1d9d75",
        style: { stroke: "none" }
      }
    )
  ] }) });
}
function Cubes({ colour, number = 1 }) {
  return /* @__PURE__ */ a("svg", { class: "cubes", viewBox: `-8 -17.5 ${16 * number} 18`, "aria-hidden": "true", children: Array.from({ length: number }, (_, n) => /* @__PURE__ */ a("g", { transform: `translate(${16 * n})`, children: /* @__PURE__ */ a(Cube, { kind: colour, sign: SHAPES[colour] }) })) });
}
var Pawn = ({ role }) => /* @__PURE__ */ a(StandingPawn, { kind: role, children: /* @__PURE__ */ a("path", { d: EMBLEMS[role] }) });
function Badge({ of }) {
  return /* @__PURE__ */ a("svg", { class: `badge emblem ${of}`, viewBox: "-11 -11 22 22", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("circle", { r: "10" }),
    /* @__PURE__ */ a("path", { d: EMBLEMS[of], transform: "scale(.86)" })
  ] });
}
var FLASK = "M-3.5-15.5v8L-12 11.5c-.9 2 .3 4 2.5 4h19c2.2 0 3.4-2 2.5-4L3.5-7.5v-8";
function Vial({ colour, status, level = 0 }) {
  const empty = status === "active" ? 100 - 74 * Math.min(1, level) : 0;
  return /* @__PURE__ */ a("svg", { class: `vial ${colour} ${status}`, viewBox: "-14 -19 28 36", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("path", { class: "inside", d: FLASK }),
    /* @__PURE__ */ a("path", { class: "liquid", d: FLASK, style: { clipPath: `inset(${empty}% 0 0)` } }),
    /* @__PURE__ */ a("path", { class: "glass", d: `M-5.5-15.5h11${FLASK}` }),
    status !== "active" && /* @__PURE__ */ a("path", { class: "cork", d: "M-3.6-19h7.2l-.8 5.5h-5.6z" }),
    /* @__PURE__ */ a("path", { class: "mark", d: SHAPES[colour], transform: "translate(0 10) scale(.3)" }),
    status === "eradicated" && /* @__PURE__ */ a("path", { class: "star", d: SHAPES.event, transform: "translate(9 -8) scale(.52)" })
  ] });
}

// web/games/classic/effects.tsx
function apply(before, effect) {
  const view = structuredClone(before);
  const seat = "pawn" in effect ? effect.pawn : "seat" in effect ? effect.seat : view.turn;
  const player = view.players.find((each) => each.seat === seat);
  const lose = (cards2) => {
    const kept = player.hand.filter((card) => !cards2.includes(card));
    player.hand_size -= player.hand.length - kept.length;
    player.hand = kept;
  };
  switch (effect.type) {
    case "pawn-moved":
      player.city = effect.city;
      break;
    case "cubes-placed":
    case "cubes-treated":
    case "cubes-cleared": {
      view.cubes[effect.city] ??= {};
      const cubes = view.cubes[effect.city];
      view.supply[effect.colour] -= effect.cubes - (cubes[effect.colour] ?? 0);
      cubes[effect.colour] = effect.cubes;
      if (!effect.cubes) delete cubes[effect.colour];
      break;
    }
    case "station-built":
      view.stations.push(effect.city);
      break;
    case "cards-spent":
      lose(effect.cards);
      break;
    case "card-discarded":
    case "event-played":
      lose([effect.card]);
      break;
    case "cards-drawn":
      view.actions_left = 0;
      view.player_piles[0].cards -= 2;
      break;
    case "card-drawn":
      player.hand.push(effect.card);
      player.hand_size++;
      break;
    case "cure-discovered":
      view.cured.push(effect.colour);
      break;
    case "disease-eradicated":
      view.eradicated.push(effect.colour);
      break;
    case "rate-increased":
      Object.assign(view, { rate_step: effect.rate_step, rate: effect.rate });
      break;
    case "epidemic-struck":
    case "infection-turned":
      view.infection_discard.push(effect.city);
      break;
    case "intensified":
      view.infection_discard = [];
      break;
    case "outbreak":
      view.outbreaks = effect.outbreaks;
      break;
  }
  return view;
}
var PRESENTATIONS = {
  "turn-began": logged("heading"),
  "pawn-dispatched": logged(),
  "pawn-moved": brief(230, "step"),
  "cards-spent": logged("detail"),
  "station-built": brief(200, "good"),
  "station-removed": logged(),
  "cubes-treated": brief(200, "good"),
  "cubes-cleared": brief(200, "good"),
  "knowledge-shared": brief(200, "card"),
  "card-received": logged("detail"),
  "cure-discovered": staged(1700, "triumph", "good"),
  "disease-eradicated": staged(1400, "good", "good"),
  "event-stored": brief(200, "card"),
  "event-played": brief(250, "card"),
  "event-removed": logged("detail"),
  "card-discarded": brief(200, "card"),
  "cards-drawn": staged(250),
  "card-drawn": staged(400, "card", "detail"),
  "epidemic-drawn": staged(1500, "alarm", "bad"),
  "rate-increased": staged(1100),
  "epidemic-struck": staged(1200, "card", "bad"),
  intensified: staged(1500, "card"),
  "infection-turned": staged(420, "card"),
  "no-infection-card": staged(900),
  "cubes-placed": staged(330, "thud", "detail"),
  "cube-blocked": staged(600, void 0, "detail"),
  outbreak: staged(1100, "blast", "bad"),
  "supply-empty": staged(1500, void 0, "bad"),
  "forecast-shown": logged(),
  "forecast-ordered": logged(),
  "infection-removed": brief(400, "good"),
  "quiet-night-passed": staged(1400, "good", "good"),
  "game-ended": staged(1800, "defeat", "bad")
};
function present(effect) {
  if (effect.type === "pawn-moved" && effect.verb !== "drive") return brief(330, "flight");
  if (effect.type === "game-ended" && effect.result === "won") return staged(1800, "triumph", "good");
  return PRESENTATIONS[effect.type];
}
function mark(effect) {
  if ("number" in effect && "colour" in effect) return /* @__PURE__ */ a(Cubes, { colour: effect.colour });
  return "card" in effect && /* @__PURE__ */ a(Suit, { of: suitOf(effect.card) });
}

// web/games/classic/cures.ts
var shownHand = ({ view, session }, { seat, hand }) => view.hands === "hidden" && !session.showsSecretsOf(seat) ? [] : hand;
function progressOf(controller, seat, colour) {
  const needed = controller.guide.cards_for_a_cure[seat];
  if (!needed || colour === "event" || controller.view.cured.includes(colour)) return null;
  const cards2 = shownHand(controller, controller.player(seat)).filter((card) => suitOf(card) === colour).length;
  return { seat, cards: cards2, needed };
}
var bestProgress = (controller, colour) => nearest(controller.view.players.flatMap(({ seat }) => progressOf(controller, seat, colour) ?? []));
var brokenSet = (controller, card) => card ? leftOf(progressOf(controller, controller.view.turn, suitOf(card))) : null;

// web/games/classic/table/status.tsx
var RATE_TRACK = [2, 2, 2, 3, 3, 4, 4];
var OUTBREAK_TRACK = 8;
var FEW_CUBES = 5;
var FEW_CARDS = 6;
var fullCities = (view) => Object.keys(view.cubes).filter((city) => Object.values(view.cubes[city]).includes(3));
var cardsLeft = (view) => view.player_piles.reduce((sum, pile) => sum + pile.cards, 0);
var statusOf = (view, colour) => view.eradicated?.includes(colour) ? "eradicated" : view.cured.includes(colour) ? "cured" : "active";
function Gauge({
  controller,
  ...rest
}) {
  return /* @__PURE__ */ a(Dial, { onClick: (event) => controller.open(rest.kind, event), ...rest });
}
function Cures({ controller }) {
  const { view } = controller;
  const diseases = COLOURS.map((colour) => {
    const [status, progress] = [statusOf(view, colour), bestProgress(controller, colour)];
    const towards = progress ? t("cards-towards", { cards: progress.cards, needed: progress.needed }) : "";
    return { colour, status, progress, towards, left: view.supply[colour] };
  });
  const spoken2 = diseases.map(
    ({ colour, status, left, towards }) => `${t("classic-disease-status", { colour, status, left })} ${towards}`
  );
  return /* @__PURE__ */ a(Gauge, { controller, kind: "diseases", caption: t("classic-gauge-diseases"), spoken: spoken2.join(" "), children: diseases.map(({ colour, status, progress, towards, left }) => /* @__PURE__ */ a("span", { class: `disease ${progress && progress.cards >= progress.needed ? "ready" : ""}`, children: [
    /* @__PURE__ */ a(Vial, { colour, status, level: progress && progress.cards / progress.needed }),
    progress && progress.cards > 0 && /* @__PURE__ */ a(Badge, { of: controller.player(progress.seat).role }),
    /* @__PURE__ */ a("strong", { children: status === "active" ? towards : t("classic-flask", { status }) }),
    /* @__PURE__ */ a("small", { class: left <= FEW_CUBES ? "scarce" : "", children: t("classic-cubes-left", { left }) })
  ] })) });
}
function Status({ controller }) {
  const { view, session } = controller;
  const atRisk = controller.guide.at_risk.length;
  const showDeck = () => controller.open("player-deck");
  return /* @__PURE__ */ a(StatusStrip, { session, children: [
    /* @__PURE__ */ a(Cures, { controller }),
    /* @__PURE__ */ a(
      Gauge,
      {
        controller,
        kind: "outbreaks",
        caption: t("classic-gauge-outbreaks"),
        spoken: `${view.outbreaks}/${OUTBREAK_TRACK}. ${t("classic-cities-at-risk")}: ${atRisk}`,
        urgent: view.outbreaks >= OUTBREAK_TRACK - 2,
        children: [
          /* @__PURE__ */ a("b", { children: [
            view.outbreaks,
            /* @__PURE__ */ a("small", { children: [
              "/",
              OUTBREAK_TRACK
            ] })
          ] }),
          /* @__PURE__ */ a("span", { class: "pips", children: Array.from({ length: OUTBREAK_TRACK }, (_, n) => /* @__PURE__ */ a("i", { class: n < view.outbreaks ? "on" : "" })) }),
          atRisk > 0 && /* @__PURE__ */ a("span", { class: "full-cities", title: t("classic-cities-at-risk"), children: [
            /* @__PURE__ */ a(Icon, { of: "warning" }),
            atRisk
          ] })
        ]
      }
    ),
    /* @__PURE__ */ a(
      Gauge,
      {
        controller,
        kind: "rate",
        caption: t("classic-gauge-rate"),
        spoken: `${view.rate}${view.quiet_night ? `. ${t("classic-quiet-night-pending")}` : ""}`,
        children: [
          /* @__PURE__ */ a("span", { class: "track", children: RATE_TRACK.map((rate, step) => /* @__PURE__ */ a("i", { class: step === view.rate_step ? "on" : step < view.rate_step ? "past" : "", children: rate })) }),
          view.quiet_night && /* @__PURE__ */ a("span", { class: "quiet-night", title: t("classic-quiet-night-pending"), children: /* @__PURE__ */ a(Icon, { of: PICTURES["one-quiet-night"] }) })
        ]
      }
    ),
    /* @__PURE__ */ a(
      ComingDrawDial,
      {
        caption: t("classic-gauge-epidemic"),
        coming: comingDraw(view.player_piles.map((pile) => [pile.cards, pile.epidemics])),
        onClick: showDeck
      }
    ),
    /* @__PURE__ */ a(TurnsLeftDial, { cards: cardsLeft(view), onClick: showDeck })
  ] });
}

// web/games/classic/lesson.tsx
var DECK = 51;
var any = (cards2) => Array(cards2).fill("?");
var RECORD = {
  game: "classic",
  seed: 3,
  position: {
    players: [
      { role: "medic", hand: ["atlanta", "tokyo"] },
      { role: "scientist", hand: ["essen", "madrid", "milan", "cairo"] }
    ],
    cubes: { chicago: { blue: 3 }, cairo: { black: 3 }, paris: { blue: 1 }, osaka: { red: 2 }, lagos: { yellow: 1 } },
    player_deck: [
      ["delhi", "sydney", "epidemic", "airlift", ...any(9)],
      [...any(6), "epidemic", ...any(6)],
      [...any(4), "epidemic", ...any(8)],
      ["...", "epidemic", ...any(3)]
    ],
    infection_deck: [["london", "manila", "...", "lima"]],
    infection_discard: ["chicago", "cairo", "paris", "osaka", "lagos"]
  }
};
var lesson = new Lesson(RECORD, "");
var STAGES = {
  drive: "chicago",
  treat: "chicago",
  meet: "atlanta",
  share: "atlanta",
  draw: "",
  cure: "atlanta",
  fly: "cairo",
  contain: "cairo",
  dread: "",
  epidemic: "lima",
  outbreak: "lima",
  clear: "lima",
  done: ""
};
function firstTurn({ players: [medic, scientist], actions_left, cubes }) {
  if (scientist.hand.includes("atlanta")) return "draw";
  if (actions_left === 4) return "drive";
  if (medic.city === "chicago" && actions_left === 3) return "treat";
  if (medic.city === "chicago" && actions_left === 2 && !cubes.chicago) return "meet";
  return medic.city === "atlanta" && actions_left && medic.hand.includes("atlanta") ? "share" : "other";
}
function secondTurn({ players: [, { city, hand }], actions_left, cured, cubes }) {
  if (!actions_left) return "dread";
  if (!cured.length) return city === "atlanta" && hand.includes("atlanta") && hand.length === 5 ? "cure" : "other";
  if (city === "cairo") return cubes.cairo ? "contain" : "dread";
  return hand.includes("cairo") ? "fly" : "other";
}
function afterTheEpidemic({ players: [medic, scientist], outbreaks, cubes }) {
  if (!outbreaks) return scientist.hand.includes("airlift") ? "epidemic" : "other";
  if (medic.city === "lima") return cubes.lima ? "clear" : "done";
  return scientist.hand.includes("airlift") ? "outbreak" : "done";
}
function lessonStage(session) {
  const { view, result } = session.state;
  if (!lesson.isAt(session) || result || !view) return "";
  return [firstTurn, secondTurn, afterTheEpidemic][(DECK - cardsLeft(view)) / 2]?.(view) ?? "done";
}
var lessonCity = (session) => session.busy ? "" : STAGES[lessonStage(session)] ?? "";
function Teacher({ stage }) {
  const stages = Object.keys(STAGES);
  const progress = stages.includes(stage) ? `${stages.indexOf(stage) + 1}/${stages.length}` : "";
  return /* @__PURE__ */ a(LessonCard, { lesson, stage, progress });
}

// web/games/classic/phrases.ts
function journey({ verbs, path }) {
  const legs = verbs.flatMap(
    (verb, n) => verb === "drive" && verbs[n + 1] === "drive" ? [] : [t("classic-leg", { verb, city: path[n] })]
  );
  return capitalised(legs.join(`${t("classic-then")} `));
}
var ANY_CARD = "?";
var askingFor = ({ args: [card, seat] }) => card === ANY_CARD ? t("classic-ask-for-any", { seat }) : t("classic-ask-for", { card, seat });
function sharing({ seat, verb, args: [card, other] }) {
  const [giver, receiver] = verb === "give" ? [seat, other] : [other, seat];
  return t("classic-sharing", { giver, receiver, card });
}
function asking(moves) {
  const passes = (move) => move && ["give", "take"].includes(move.verb);
  return moves.map((move, n, all) => {
    const [thing] = move.args;
    if (thing === ANY_CARD) return t("classic-asks-pick");
    if (passes(move)) return t(`asks-${move.verb}`, { card: thing });
    if (move.verb === "government-grant") return t("classic-asks-grant", { city: thing });
    if (move.verb === "airlift") return t("classic-asks-airlift", { city: thing, seat: move.args[1] });
    return all[n + 1] && !passes(all[n + 1]) ? "" : t("asks-move", { city: thing });
  }).join(" ");
}

// web/games/classic/rules.tsx
var ACTIONS = ["travel", "treat", "build", "share", "cure"];
var paragraphs = (...topics) => topics.map((topic) => paragraph("classic", topic));
var icon = (of) => /* @__PURE__ */ a(Icon, { of: PICTURES[of] });
function Rules({ options }) {
  return /* @__PURE__ */ a("div", { class: "rules", children: [
    /* @__PURE__ */ a("section", { children: [
      paragraphs("goal", "turn"),
      /* @__PURE__ */ a("h3", { "data-topic": "actions", children: t("actions") }),
      ACTIONS.map(
        (action) => entry(action, icon(action), t("classic-action", { action }), t(`classic-rules-${action}`))
      ),
      paragraphs("epidemics", "outbreaks")
    ] }),
    /* @__PURE__ */ a("section", { children: [
      paragraphs("table", "keys"),
      /* @__PURE__ */ a("h3", { children: t("classic-option-roles") }),
      ROLES.map(
        (role) => entry(role, /* @__PURE__ */ a(Badge, { of: role }), name(role), t(`classic-about-${role}`, selectables(options)))
      ),
      paragraphs("events"),
      EVENTS.map((card) => entry(card, icon(card), name(card), t(`classic-about-${card}`)))
    ] })
  ] });
}

// web/games/classic/pictures.tsx
var DARK = "#101a26";
var GLASSES = /* @__PURE__ */ a("path", { d: "M19 23h6.5v5H19zM28.5 23H35v5h-6.5zM25.5 25h3", fill: "#fff3", stroke: DARK, "stroke-width": "1.2" });
var LAPELS = /* @__PURE__ */ a("path", { d: "M21 40l6 14 6-14-6 4z", fill: "#2f6f9f" });
var LOOKS = {
  "contingency-planner": {
    skin: "#8a5a3a",
    hair: ["#c9ccd2", "", "M17 23C15 8 39 8 37 23C35 17 31 16 27 16S19 17 17 23z"],
    coat: "#27405c",
    gear: /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("path", { d: "M22 40h10l-5 8z", fill: "#fff" }),
      /* @__PURE__ */ a("path", { d: "M33 39h17v16H33z", fill: "#f4efe2", transform: "rotate(8 41 46)" }),
      /* @__PURE__ */ a("path", { d: "M36 44l2 2 4-4M35 50l2 2 4-4", fill: "none", stroke: "#17804f", "stroke-width": "1.5" })
    ] })
  },
  dispatcher: {
    skin: "#e8bd98",
    hair: [
      "#2a1a22",
      "M15 24C12 5 42 5 39 24L41 37H13z",
      "M17 24C16 8 38 8 37 24C33 21 28 17 26 15C24 20 20 22 17 24z"
    ],
    coat: "#8d3380",
    gear: /* @__PURE__ */ a("g", { fill: "none", stroke: "#f4f7fa", "stroke-linecap": "round", children: [
      /* @__PURE__ */ a("path", { d: "M15.5 25C13 4 41 4 38.5 25M38 28c0 5-4 7-8 7", "stroke-width": "1.6" }),
      /* @__PURE__ */ a("path", { d: "M15.5 23v5M38.5 23v5M30 35h-1", "stroke-width": "3.6" })
    ] })
  },
  medic: {
    skin: "#b9805a",
    hair: ["#f6f8fa", "", "M16.5 21C15 5 39 5 37.5 21z"],
    coat: "#c85f10",
    gear: /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("path", { d: "M25.6 11h2.800v2.600H31v2.800h-2.600V19h-2.800v-2.600H23v-2.800h2.600z", fill: "#17804f" }),
      /* @__PURE__ */ a("path", { d: "M18 28l9-1 9 1c0 6-4 9-9 9s-9-3-9-9z", fill: "#bfe6f2" }),
      /* @__PURE__ */ a("path", { d: "M19 41c-2 9 5 11 6 8M35 41c2 5 1 7 0 9", fill: "none", stroke: DARK, "stroke-width": "1.6" }),
      /* @__PURE__ */ a("circle", { cx: "35", cy: "50", r: "2.3", fill: "#dfe6ee" })
    ] })
  },
  "operations-expert": {
    skin: "#dfa67c",
    hair: ["#6b3f1f", "", "M17.5 27c1 14 18 14 19 0-3 5-5 3-9.5 3s-6.5 2-9.5-3z"],
    coat: "#4d7f1d",
    gear: /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("path", { d: "M16.5 19C16 4 38 4 37.5 19H41v2.600H13V19z", fill: "#ffd24d" }),
      /* @__PURE__ */ a("path", { d: "M25 7h4v11h-4z", fill: "#e0a916" }),
      /* @__PURE__ */ a("path", { d: "M15 43h4v11h-4zM35 43h4v11h-4z", fill: "#f1f7c8" })
    ] })
  },
  "quarantine-specialist": {
    skin: "#f0cfae",
    hair: ["#f3d43c", "M11 26C9 1 45 1 43 26L45 44H9z", ""],
    coat: "#e2be1f",
    gear: /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("path", { d: "M16 18c0-6 22-6 22 0v11H16z", fill: "#8fe0ff55", stroke: DARK, "stroke-width": "1.5" }),
      /* @__PURE__ */ a("path", { d: "M20 29h14l-2 9H22z", fill: "#2b3644" }),
      /* @__PURE__ */ a("circle", { cx: "19", cy: "35", r: "3.8", fill: "#566476" }),
      /* @__PURE__ */ a("circle", { cx: "35", cy: "35", r: "3.8", fill: "#566476" })
    ] })
  },
  researcher: {
    skin: "#c89267",
    hair: [
      "#3d2414",
      "M27 3a6 6 0 1 0 0 12 6 6 0 0 0 0-12z",
      "M17 25C14 7 40 7 37 25C35 19 31 17 27 15C23 17 19 19 17 25z"
    ],
    coat: "#6d4626",
    gear: /* @__PURE__ */ a($, { children: [
      GLASSES,
      /* @__PURE__ */ a("path", { d: "M13 45q8-3 14 2 6-5 14-2v10H13z", fill: "#f4efe2" }),
      /* @__PURE__ */ a("path", { d: "M27 47v8M16 49h7M31 49h7M16 52h7M31 52h7", stroke: "#8b8574" })
    ] })
  },
  scientist: {
    skin: "#6e452b",
    hair: ["#1b1410", "M27 4C8 4 9 30 17 31H37C45 30 46 4 27 4z", "M17 22C17 10 37 10 37 22C32 16 22 16 17 22z"],
    coat: "#f6f8fa",
    gear: /* @__PURE__ */ a($, { children: [
      LAPELS,
      /* @__PURE__ */ a("path", { d: "M17.5 22h19v6.500h-7l-2.5-2-2.5 2h-7z", fill: "#bfe6f266", stroke: "#dff4fb", "stroke-width": "1.1" }),
      /* @__PURE__ */ a("path", { d: "M41 35h4v7l5 11H36l5-11z", fill: "#5fe0c0", stroke: DARK, "stroke-width": "1.1" })
    ] })
  }
};
function Portrait({ role }) {
  const { skin, hair, coat, gear } = LOOKS[role];
  return /* @__PURE__ */ a("svg", { class: `role-portrait ${role}`, viewBox: "0 0 54 54", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("path", { d: hair[1], fill: hair[0] }),
    /* @__PURE__ */ a("path", { d: "M5 56C5 43 15 40 27 40s22 3 22 16z", fill: coat }),
    /* @__PURE__ */ a("path", { d: "M23 33h8v8l-4 3-4-3z", fill: skin }),
    /* @__PURE__ */ a("ellipse", { cx: "27", cy: "25", rx: "9.8", ry: "12", fill: skin }),
    /* @__PURE__ */ a(
      "path",
      {
        d: "M22.5 25v1M31.5 25v1M24.5 31.500q2.5 1.6 5 0",
        fill: "none",
        stroke: DARK,
        "stroke-width": "1.5",
        "stroke-linecap": "round"
      }
    ),
    /* @__PURE__ */ a("path", { d: hair[2], fill: hair[0] }),
    gear
  ] });
}
var SKYLINE = "M0 60V44h7v-7h8v10h5V33h9v12h6v-6h8v8h6V36h8v10h5v-5h10v19z";
var SCENES = {
  airlift: [
    "#f0a868",
    /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("circle", { cx: "58", cy: "40", r: "11", fill: "#ffe3a3" }),
      /* @__PURE__ */ a("path", { d: "M0 60V48l13-10 12 10 11-6 15 11 21-8v15z", fill: "#6b4560" }),
      /* @__PURE__ */ a("path", { d: "M4 15l4 6h16c2 8 6 10 15 10 12 0 16-3 14-8S44 15 36 15c-6 0-9 2-12 3H10L8 13z", fill: DARK }),
      /* @__PURE__ */ a("path", { d: "M42 18c4 1 7 3 8 6h-8z", fill: "#bfe6f2" }),
      /* @__PURE__ */ a("path", { d: "M14 10h46M37 10v6M28 35h22M33 30v5M44 30v5", stroke: DARK, "stroke-width": "1.8", "stroke-linecap": "round" })
    ] })
  ],
  forecast: [
    "#0c2a2a",
    /* @__PURE__ */ a("g", { fill: "none", stroke: "#3ecf9f", children: [
      /* @__PURE__ */ a("path", { d: "M36 30L58 14A27 27 0 0 0 36 3z", fill: "#3ecf9f66", stroke: "none" }),
      [9, 18, 27].map((r) => /* @__PURE__ */ a("circle", { cx: "36", cy: "30", r })),
      /* @__PURE__ */ a("path", { d: "M9 30h54M36 3v54M36 30L58 14" }),
      /* @__PURE__ */ a("path", { d: "M45 14v.1M22 38v.1M49 43v.1", stroke: "#ff8f6b", "stroke-width": "5", "stroke-linecap": "round" })
    ] })
  ],
  "government-grant": [
    "#6fb1e0",
    /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a(
        "path",
        {
          d: "M8 22L33 7l25 15zM10 24h46v3H10zM13 28h5v19h-5zM24 28h5v19h-5zM37 28h5v19h-5zM48 28h5v19h-5zM7 48h52v4H7z",
          fill: "#f4efe2"
        }
      ),
      /* @__PURE__ */ a("path", { d: "M0 52h72v8H0z", fill: "#3d6a54" }),
      [54, 49, 44].map((y2) => /* @__PURE__ */ a("rect", { x: "49", y: y2, width: "19", height: "5", rx: "2.5", fill: "#ffd24d", stroke: "#9c7408" }))
    ] })
  ],
  "one-quiet-night": [
    "#1c2454",
    /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("path", { d: "M52 6a12 12 0 1 0 11 17A10 10 0 0 1 52 6z", fill: "#ffeeb0" }),
      /* @__PURE__ */ a("path", { d: "M9 10v.1M22 19v.1M31 7v.1M13 26v.1M38 22v.1", stroke: "#fff", "stroke-width": "1.8", "stroke-linecap": "round" }),
      /* @__PURE__ */ a("path", { d: SKYLINE, fill: "#090d22" }),
      /* @__PURE__ */ a("path", { d: "M10 42h2v3h-2zM23 38h2v3h-2zM52 41h2v3h-2z", fill: "#ffd24d" })
    ] })
  ],
  "resilient-population": [
    "#8fd9c0",
    /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("path", { d: SKYLINE, fill: "#5fb39a" }),
      /* @__PURE__ */ a("path", { d: "M36 3l24 8v17c0 15-11 25-24 30C23 53 12 43 12 28V11z", fill: "#14614a", stroke: "#f4efe2", "stroke-width": "2" }),
      [
        [25, 22, 0.85],
        [47, 22, 0.85],
        [36, 19, 1.1]
      ].map(([x, y2, size]) => /* @__PURE__ */ a(
        "path",
        {
          d: "M0-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM-6 20V11a6 6 0 0 1 12 0v9z",
          transform: `translate(${x} ${y2}) scale(${size})`,
          fill: "#f4efe2",
          stroke: "#14614a"
        }
      ))
    ] })
  ],
  epidemic: [
    "#1b2706",
    /* @__PURE__ */ a("g", { transform: "translate(36 30)", fill: "#c6f04a", children: [
      [0, 40, 80, 120, 160, 200, 240, 280, 320].map((angle) => /* @__PURE__ */ a("path", { d: "M-1-14v-8a3 3 0 1 1 2 0v8z", transform: `rotate(${angle})` })),
      /* @__PURE__ */ a("circle", { r: "16" }),
      /* @__PURE__ */ a("path", { d: "M-6-5v.1M6-2v.1M-2 7v.1", stroke: "#5f7d10", "stroke-width": "6", "stroke-linecap": "round" })
    ] })
  ]
};
function Scene({ of }) {
  const [sky, drawing] = SCENES[of];
  return /* @__PURE__ */ a("svg", { class: "scene", viewBox: "0 0 72 60", preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("rect", { width: "72", height: "60", fill: sky }),
    drawing
  ] });
}

// web/games/classic/table/cards.tsx
function Chip({
  card,
  kind = "",
  children,
  ...rest
}) {
  const suit2 = suitOf(card);
  const label = isCity(card) ? t("classic-city-card", { card, colour: suit2 }) : void 0;
  const face = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Suit, { of: suit2 }),
    /* @__PURE__ */ a("span", { children: name(card) }),
    children
  ] });
  return /* @__PURE__ */ a(SmallCard, { card, kind: `${suit2} ${kind}`, label, ...rest, children: face });
}
function Chips({ cards: cards2 }) {
  if (!cards2.length) return /* @__PURE__ */ a("p", { class: "hint", children: t("classic-no-cards") });
  return /* @__PURE__ */ a("div", { class: "chips", children: bySuit(cards2).map((card) => /* @__PURE__ */ a(Chip, { card })) });
}
function CubesIn({ view, city }) {
  return /* @__PURE__ */ a("span", { class: "cubes-in", children: Object.entries(view.cubes[city] ?? {}).map(([colour, number]) => /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Cubes, { colour, number }),
    /* @__PURE__ */ a("span", { class: "unseen", children: t("classic-cubes", { colour, number }) })
  ] })) });
}
var Back = ({ of }) => /* @__PURE__ */ a(CardBack, { kind: of === "infection" ? of : "", children: of === "player" ? /* @__PURE__ */ a("img", { src: ICON, alt: "" }) : /* @__PURE__ */ a(Suit, { of: "epidemic" }) });
function Card({ card, kind = "" }) {
  const [suit2, title] = [suitOf(card), name(card)];
  return /* @__PURE__ */ a(
    PlayingCard,
    {
      kind: `${suit2} ${kind}`,
      sign: /* @__PURE__ */ a(Suit, { of: suit2 }),
      title,
      foot: t("classic-card-kind", { kind: kind === "infection" ? kind : isCity(card) ? "city" : suit2 }),
      children: isCity(card) ? /* @__PURE__ */ a(Locality, { atlas: ATLAS, at: cityOf(card), sign: SHAPES[suit2] }) : /* @__PURE__ */ a(Scene, { of: card })
    }
  );
}

// web/games/classic/suits.tsx
var suit = (id, words, cards2) => ({
  id,
  label: /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Suit, { of: id }),
    /* @__PURE__ */ a("span", { children: words })
  ] }),
  cards: cards2.toSorted((one, other) => name(one).localeCompare(name(other), language()))
});
function suits(deck, { edition }) {
  if (deck === "role") return [suit("event", "", ROLES)];
  const cities = COLOURS.map(
    (colour) => suit(
      colour,
      name(colour),
      citiesOf(String(edition)).flatMap((city) => city.colour === colour ? [city.id] : [])
    )
  );
  const other = (kind, cards2) => suit(kind, t("classic-card-kind", { kind }), cards2);
  return deck === "player" ? [...cities, other("event", EVENTS), other("epidemic", ["epidemic"])] : cities;
}
function AnyChip({ card, kind = "", onClick }) {
  if (!ROLES.includes(card)) return /* @__PURE__ */ a(Chip, { card, kind, onClick });
  const Tag = onClick ? "button" : "span";
  return /* @__PURE__ */ a(Tag, { class: `chip role-chip ${kind}`, "data-card": card, onClick, children: [
    /* @__PURE__ */ a(Badge, { of: card }),
    /* @__PURE__ */ a("span", { children: name(card) })
  ] });
}

// web/games/classic/table/consequence.ts
var HAND_LIMIT = 7;
function consequence(session, moves) {
  const { view, state } = session;
  const asked = view.players.find(({ seat }) => session.isMine(seat) && state.request?.waiting.includes(seat));
  const own = moves.filter(({ args }) => args[1] === asked?.seat);
  if (!asked || !own.length) return "";
  const cards2 = (verb) => own.filter((move) => move.verb === verb).map((move) => move.args[0]);
  const [given, taken] = [cards2("give"), cards2("take")];
  const hand = [...asked.hand, ...given].filter((card) => !taken.includes(card));
  const colour = [...given, ...taken].filter(isCity).map(suitOf).find((each) => !view.cured.includes(each));
  const needed = state.guide?.cards_for_a_cure[asked.seat] ?? 0;
  const city = own.findLast(({ verb }) => verb !== "give" && verb !== "take")?.args[0];
  return [
    city && t("would-stand", { city, origin: asked.city }),
    colour && t("classic-would-hold", { colour, needed, cards: hand.filter((card) => suitOf(card) === colour).length }),
    hand.length > HAND_LIMIT && t("would-discard")
  ].filter(Boolean).join(" ");
}

// web/games/classic/table/recap.tsx
var TOLD = [
  "station-built",
  "knowledge-shared",
  "event-played",
  "card-discarded",
  "cure-discovered",
  "disease-eradicated",
  "epidemic-struck",
  "outbreak",
  "quiet-night-passed"
];
function cubesGained(turns) {
  const gained = {};
  for (const effect of turns.flatMap((turn) => turn.effects)) {
    if (effect.type === "cubes-placed") gained[effect.city] = (gained[effect.city] ?? 0) + effect.number;
    if (effect.type === "cubes-treated" || effect.type === "cubes-cleared")
      gained[effect.city] = Math.max(0, (gained[effect.city] ?? 0) - effect.number);
  }
  return gained;
}
function Turn2({ controller, turn: { seat, effects } }) {
  const cards2 = only(effects, "card-drawn").map((effect) => effect.card);
  const moves = only(effects, "pawn-moved");
  const journey2 = moves.findLast((effect) => effect.pawn === seat);
  const treated = lastOfEach(only(effects, "cubes-treated"), placeOf);
  const deeds = effects.flatMap((effect) => {
    const city = placeOf(effect);
    const deed = effect === journey2 ? "recap-went" : treated.includes(effect) && "classic-recap-treated";
    return deed ? [[t(deed, { city }), city]] : [];
  });
  const dispatched = lastOfEach(moves, (effect) => effect.pawn).filter((effect) => effect.pawn !== seat);
  return /* @__PURE__ */ a(
    TurnRecap,
    {
      session: controller.session,
      seat,
      badge: /* @__PURE__ */ a(Badge, { of: controller.player(seat).role }),
      deeds: cards2.length ? [...deeds, [t("recap-drew", { cards: cards2.join(" ") })]] : deeds,
      news: [...dispatched, ...effects.filter(({ type }) => TOLD.includes(type))],
      placed: only(effects, "cubes-placed").map(({ city, colour, number }) => [
        /* @__PURE__ */ a($, { children: [
          name(city),
          " +",
          /* @__PURE__ */ a(Cubes, { colour, number })
        ] }),
        city
      ]),
      onPoint: controller.point
    }
  );
}
var RecentTurns = ({ controller }) => controller.recent.value.map((turn) => /* @__PURE__ */ a(Turn2, { controller, turn }));

// web/games/classic/board/odds.tsx
var oddsOf = (controller) => controller.session.coach.odds;
function oddsInWords(controller, city) {
  const odds = oddsOf(controller);
  return odds ? t("classic-city-odds", { drawn: percent(odds.drawn[city]), outbreak: percent(odds.outbreak[city]) }) : "";
}
function CityOdds({ controller, city, y: y2 }) {
  const odds = oddsOf(controller);
  return odds && /* @__PURE__ */ a(OddsTags, { drawn: odds.drawn[city], breaking: odds.outbreak[city], y: y2 });
}
function OddsKey({ controller }) {
  const odds = oddsOf(controller);
  if (!odds) return null;
  const drawing = controller.view.step === "actions";
  return /* @__PURE__ */ a("aside", { class: "odds-key", "aria-label": t("odds"), children: [
    drawing && /* @__PURE__ */ a("p", { children: [
      /* @__PURE__ */ a(Suit, { of: "epidemic" }),
      t("classic-epidemic-odds"),
      " ",
      /* @__PURE__ */ a("b", { children: percent(odds.epidemic) })
    ] }),
    /* @__PURE__ */ a("p", { class: "hint", children: [
      t("classic-odds-when"),
      /* @__PURE__ */ a("span", { class: "drawn", children: t("classic-odds-drawn") }),
      /* @__PURE__ */ a("span", { class: "breaking", children: [
        "\u2738 ",
        t("classic-odds-breaking")
      ] })
    ] })
  ] });
}

// web/games/classic/board/city.tsx
var LONGEST_LINE = 14;
var FULL = 3;
var NEAR = 2;
var SPREADS = [[1, 0], [1.14, 0], [0.8, 26], [0.58, 18], [0.48, 15]];
function lines(label) {
  const words = label.split(" ");
  if (label.length <= LONGEST_LINE || words.length === 1) return [label];
  return [words.slice(0, -1).join(" "), words[words.length - 1]];
}
function outlook({ guide }, city) {
  const [next, atRisk] = [guide.next.includes(city), guide.at_risk.includes(city)];
  return next || atRisk ? t("classic-outlook", { fate: next ? atRisk ? "outbreak" : "next" : "risk" }) : "";
}
function spoken(controller, id, route) {
  const { view } = controller;
  const seats = view.players.filter((player) => player.city === id).map((player) => player.seat);
  const cubes = Object.entries(view.cubes[id] ?? {}).map(([colour, number]) => t("classic-cubes", { colour, number }));
  const cost = route && t(route.card ? "classic-cost-with-card" : "classic-cost", { actions: route.moves.length });
  return [
    name(id),
    listed(cubes),
    view.stations.includes(id) && t("classic-station"),
    seatNames(seats),
    cost,
    outlook(controller, id),
    oddsInWords(controller, id)
  ].filter(Boolean).join(". ");
}
function Dangers({ controller, cities }) {
  return cities.map(({ id, x, y: y2 }) => {
    const [colour, most] = Object.entries(controller.view.cubes[id] ?? {}).sort(([, a2], [, b]) => b - a2)[0] ?? ["", 0];
    const atRisk = controller.guide.at_risk.includes(id);
    const pressing = atRisk && !controller.view.infection_discard.includes(id);
    return most > 1 && /* @__PURE__ */ a("g", { transform: `translate(${x} ${y2})`, children: [
      /* @__PURE__ */ a(Glow, { of: pressing ? "danger" : colour, radius: pressing ? 70 : most === FULL ? 50 : 28 }),
      atRisk && /* @__PURE__ */ a(AtRisk, { pressing })
    ] }, id);
  });
}
function Piles2({ controller, city: { id, colour } }) {
  const { view, picking } = controller;
  const cubes = view.cubes[id] ?? {};
  const colours = [colour, ...COLOURS.filter((each) => each !== colour)].filter((each) => cubes[each]);
  const [scale, pitch] = SPREADS[colours.length];
  const treatable = !picking && controller.whereIs(view.turn) === id ? controller.moves("treat") : [];
  return colours.map((each, place) => /* @__PURE__ */ a(
    "g",
    {
      class: `stack ${treatable.some((move) => move.args[0] === each) ? "treatable" : ""}`,
      "data-colour": each,
      transform: `translate(${(place - (colours.length - 1) / 2) * pitch} -7) scale(${scale})`,
      children: /* @__PURE__ */ a(CubePile, { kind: each, sign: SHAPES[each], number: cubes[each] })
    },
    each
  ));
}
function CitySpot({
  controller,
  city,
  tabStop,
  gained
}) {
  const { id, colour } = city;
  const { view, picking, guide } = controller;
  const route = picking ? void 0 : controller.routes[id]?.[0];
  const lit = picking?.cities?.includes(id) ? "offered" : route ? route.card ? "by-card" : "by-land" : "";
  const holder = view.players.find((player) => shownHand(controller, player).includes(id));
  const infected = Object.keys(view.cubes[id] ?? {}).length > 0;
  const notable = infected || view.stations.includes(id) || view.players.some((player) => player.city === id);
  const coming = guide.next.includes(id) ? "drawn-next" : guide.in_reach.includes(id) && "in-reach";
  const label = lines(name(id));
  const click = (event) => {
    const stack = event.target.closest(".stack");
    controller.clickCity(id, event, stack?.getAttribute("data-colour") ?? void 0);
  };
  return /* @__PURE__ */ a(
    "g",
    {
      class: `city ${colour} ${lit} ${notable ? "notable" : ""} ${route && route.moves.length <= NEAR ? "nearby" : ""}`,
      ...asButton(city, tabStop, click, (over) => controller.hover(over ? id : "")),
      "aria-label": spoken(controller, id, route),
      children: [
        /* @__PURE__ */ a("rect", { class: "reach-of", x: "-32", y: "-32", width: "64", height: "58", rx: "14" }),
        /* @__PURE__ */ a("circle", { class: "halo", r: "12" }),
        holder && /* @__PURE__ */ a(Held, { by: holder.role }),
        coming && /* @__PURE__ */ a("circle", { class: coming, r: "10.5" }),
        /* @__PURE__ */ a(Spot, { colour, hollow: view.infection_discard.includes(id) }),
        view.stations.includes(id) && /* @__PURE__ */ a(Station, {}),
        /* @__PURE__ */ a(Piles2, { controller, city }),
        infected && gained > 0 && /* @__PURE__ */ a(Gained, { number: gained, x: -25, y: -26 }),
        label.map((line, n) => /* @__PURE__ */ a("text", { class: "label", y: 22 + n * 11.5, children: line })),
        /* @__PURE__ */ a(CityOdds, { controller, city: id, y: 14 + label.length * 11.5 })
      ]
    }
  );
}

// web/games/classic/board/overlays.tsx
function Trails({ controller }) {
  const effect = controller.session.playback.scene.value.at(-1);
  const spreading = (effect?.type === "cubes-placed" || effect?.type === "cube-blocked") && effect.origin !== effect.city;
  const here = controller.whereIs(controller.piece);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("path", { class: "near", d: controller.neighbours.map((city) => ATLAS.leg(here, city)).join("") }),
    /* @__PURE__ */ a("path", { class: "trail", d: ATLAS.trail(controller.requested) + ATLAS.trail(controller.preview.value) }),
    spreading && /* @__PURE__ */ a("path", { class: "trail spreading", d: ATLAS.leg(effect.origin, effect.city) })
  ] });
}
function Pawns({ controller }) {
  const { players } = controller.view;
  const over = controller.session.state.result && !controller.session.review.value;
  return players.map(({ seat, role, city }) => {
    const company = players.filter((each) => each.city === city);
    const [right, down, scale] = STANDS[company.length - 1][company.findIndex((each) => each.seat === seat)];
    const { x, y: y2 } = cityOf(city);
    return /* @__PURE__ */ a(Standing, { x: x + right, y: y2 + down, scale, moving: seat === controller.piece && !over, children: /* @__PURE__ */ a(Pawn, { role }) }, seat);
  });
}
var RIPPLES = {
  "infection-turned": "warning",
  "epidemic-struck": "danger",
  outbreak: "danger",
  "cubes-placed": "warning",
  "cube-blocked": "shielded",
  "infection-removed": "shielded"
};
function Marks({ controller }) {
  const { session } = controller;
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const ripple = effect && RIPPLES[effect.type];
  const spotlight = controller.requested.at(-1) ?? controller.spotlight.value;
  const taught = cityOf(lessonCity(session));
  return /* @__PURE__ */ a("g", { "aria-hidden": "true", children: [
    ripple && /* @__PURE__ */ a(Ripple, { at: cityOf(placeOf(effect)), kind: ripple }, scene.length),
    taught && /* @__PURE__ */ a("circle", { class: "taught", cx: taught.x, cy: taught.y, r: "43" }),
    isCity(spotlight) && /* @__PURE__ */ a(Ripple, { at: cityOf(spotlight), kind: "looked-at" }, spotlight)
  ] });
}

// web/games/classic/board/price.tsx
function SetWarning({ controller, card }) {
  const left = brokenSet(controller, card);
  return left && /* @__PURE__ */ a("span", { class: "warning", children: t("classic-breaks-set", left) });
}
var Price = ({ controller, route }) => /* @__PURE__ */ a($, { children: [
  /* @__PURE__ */ a("b", { children: t("classic-cost", { actions: route.moves.length }) }),
  route.card ? /* @__PURE__ */ a(Chip, { card: route.card }) : t("no-card"),
  /* @__PURE__ */ a(SetWarning, { controller, card: route.card })
] });

// web/games/classic/board/board.tsx
var GLOWS = { blue: "#4aa3ff", yellow: "#e8bb2c", black: "#b9c4d2", red: "#ff5560", danger: "#ff6a1f" };
function Board({ controller, children }) {
  const { session } = controller;
  const cities = citiesOf(String(session.state.options.edition));
  const sketches = A(
    () => p(() => session.sketches.map(({ kind, moves }) => ({ kind, ...traced(session.view, moves) }))),
    [session]
  );
  const subjects = [
    () => session.busy ? placeOf(session.playback.scene.value.at(-1)) : session.state.moment ? "" : controller.whereIs(controller.piece),
    () => controller.requested.at(-1),
    () => [...sketches.value.at(-1)?.stops.keys() ?? []].at(-1),
    () => controller.dialog.value ? "" : controller.spotlight.value,
    () => lessonCity(session)
  ];
  const gained = session.review.value ? {} : cubesGained(controller.recent.value);
  const drawn = (tabStop) => /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Glows, { colours: GLOWS }),
    /* @__PURE__ */ a(Dangers, { controller, cities }),
    /* @__PURE__ */ a(Trails, { controller }),
    /* @__PURE__ */ a(SketchLines, { sketches: sketches.value }),
    cities.map((city) => /* @__PURE__ */ a(
      CitySpot,
      {
        controller,
        city,
        tabStop: city.id === tabStop,
        gained: gained[city.id] ?? 0
      },
      city.id
    )),
    /* @__PURE__ */ a(Pawns, { controller }),
    /* @__PURE__ */ a(SketchStops, { sketches: sketches.value }),
    /* @__PURE__ */ a(Marks, { controller })
  ] });
  return /* @__PURE__ */ a(
    World,
    {
      session,
      cities,
      subjects,
      drawn,
      atlas: ATLAS,
      home: controller.whereIs(controller.piece),
      picking: controller.picking,
      onPoint: () => controller.startPointing(),
      children: [
        /* @__PURE__ */ a(
          RouteTip,
          {
            controller,
            price: (route) => /* @__PURE__ */ a(Price, { controller, route }),
            outlook: (city) => outlook(controller, city),
            whereabouts: (city) => controller.view.infection_discard.includes(city) ? "discards" : controller.guide.in_reach.includes(city) && "top"
          }
        ),
        children
      ]
    }
  );
}

// web/games/classic/board/stage.tsx
var TURNS_CARDS = [
  "cards-drawn",
  "epidemic-struck",
  "infection-turned",
  "intensified",
  "quiet-night-passed"
];
var EPIDEMIC_PARTS = ["rate-increased", "epidemic-struck", "intensified"];
function cards(session, [first, ...rest]) {
  switch (first.type) {
    case "cards-drawn": {
      const drawn = rest.filter(session.shows).flatMap(
        (effect) => effect.type === "card-drawn" ? [effect.card] : effect.type === "epidemic-drawn" ? ["epidemic"] : []
      );
      return [0, 1].map((n) => /* @__PURE__ */ a(FromPile, { pile: "player-deck", children: drawn[n] ? /* @__PURE__ */ a(Card, { card: drawn[n], kind: "turned" }) : /* @__PURE__ */ a(Back, { of: "player" }) }, n));
    }
    case "epidemic-struck":
    case "infection-turned":
      return /* @__PURE__ */ a(FromPile, { pile: "infection-deck", children: /* @__PURE__ */ a(Card, { card: first.city, kind: "infection" }) });
    case "intensified":
      return /* @__PURE__ */ a(Shuffling, { pile: "infection-discard", back: /* @__PURE__ */ a(Back, { of: "infection" }) });
    default:
      return /* @__PURE__ */ a(Card, { card: "one-quiet-night" });
  }
}
function banner(session, scene, shot) {
  const last = scene[scene.length - 1];
  const title = (kind, number = 0) => t("classic-banner", { kind, number });
  if (last.type === "game-ended") {
    const kind = last.result === "won" ? "good" : "bad";
    return /* @__PURE__ */ a(Banner, { session, kind, title: t("classic-ending", { result: last.result }) }, "end");
  }
  if (last.type === "cure-discovered" || last.type === "disease-eradicated") {
    const status = last.type === "cure-discovered" ? "cured" : "eradicated";
    return /* @__PURE__ */ a(
      Banner,
      {
        session,
        kind: "good",
        title: title(status),
        picture: /* @__PURE__ */ a(Vial, { colour: last.colour, status })
      },
      status
    );
  }
  const chain = shot.flatMap((effect) => effect.type === "outbreak" ? [name(effect.city)] : []);
  if (chain.length)
    return /* @__PURE__ */ a(
      Banner,
      {
        session,
        kind: "bad",
        title: title(chain.length > 1 ? "chain" : "outbreak", chain.length),
        picture: /* @__PURE__ */ a(Suit, { of: "epidemic" }),
        children: /* @__PURE__ */ a("p", { children: chain.join(" \u2192 ") })
      },
      chain.length
    );
  const part = scene.findLast(
    ({ type }) => type === "epidemic-drawn" || type === "infection-turned" || type === "cards-drawn" || EPIDEMIC_PARTS.includes(type)
  );
  if (!part || part.type === "infection-turned" || part.type === "cards-drawn") return null;
  return /* @__PURE__ */ a(Banner, { session, kind: "sickly", title: title("epidemic"), picture: /* @__PURE__ */ a(Scene, { of: "epidemic" }), children: /* @__PURE__ */ a(
    Parts,
    {
      names: EPIDEMIC_PARTS.map((type) => t("classic-epidemic-part", { part: type })),
      now: EPIDEMIC_PARTS.indexOf(part.type)
    }
  ) }, "epidemic");
}
function Stage({ session }) {
  const scene = session.playback.scene.value;
  if (!scene.length) return null;
  const start = scene.findLastIndex((effect) => TURNS_CARDS.includes(effect.type));
  const shot = start < 0 ? [] : scene.slice(start);
  return /* @__PURE__ */ a($, { children: [
    banner(session, scene, shot),
    start >= 0 && /* @__PURE__ */ a("div", { class: "stage", "aria-hidden": "true", children: cards(session, shot) }, start)
  ] });
}

// web/games/classic/controller.ts
var ACTIONS2 = ["travel", "treat", "build", "share", "cure", "store"];
var NO_GUIDE = {
  routes: {},
  asks: [],
  refusals: {},
  next: [],
  in_reach: [],
  at_risk: [],
  cards_for_a_cure: {}
};
var ASKING = ["treat", "share", "cure", "store", "airlift", "resilient-population"];
var EXPLAINING = ["role", "diseases", "outbreaks", "rate", "player-deck", "infection-deck"];
var ClassicController = class extends MapController {
  /** The order given to a forecast so far, kept while its dialog is closed for a look at the map. */
  order = y(null);
  lasting = [...EXPLAINING];
  /** A review shows the past, of which the guide says nothing. */
  get guide() {
    return !this.session.review.value && this.session.state.guide || NO_GUIDE;
  }
  get allRoutes() {
    return this.guide.routes;
  }
  player(seat) {
    return this.view.players.find((each) => each.seat === seat);
  }
  whereIs(seat) {
    return this.player(seat).city;
  }
  /** The cities that a pawn would pass if the request on the table were granted. */
  get requested() {
    const moves = (this.session.state.request?.moves_data ?? []).filter(({ verb }) => !["give", "take"].includes(verb));
    const start = moves.length && this.player(moves[0].args[1])?.city;
    return [...start ? [start] : [], ...moves.map((move) => move.args[0])];
  }
  /** The moves that ask for a card of a hidden hand. */
  get asks() {
    return this.waits ? [] : this.guide.asks;
  }
  /** Why an action or event cannot be played now, or "" if it can. */
  whyNot(action) {
    const { result, you } = this.session.state;
    if (result) return sentence({ key: "game-is-over", args: {} });
    if (!you.seats.length) return sentence({ key: "needs-a-seat", args: {} });
    const { refusals } = this.guide;
    const reason = refusals[action] ?? (ACTIONS2.includes(action) ? refusals.actions : void 0);
    return reason ? sentence(reason) : "";
  }
  /** After anything but a journey of another's pawn, the map moves the player's own again. */
  playMove({ text, args }) {
    if (!args.includes(this.piece)) this.piece = "";
    this.play(text);
  }
  /** Asks on the map for the city that tells some moves apart; and again, if a station must be named too. */
  pickCity(prompt, moves, argument = 0) {
    this.close();
    const pick = (city) => {
      const left = moves.filter((move) => move.args[argument] === city);
      if (left.length === 1) this.playMove(left[0]);
      else this.pickCity(t("classic-pick-station"), left, argument + 1);
    };
    this.asked.value = { prompt, cities: moves.map((move) => move.args[argument]), pick };
  }
  /** Over the hand limit, a city card is discarded at a click. Any other card explains itself first. */
  chooseCard(card, event) {
    const discard = isCity(card) && this.moves("discard").find((move) => move.args[0] === card);
    if (discard) this.playMove(discard);
    else this.open("card", event, card);
  }
  /** `colour` is that of the cubes that were hit. A finger cannot point, so its first tap shows the route. */
  clickCity(city, event, colour) {
    if (this.pick(city)) return;
    const ways = this.routes[city] ?? [];
    const treat = this.moves("treat").find((move) => move.args[0] === colour && this.whereIs(move.seat) === city);
    if (this.session.busy) this.session.playback.skip();
    else if (treat) this.playMove(treat);
    else if (ways.length === 1 && !ways[0].card && event.pointerType !== "touch")
      this.play(...ways[0].moves);
    else this.open("city", event, city);
  }
  /** Plays an action or event at once if it can go only one way, and otherwise asks. */
  begin(action, event) {
    const moves = this.moves(action);
    const dialog = ASKING.find((kind) => kind === action);
    if (action === "build" && moves.length && moves[0].args.length) this.pickCity(t("classic-pick-station"), moves);
    else if (action === "government-grant") this.pickCity(t("classic-pick-grant"), moves);
    else if (moves.length === 1 && action !== "store" && action !== "resilient-population") this.playMove(moves[0]);
    else if (dialog && (moves.length || action === "share")) this.open(dialog, event);
  }
  reset() {
    super.reset();
    this.order.value = null;
  }
};

// web/games/classic/table/players.tsx
function HeldCard({ controller, card }) {
  return /* @__PURE__ */ a(
    Chip,
    {
      card,
      onClick: (event) => controller.chooseCard(card, event),
      onMouseEnter: () => controller.point(card),
      onMouseLeave: () => controller.point("")
    }
  );
}
function FannedHand({ controller }) {
  const player = controller.player(featuredSeat(controller.session));
  const shown = bySuit(shownHand(controller, player));
  const cards2 = (player.stored ? [...shown, player.stored] : shown).map((card) => ({
    card,
    label: isCity(card) ? t("classic-city-card", { card, colour: suitOf(card) }) : name(card),
    face: /* @__PURE__ */ a(Card, { card, kind: card === player.stored ? "stored" : void 0 }),
    offered: controller.moves("discard").some((move) => move.args[0] === card)
  }));
  return /* @__PURE__ */ a(
    Hand,
    {
      seat: player.seat,
      cards: cards2,
      onChoose: (card, event) => controller.chooseCard(card, event),
      onPoint: controller.point,
      children: [
        Array.from({ length: player.hand_size - shown.length }, () => /* @__PURE__ */ a("span", { children: /* @__PURE__ */ a(Back, { of: "player" }) })),
        !cards2.length && !player.hand_size && /* @__PURE__ */ a("span", { class: "hint", children: t("empty-hand") })
      ]
    }
  );
}
function SmallHand({ controller, player }) {
  const { session } = controller;
  const { seat, hand_size, stored } = player;
  const shown = bySuit(shownHand(controller, player));
  const unseen = hand_size - shown.length;
  const peek = () => session.peeked.value = [...session.peeked.value, seat];
  return /* @__PURE__ */ a("div", { class: "chips", children: [
    shown.map((card) => /* @__PURE__ */ a(HeldCard, { controller, card }, card)),
    unseen > 0 && /* @__PURE__ */ a("span", { class: "backs", role: "img", "aria-label": t("classic-hidden-cards", { cards: unseen }), children: Array.from({ length: unseen }, () => /* @__PURE__ */ a("i", {})) }),
    unseen > 0 && session.isMine(seat) && /* @__PURE__ */ a(Button, { kind: "quiet small", icon: "eye", onClick: peek, children: t("classic-peek") }),
    stored && /* @__PURE__ */ a("span", { class: "stored hint", children: [
      t("classic-stored"),
      /* @__PURE__ */ a(HeldCard, { controller, card: stored })
    ] }),
    !hand_size && !stored && /* @__PURE__ */ a("span", { class: "hint", children: t("empty-hand") })
  ] });
}
function Decks({ controller }) {
  const { view } = controller;
  const pile = (pile2, deck, cards2) => /* @__PURE__ */ a(
    Pile,
    {
      name: pile2,
      caption: t("classic-pile-name", { pile: pile2 }),
      cards: typeof cards2 === "number" ? cards2 : cards2.length,
      urgent: pile2 === "player-deck" && cardsLeft(view) <= FEW_CARDS,
      onClick: () => controller.open(`${deck}-deck`),
      children: typeof cards2 === "number" ? /* @__PURE__ */ a(Back, { of: deck }) : cards2[0] && /* @__PURE__ */ a(Card, { card: cards2[0], kind: deck === "infection" ? deck : void 0 })
    }
  );
  return /* @__PURE__ */ a(Piles, { children: [
    pile("player-deck", "player", cardsLeft(view)),
    pile("player-discard", "player", view.player_discard),
    pile("infection-deck", "infection", view.infection_layers.flat().length),
    pile("infection-discard", "infection", view.infection_discard)
  ] });
}
function Players({ controller }) {
  const { session, view } = controller;
  return /* @__PURE__ */ a(
    Side,
    {
      session,
      shut: Boolean(controller.picking),
      above: /* @__PURE__ */ a(Decks, { controller }),
      recap: /* @__PURE__ */ a(RecentTurns, { controller }),
      children: view.players.map((player) => /* @__PURE__ */ a(
        PlayerRow,
        {
          session,
          seat: player.seat,
          city: player.city,
          kind: player.role,
          power: t("classic-role-power", { role: player.role }),
          cards: player.hand_size,
          badge: /* @__PURE__ */ a(Portrait, { role: player.role }),
          onOpen: (event) => controller.open("role", event, player.seat),
          children: player.seat !== featuredSeat(session) && /* @__PURE__ */ a(SmallHand, { controller, player })
        },
        player.seat
      ))
    }
  );
}

// web/games/classic/table/action-bar.tsx
function ourEvents({ view, session }) {
  const ours = view.players.filter((player) => session.isMine(player.seat));
  return ours.flatMap(({ hand, stored }) => stored ? [...hand, stored] : hand).filter((card) => suitOf(card) === "event");
}
function ActionButtons({ controller }) {
  const planning = controller.player(controller.view.turn).role === "contingency-planner";
  return ["treat", "build", "share", "cure", ...planning ? ["store"] : []].map((action) => /* @__PURE__ */ a(
    Button,
    {
      kind: "action",
      icon: PICTURES[action],
      why: controller.whyNot(action),
      "data-action": action,
      onClick: (event) => controller.begin(action, event),
      children: t("classic-action", { action })
    },
    action
  ));
}
function Acting({ controller }) {
  const { view, session } = controller;
  const { turn, actions_left } = view;
  const mine = session.isMine(turn);
  const pawns = controller.pieces;
  const { bot } = session.state.seats[turn];
  const endTurn = (event) => actions_left && !session.state.box ? controller.open("end-turn", event) : controller.play(`${turn} continue`);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Turn, { session, actions: actions_left, badge: /* @__PURE__ */ a(Portrait, { role: controller.player(turn).role }), children: pawns.length > 1 && /* @__PURE__ */ a(PawnChooser, { controller, pawns }) }),
    /* @__PURE__ */ a("div", { class: "buttons actions", children: [
      !bot && /* @__PURE__ */ a(ActionButtons, { controller }),
      /* @__PURE__ */ a(
        Button,
        {
          kind: "action",
          icon: PICTURES.event,
          "data-action": "event",
          why: ourEvents(controller).length ? "" : t("classic-no-events"),
          onClick: (event) => controller.open("events", event),
          children: t("classic-action", { action: "event" })
        }
      ),
      /* @__PURE__ */ a(UndoButton, { session, orAll: true })
    ] }),
    !bot && /* @__PURE__ */ a(
      Button,
      {
        kind: `end-turn ${mine && !actions_left ? "primary" : ""}`,
        why: controller.whyNot("continue"),
        onClick: endTurn,
        children: t("end-turn")
      }
    )
  ] });
}
function PawnChooser({ controller, pawns }) {
  return /* @__PURE__ */ a("span", { class: "pawn-chooser", role: "group", "aria-label": t("classic-move-pawn"), children: [
    /* @__PURE__ */ a("span", { children: t("classic-move-pawn") }),
    pawns.map((seat) => {
      const label = controller.session.nameOf(seat);
      return /* @__PURE__ */ a(
        "button",
        {
          type: "button",
          "aria-label": label,
          title: label,
          "aria-pressed": seat === controller.piece,
          onClick: () => controller.piece = seat,
          children: /* @__PURE__ */ a(Badge, { of: controller.player(seat).role })
        }
      );
    })
  ] });
}
function Offered({ controller, cards: cards2 }) {
  return cards2.map((card) => /* @__PURE__ */ a(HeldCard, { controller, card }, card));
}
var playableEvents = (controller) => ourEvents(controller).filter((card) => controller.moves(card).length);
function Discarding({ controller }) {
  const { view, session } = controller;
  const seat = view.discarding.find((each) => session.isMine(each));
  const cards2 = seat ? [] : playableEvents(controller);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "prompt", children: [
      /* @__PURE__ */ a("strong", { children: t("classic-over-limit", { seat: seat ?? view.discarding[0] }) }),
      /* @__PURE__ */ a("span", { children: seat ? t("classic-over-limit-hint") : t("waiting-for", { seat: view.discarding[0] }) })
    ] }),
    /* @__PURE__ */ a("div", { class: "offered", children: /* @__PURE__ */ a(Offered, { controller, cards: cards2 }) }),
    !session.state.no_undo && /* @__PURE__ */ a(UndoButton, { session })
  ] });
}
function Forecasting({ controller }) {
  const seat = controller.view.forecasting;
  const open = () => controller.open("order");
  d(() => void (controller.session.state.seats[seat].bot || open()), []);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "prompt", children: /* @__PURE__ */ a("strong", { children: t("classic-forecasting", { seat }) }) }),
    /* @__PURE__ */ a(Button, { kind: "primary", onClick: open, children: t("classic-see-forecast") })
  ] });
}
function contents(controller) {
  const { view, session } = controller;
  const { result, request, moment, version } = session.state;
  const picking = controller.picking;
  const staged2 = stagedEffect(session);
  if (picking) {
    return /* @__PURE__ */ a(PickPrompt, { picking, onStop: () => controller.cancel() });
  }
  if (staged2) return /* @__PURE__ */ a(Narration, { session, effect: staged2 });
  if (result) return /* @__PURE__ */ a(Ended, { session });
  if (request) return /* @__PURE__ */ a(RequestPrompt, { session });
  if (session.drawing.current)
    return /* @__PURE__ */ a(DrawPrompt, { session, children: /* @__PURE__ */ a(Offered, { controller, cards: playableEvents(controller) }) });
  if (moment?.draws)
    return /* @__PURE__ */ a("p", { class: "prompt", children: /* @__PURE__ */ a("strong", { children: t("box-waiting") }) });
  if (view.forecasting) return /* @__PURE__ */ a(Forecasting, { controller });
  if (moment) {
    const step = view.step === "infect" && view.quiet_night && view.infections_left === view.rate ? "quiet" : view.step;
    const next = t("classic-next-step", { step, left: view.infections_left });
    return /* @__PURE__ */ a(MomentPrompt, { session, next, goOnLabel: t("classic-go-on", { step }), children: [
      /* @__PURE__ */ a(Offered, { controller, cards: playableEvents(controller) }),
      !session.state.no_undo && session.state.you.seats.length > 0 && /* @__PURE__ */ a(UndoButton, { session })
    ] }, version);
  }
  return view.discarding.length ? /* @__PURE__ */ a(Discarding, { controller }) : /* @__PURE__ */ a(Acting, { controller });
}
function ActionBar({ controller }) {
  useHold(controller.session, Boolean(controller.picking));
  return /* @__PURE__ */ a(Bar, { session: controller.session, children: contents(controller) });
}

// web/games/classic/dialogs/moves.tsx
function TableDialog({
  controller,
  title,
  topic,
  kind,
  children
}) {
  return /* @__PURE__ */ a(Dialog, { title, kind, near: controller.dialog.value?.near, onClose: controller.close, children: [
    children,
    /* @__PURE__ */ a(RulesLink, { session: controller.session, topic })
  ] });
}
function Way({ children, ...rest }) {
  return /* @__PURE__ */ a("button", { type: "button", class: "way", ...rest, children });
}
function CityDialog({ controller, about: city }) {
  const { view, session } = controller;
  const routes = controller.routes[city] ?? [];
  const here = controller.player(view.turn).city === city && session.isMine(view.turn) && !controller.whyNot("travel");
  const standing = controller.whereIs(controller.piece) === city;
  const point = () => {
    controller.close();
    session.send("point", { places: [city] });
  };
  return /* @__PURE__ */ a(
    TableDialog,
    {
      controller,
      topic: here ? "actions" : "travel",
      title: /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a(Suit, { of: suitOf(city) }),
        name(city),
        /* @__PURE__ */ a(CubesIn, { view, city })
      ] }),
      children: [
        routes.map((route, n) => {
          const show = () => controller.show(route);
          return /* @__PURE__ */ a(
            Way,
            {
              "data-first": n === 0 || void 0,
              onClick: () => controller.play(...route.moves),
              onMouseEnter: show,
              onFocus: show,
              children: [
                /* @__PURE__ */ a("span", { children: journey(route) }),
                /* @__PURE__ */ a("span", { class: "price", children: [
                  /* @__PURE__ */ a("b", { children: t("classic-cost", { actions: route.moves.length }) }),
                  route.card ? /* @__PURE__ */ a($, { children: [
                    t("classic-and-card"),
                    /* @__PURE__ */ a(Chip, { card: route.card })
                  ] }) : t("no-card")
                ] }),
                /* @__PURE__ */ a(SetWarning, { controller, card: route.card })
              ]
            }
          );
        }),
        here && /* @__PURE__ */ a("div", { class: "buttons actions", children: /* @__PURE__ */ a(ActionButtons, { controller }) }),
        !here && !routes.length && !standing && /* @__PURE__ */ a("p", { children: controller.whyNot("travel") || t("classic-out-of-reach", { actions: view.actions_left }) }),
        outlook(controller, city) && /* @__PURE__ */ a("p", { class: "warning", children: outlook(controller, city) }),
        /* @__PURE__ */ a("p", { class: "hint", children: [
          t("classic-infection-card-is", { where: whereIsInfectionCard(controller, city) }),
          " ",
          oddsInWords(controller, city)
        ] }),
        session.hasCompany && session.state.you.invited && /* @__PURE__ */ a(Button, { icon: "pin", onClick: point, children: t("point-here") })
      ]
    }
  );
}
function whereIsInfectionCard({ view }, city) {
  if (view.infection_discard.includes(city)) return "discard";
  if (view.infection_removed.includes(city)) return "removed";
  return view.infection_layers.at(-1)?.includes(city) ? "deck" : "top";
}
function CardDialog({ controller, about: card }) {
  const { view, session } = controller;
  const holder = view.players.find((player) => player.hand.includes(card) || player.stored === card);
  const ours = holder && session.isMine(holder.seat);
  const acting = holder?.seat === view.turn;
  const pawn = controller.piece === view.turn ? void 0 : controller.piece;
  const naming = (...verbs) => controller.moves(...verbs).filter((move) => move.args[0] === card);
  const direct = naming("direct").find((move) => move.args[1] === pawn);
  const charters = acting && controller.whereIs(controller.piece) === card ? controller.moves("charter").filter((move) => move.args[1] === pawn) : [];
  const deployments = controller.moves("deploy").filter((move) => move.args[1] === card);
  const use = (use2, onClick) => /* @__PURE__ */ a(Way, { onClick, children: t("classic-use", { use: use2, city: card }) });
  return /* @__PURE__ */ a(TableDialog, { controller, topic: isCity(card) ? "actions" : card, title: name(card), children: [
    /* @__PURE__ */ a("div", { class: "explained", children: [
      /* @__PURE__ */ a(Card, { card }),
      /* @__PURE__ */ a("p", { children: isCity(card) ? t("classic-about-city-card", { city: card, colour: suitOf(card) }) : t(`classic-about-${card}`) })
    ] }),
    direct && /* @__PURE__ */ a(SetWarning, { controller, card }),
    direct && use("direct", () => controller.play(direct.text)),
    charters.length > 0 && use("charter", () => controller.pickCity(t("classic-pick-flight"), charters)),
    deployments.length > 0 && use("deploy", () => controller.pickCity(t("classic-pick-flight"), deployments)),
    naming("give", "take").map((move) => /* @__PURE__ */ a(Way, { onClick: () => controller.playMove(move), children: sharing(move) })),
    ours && !isCity(card) && /* @__PURE__ */ a(PlayEvent, { controller, card }),
    naming("discard").map((move) => /* @__PURE__ */ a(Button, { icon: "trash", onClick: () => controller.playMove(move), children: t("classic-discard") }))
  ] });
}
function PlayEvent({ controller, card }) {
  const why = controller.whyNot(card) || (controller.moves(card).length ? "" : t("classic-wait-a-moment"));
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Button, { kind: "primary", icon: PICTURES[card], why, onClick: (event) => controller.begin(card, event), children: t("classic-play-event", { card }) }),
    why && /* @__PURE__ */ a("p", { class: "hint", children: why })
  ] });
}
function EventsDialog({ controller }) {
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "events", title: t("classic-events"), children: ourEvents(controller).map((card) => /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { children: t(`classic-about-${card}`) }),
    /* @__PURE__ */ a(PlayEvent, { controller, card })
  ] })) });
}
function TreatDialog({ controller }) {
  const cubes = controller.view.cubes[controller.player(controller.view.turn).city];
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "treat", title: t("classic-treat-which"), children: controller.moves("treat").map(({ text, args: [colour] }) => /* @__PURE__ */ a(Way, { onClick: () => controller.play(text), children: /* @__PURE__ */ a("span", { class: "price", children: [
    /* @__PURE__ */ a(Cubes, { colour, number: cubes[colour] }),
    t("classic-cubes", { colour, number: cubes[colour] })
  ] }) })) });
}
function ShareDialog({ controller }) {
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "share", title: t("classic-share-which"), children: [
    controller.moves("give", "take").map((move) => /* @__PURE__ */ a(Way, { onClick: () => controller.playMove(move), children: /* @__PURE__ */ a("span", { class: "price", children: [
      /* @__PURE__ */ a(Suit, { of: suitOf(move.args[0]) }),
      /* @__PURE__ */ a("span", { children: sharing(move) })
    ] }) })),
    controller.asks.map((move) => /* @__PURE__ */ a(Way, { onClick: () => controller.playMove(move), children: askingFor(move) }))
  ] });
}
function CureDialog({ controller }) {
  const moves = controller.moves("cure");
  const [chosen, setChosen] = s(moves[0]?.args ?? []);
  const needed = moves[0]?.args.length ?? 0;
  const move = moves.find(({ args }) => args.length === chosen.length && args.every((card) => chosen.includes(card)));
  const toggle = (card) => setChosen(chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card]);
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "cure", title: t("classic-cure-which", { number: needed }), children: [
    /* @__PURE__ */ a("div", { class: "chips large", "data-repeats": true, children: bySuit([...new Set(moves.flatMap((each) => each.args))]).map((card) => /* @__PURE__ */ a(Chip, { card, "aria-pressed": chosen.includes(card), onClick: () => toggle(card) })) }),
    /* @__PURE__ */ a("p", { class: "hint", children: t("classic-cure-chosen", { chosen: chosen.length, number: needed }) }),
    /* @__PURE__ */ a(
      Button,
      {
        kind: "primary",
        icon: PICTURES.cure,
        why: move ? "" : t("classic-cure-which", { number: needed }),
        onClick: () => move && controller.playMove(move),
        children: t("classic-discover-cure")
      }
    )
  ] });
}
function StoreDialog({ controller }) {
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "contingency-planner", title: t("classic-store-which"), children: controller.moves("store").map(({ text, args: [card] }) => /* @__PURE__ */ a(Way, { onClick: () => controller.play(text), children: [
    /* @__PURE__ */ a("b", { children: name(card) }),
    /* @__PURE__ */ a("span", { class: "hint", children: t(`classic-about-${card}`) })
  ] })) });
}
function AirliftDialog({ controller }) {
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "airlift", title: t("classic-airlift-whom"), children: controller.view.players.map(({ seat, role, city }) => {
    const moves = controller.moves("airlift").filter((move) => move.args[1] === seat);
    return /* @__PURE__ */ a(Way, { onClick: () => controller.pickCity(t("classic-pick-airlift", { seat }), moves), children: /* @__PURE__ */ a("span", { class: "price", children: [
      /* @__PURE__ */ a(Badge, { of: role }),
      /* @__PURE__ */ a("b", { children: controller.session.nameOf(seat) }),
      name(city)
    ] }) });
  }) });
}
function ResilienceDialog({ controller }) {
  const { view } = controller;
  const cubesIn = (city) => view.cubes[city]?.[suitOf(city)] ?? 0;
  const moves = controller.moves("resilient-population").sort((one, other) => cubesIn(other.args[0]) - cubesIn(one.args[0]));
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "resilient-population", title: t("classic-resilient-which"), children: /* @__PURE__ */ a("div", { class: "chips large", children: moves.map(({ text, args: [city] }) => /* @__PURE__ */ a(Chip, { card: city, onClick: () => controller.play(text), children: /* @__PURE__ */ a(CubesIn, { view, city }) })) }) });
}
function EndTurnDialog({ controller }) {
  const { turn, actions_left } = controller.view;
  return /* @__PURE__ */ a(
    Confirm,
    {
      title: t("actions-left", { actions: actions_left }),
      yes: t("end-turn"),
      near: controller.dialog.value?.near,
      onYes: () => controller.play(`${turn} continue`),
      onClose: controller.close,
      children: t("end-early")
    }
  );
}

// web/games/classic/dialogs/explanations.tsx
function RoleDialog({ controller, about: seat }) {
  const { role } = controller.player(seat);
  const { options } = controller.session.state;
  return /* @__PURE__ */ a(
    TableDialog,
    {
      controller,
      topic: role,
      title: /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a(Badge, { of: role }),
        name(role)
      ] }),
      children: [
        /* @__PURE__ */ a(Portrait, { role }),
        /* @__PURE__ */ a("p", { children: t(`classic-about-${role}`, selectables(options)) }),
        options.hands === "hidden" && /* @__PURE__ */ a("p", { class: "hint", children: t("classic-hidden-hands") })
      ]
    }
  );
}
function DiseasesDialog({ controller }) {
  const { view } = controller;
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "goal", title: t("classic-gauge-diseases"), children: [
    COLOURS.map((colour) => {
      const status = statusOf(view, colour);
      return /* @__PURE__ */ a("p", { class: "price", children: [
        /* @__PURE__ */ a(Vial, { colour, status }),
        t("classic-disease-status", { colour, status, left: view.supply[colour] })
      ] });
    }),
    /* @__PURE__ */ a("p", { class: "hint", children: t("classic-explain-diseases") })
  ] });
}
function OutbreaksDialog({ controller }) {
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "outbreaks", title: t("classic-gauge-outbreaks"), children: [
    /* @__PURE__ */ a("p", { children: t("classic-explain-outbreaks") }),
    /* @__PURE__ */ a("h3", { children: t("classic-cities-at-risk") }),
    /* @__PURE__ */ a(Chips, { cards: controller.guide.at_risk }),
    /* @__PURE__ */ a("h3", { children: t("classic-full-cities") }),
    /* @__PURE__ */ a(Chips, { cards: fullCities(controller.view) })
  ] });
}
function RateDialog({ controller }) {
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "epidemics", title: t("classic-gauge-rate"), children: [
    /* @__PURE__ */ a("p", { children: t("classic-explain-rate", { rate: controller.view.rate }) }),
    controller.view.quiet_night && /* @__PURE__ */ a("p", { children: t("classic-quiet-night-pending") })
  ] });
}
function PlayerDeckDialog({ controller }) {
  const { view } = controller;
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "turn", title: t("classic-gauge-player-deck"), kind: "wide reading", children: [
    /* @__PURE__ */ a("p", { children: [
      t("classic-cards-left", { cards: cardsLeft(view) }),
      " ",
      t("classic-explain-player-deck")
    ] }),
    /* @__PURE__ */ a("ol", { class: "piles", children: view.player_piles.map((pile) => /* @__PURE__ */ a("li", { class: pile.epidemics ? "armed" : "", children: t("classic-pile", { ...pile }) })) }),
    /* @__PURE__ */ a("h3", { children: t("classic-discard-pile") }),
    /* @__PURE__ */ a(Chips, { cards: view.player_discard }),
    view.player_removed.length > 0 && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("h3", { children: t("classic-out-of-game") }),
      /* @__PURE__ */ a(Chips, { cards: view.player_removed })
    ] })
  ] });
}
function InfectionDeckDialog({ controller }) {
  const { view } = controller;
  const withCubes = (cities) => cities.length ? /* @__PURE__ */ a("div", { class: "chips", children: bySuit(cities).map((city) => /* @__PURE__ */ a(Chip, { card: city, children: /* @__PURE__ */ a(CubesIn, { view, city }) })) }) : /* @__PURE__ */ a(Chips, { cards: cities });
  const known = view.infection_layers.slice(0, -1);
  return /* @__PURE__ */ a(
    TableDialog,
    {
      controller,
      topic: "epidemics",
      title: t("classic-gauge-infection-deck"),
      kind: "wide reading",
      children: [
        /* @__PURE__ */ a("p", { children: t("classic-explain-infection-deck") }),
        withCubes(view.infection_discard),
        known.length > 0 && /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a("h3", { children: t("classic-known-layers") }),
          /* @__PURE__ */ a("ol", { class: "layers", children: known.map((layer) => /* @__PURE__ */ a("li", { children: withCubes(layer) })) })
        ] }),
        view.infection_removed.length > 0 && /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a("h3", { children: t("classic-out-of-game") }),
          /* @__PURE__ */ a(Chips, { cards: view.infection_removed })
        ] })
      ]
    }
  );
}

// web/games/classic/dialogs/forecast.tsx
function ForecastDialog({ controller }) {
  const { view, session } = controller;
  const seat = view.forecasting ?? "";
  const mine = session.isMine(seat);
  const order = controller.order.value ?? view.forecast ?? [];
  const setOrder = (cities) => controller.order.value = cities;
  const soon = view.step === "infect" ? view.infections_left : view.rate;
  return /* @__PURE__ */ a(TableDialog, { controller, topic: "forecast", title: t("name-forecast"), kind: "aside", children: [
    /* @__PURE__ */ a("p", { children: mine ? t("classic-forecast-hint", { soon }) : t("classic-forecasting", { seat }) }),
    /* @__PURE__ */ a(
      CardOrder,
      {
        order,
        soon,
        nameOf: name,
        row: (city) => /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a(Chip, { card: city }),
          /* @__PURE__ */ a(CubesIn, { view, city })
        ] }),
        onChange: mine ? setOrder : void 0
      }
    ),
    mine && /* @__PURE__ */ a(Button, { kind: "primary", onClick: () => controller.play(`${seat} order ${order.join(" ")}`), children: t("put-back") })
  ] });
}

// web/games/classic/dialogs/open-dialog.tsx
var DIALOGS = {
  city: CityDialog,
  card: CardDialog,
  events: EventsDialog,
  treat: TreatDialog,
  share: ShareDialog,
  cure: CureDialog,
  store: StoreDialog,
  airlift: AirliftDialog,
  "resilient-population": ResilienceDialog,
  "end-turn": EndTurnDialog,
  order: ForecastDialog,
  role: RoleDialog,
  diseases: DiseasesDialog,
  outbreaks: OutbreaksDialog,
  rate: RateDialog,
  "player-deck": PlayerDeckDialog,
  "infection-deck": InfectionDeckDialog
};
function OpenDialog({ controller }) {
  const dialog = controller.dialog.value;
  if (!dialog) return null;
  const Shown = DIALOGS[dialog.kind];
  return /* @__PURE__ */ a(Shown, { controller, about: dialog.about }, dialog.kind + dialog.about);
}

// web/games/classic/table/table.tsx
var KEYS = { t: "treat", b: "build", s: "share", c: "cure", e: "event" };
var briefed = preference("classic.briefed", false);
function Briefing({ session }) {
  const { box, result, seats } = session.state;
  const moved = session.playback.log.value.some((entry2) => entry2.kind === "move" && !seats[entry2.seat].bot);
  if (briefed.value || lesson.kept.value.table || moved || box || session.busy || result) return null;
  return /* @__PURE__ */ a("div", { class: "briefing", children: [
    /* @__PURE__ */ a("p", { children: t("classic-briefing") }),
    /* @__PURE__ */ a("div", { class: "buttons", children: [
      /* @__PURE__ */ a(Button, { kind: "quiet small", onClick: () => session.openRules(), children: t("how-to-play") }),
      !session.hasCompany && /* @__PURE__ */ a(Button, { kind: "small", onClick: () => lesson.begin(session.id), children: t("lesson-begin") }),
      /* @__PURE__ */ a(Button, { kind: "small", onClick: () => briefed.value = true, children: t("got-it") })
    ] })
  ] });
}
function Table({ session }) {
  const controller = useController(ClassicController, session);
  useEscape(session, () => controller.cancel());
  useMapKeys(KEYS);
  const review = session.review.value;
  const withBots = Object.values(session.state.seats).some((seat) => seat.bot);
  const stage = lessonStage(session);
  return /* @__PURE__ */ a("div", { class: "map-table classic", "data-lesson": stage, children: [
    /* @__PURE__ */ a(Status, { controller }),
    /* @__PURE__ */ a("main", { children: [
      /* @__PURE__ */ a(Board, { controller, children: [
        /* @__PURE__ */ a(OddsKey, { controller }),
        /* @__PURE__ */ a(Stage, { session }),
        stage ? /* @__PURE__ */ a(Teacher, { stage }) : /* @__PURE__ */ a(Briefing, { session }),
        withBots && !session.state.result && /* @__PURE__ */ a(Preparing, { session, compiling: t("bot-warming-up") }),
        /* @__PURE__ */ a(HintCard, { session })
      ] }),
      /* @__PURE__ */ a(FannedHand, { controller }),
      review ? /* @__PURE__ */ a(ReviewBar, { review }) : /* @__PURE__ */ a(ActionBar, { controller })
    ] }),
    /* @__PURE__ */ a(Players, { controller }),
    /* @__PURE__ */ a(OpenDialog, { controller })
  ] });
}

// web/games/classic/game.tsx
function Backdrop() {
  return /* @__PURE__ */ a("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true", children: [
    /* @__PURE__ */ a(Land, { atlas: ATLAS }),
    /* @__PURE__ */ a(Links, { atlas: ATLAS }),
    citiesOf("").map(({ colour, x, y: y2 }) => /* @__PURE__ */ a("g", { transform: `translate(${x} ${y2}) scale(.7)`, children: /* @__PURE__ */ a(Spot, { colour }) }))
  ] });
}
function Cures2({ view }) {
  return /* @__PURE__ */ a("span", { class: "cures", role: "img", "aria-label": t("classic-cures-found", { cures: view.cured.length }), children: COLOURS.map((colour) => /* @__PURE__ */ a(Vial, { colour, status: statusOf(view, colour) })) });
}
function Summary({ summary }) {
  const { roles, outbreaks, cards: cards2 } = summary;
  return /* @__PURE__ */ a("span", { class: "summary", children: [
    /* @__PURE__ */ a(Roles, { roles, Badge }),
    /* @__PURE__ */ a(Cures2, { view: summary }),
    /* @__PURE__ */ a("span", { class: "hint", children: t("classic-summary", { outbreaks, cards: cards2 }) })
  ] });
}
function Debrief({ view }) {
  const figures = [
    [t("classic-figure-cures"), `${view.cured.length}/${COLOURS.length}`],
    [t("classic-gauge-outbreaks"), `${view.outbreaks}/${OUTBREAK_TRACK}`],
    [t("classic-option-epidemics"), view.rate_step],
    [t("classic-figure-cards"), cardsLeft(view)]
  ];
  return /* @__PURE__ */ a("div", { class: "debrief", children: [
    /* @__PURE__ */ a(Cures2, { view }),
    /* @__PURE__ */ a(Figures, { figures })
  ] });
}
var game_default = {
  Table,
  Backdrop,
  Summary,
  Badge,
  Rules,
  Debrief,
  Plan,
  box: { Chip: AnyChip, suits, ignores: ["hands"] },
  tracker: { options: ["players", "epidemics", "edition"], Suit },
  suits: [...COLOURS],
  apply,
  present,
  mark,
  asking,
  consequence,
  lesson,
  difficulty: ({ options: { epidemics } }) => epidemics ? t("classic-option-epidemics-choice", { choice: Number(epidemics) }) : "",
  // The rulebooks have players hide their hands above the introductory level.
  proposed: (options, changed) => ["", "epidemics"].includes(changed) && Number(options.epidemics) > 4 ? { hands: "hidden" } : {}
};
export {
  game_default as default
};
