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
  $,
  A,
  Button,
  Confirm,
  Dialog,
  HintCard,
  Icon,
  Lesson,
  LessonCard,
  RequestPrompt,
  ReviewBar,
  Roles,
  RulesLink,
  Segments,
  StrengthChoice,
  _,
  __export,
  a,
  capitalised,
  complain,
  d,
  hasWords,
  language,
  listed,
  name,
  percent,
  playSound,
  preference,
  s,
  seatNamer,
  seatNames,
  sentence,
  t,
  told,
  typed,
  useBotsWait,
  useStrayTapGuard,
  usualStrength,
  written,
  y,
  y2
} from "../../chunk-TMPIXY6Q.js";

// web/games/season0/board/layout.ts
var CITIES = [{ "id": "atlanta", "region": "north-america", "side": "allied", "keypad": 2, "x": 160, "y": 222 }, { "id": "havana", "region": "north-america", "side": "soviet", "keypad": 5, "x": 238, "y": 308 }, { "id": "los-angeles", "region": "north-america", "side": "allied", "keypad": 8, "x": 66, "y": 262 }, { "id": "mexico-city", "region": "north-america", "side": "neutral", "keypad": 5, "x": 128, "y": 334 }, { "id": "new-york", "region": "north-america", "side": "allied", "keypad": 4, "x": 296, "y": 150 }, { "id": "san-francisco", "region": "north-america", "side": "allied", "keypad": 6, "x": 66, "y": 168 }, { "id": "toronto", "region": "north-america", "side": "allied", "keypad": 9, "x": 196, "y": 104 }, { "id": "washington", "region": "north-america", "side": "allied", "keypad": 1, "x": 252, "y": 226 }, { "id": "bogota", "region": "south-america", "side": "neutral", "keypad": 3, "x": 222, "y": 410 }, { "id": "buenos-aires", "region": "south-america", "side": "neutral", "keypad": 1, "x": 306, "y": 584 }, { "id": "lima", "region": "south-america", "side": "neutral", "keypad": 7, "x": 166, "y": 486 }, { "id": "santiago", "region": "south-america", "side": "neutral", "keypad": 5, "x": 196, "y": 584 }, { "id": "sao-paulo", "region": "south-america", "side": "neutral", "keypad": 9, "x": 334, "y": 482 }, { "id": "east-berlin", "region": "europe", "side": "soviet", "keypad": 9, "x": 510, "y": 92 }, { "id": "istanbul", "region": "europe", "side": "allied", "keypad": 2, "x": 626, "y": 236 }, { "id": "kiev", "region": "europe", "side": "soviet", "keypad": 3, "x": 688, "y": 144 }, { "id": "leningrad", "region": "europe", "side": "soviet", "keypad": 2, "x": 696, "y": 46 }, { "id": "london", "region": "europe", "side": "allied", "keypad": 7, "x": 410, "y": 92 }, { "id": "madrid", "region": "europe", "side": "neutral", "keypad": 9, "x": 392, "y": 240 }, { "id": "moscow", "region": "europe", "side": "soviet", "keypad": 8, "x": 776, "y": 98 }, { "id": "paris", "region": "europe", "side": "allied", "keypad": 5, "x": 448, "y": 168 }, { "id": "prague", "region": "europe", "side": "soviet", "keypad": 1, "x": 566, "y": 162 }, { "id": "rome", "region": "europe", "side": "allied", "keypad": 8, "x": 524, "y": 232 }, { "id": "warsaw", "region": "europe", "side": "soviet", "keypad": 4, "x": 610, "y": 88 }, { "id": "algiers", "region": "africa", "side": "allied", "keypad": 3, "x": 470, "y": 326 }, { "id": "cairo", "region": "africa", "side": "soviet", "keypad": 7, "x": 598, "y": 324 }, { "id": "johannesburg", "region": "africa", "side": "allied", "keypad": 6, "x": 590, "y": 572 }, { "id": "khartoum", "region": "africa", "side": "neutral", "keypad": 4, "x": 590, "y": 408 }, { "id": "lagos", "region": "africa", "side": "neutral", "keypad": 2, "x": 456, "y": 418 }, { "id": "leopoldville", "region": "africa", "side": "neutral", "keypad": 8, "x": 512, "y": 494 }, { "id": "baghdad", "region": "asia", "side": "soviet", "keypad": 5, "x": 716, "y": 262 }, { "id": "bangkok", "region": "asia", "side": "neutral", "keypad": 3, "x": 884, "y": 432 }, { "id": "bombay", "region": "asia", "side": "neutral", "keypad": 2, "x": 776, "y": 404 }, { "id": "calcutta", "region": "asia", "side": "neutral", "keypad": 7, "x": 858, "y": 352 }, { "id": "delhi", "region": "asia", "side": "neutral", "keypad": 4, "x": 844, "y": 246 }, { "id": "hanoi", "region": "asia", "side": "soviet", "keypad": 1, "x": 928, "y": 304 }, { "id": "karachi", "region": "asia", "side": "neutral", "keypad": 8, "x": 784, "y": 312 }, { "id": "novosibirsk", "region": "asia", "side": "soviet", "keypad": 9, "x": 868, "y": 100 }, { "id": "peking", "region": "asia", "side": "soviet", "keypad": 2, "x": 916, "y": 174 }, { "id": "pyongyang", "region": "asia", "side": "soviet", "keypad": 8, "x": 990, "y": 104 }, { "id": "riyadh", "region": "asia", "side": "neutral", "keypad": 6, "x": 698, "y": 356 }, { "id": "saigon", "region": "asia", "side": "allied", "keypad": 4, "x": 984, "y": 378 }, { "id": "shanghai", "region": "asia", "side": "soviet", "keypad": 6, "x": 976, "y": 234 }, { "id": "jakarta", "region": "pacific-rim", "side": "neutral", "keypad": 6, "x": 880, "y": 538 }, { "id": "manila", "region": "pacific-rim", "side": "neutral", "keypad": 9, "x": 1022, "y": 472 }, { "id": "osaka", "region": "pacific-rim", "side": "neutral", "keypad": 4, "x": 1058, "y": 296 }, { "id": "sydney", "region": "pacific-rim", "side": "allied", "keypad": 5, "x": 1016, "y": 586 }, { "id": "tokyo", "region": "pacific-rim", "side": "neutral", "keypad": 1, "x": 1056, "y": 178 }];
var LINKS = [["algiers", "cairo"], ["algiers", "madrid"], ["algiers", "rome"], ["atlanta", "havana"], ["atlanta", "los-angeles"], ["atlanta", "mexico-city"], ["atlanta", "toronto"], ["atlanta", "washington"], ["baghdad", "cairo"], ["baghdad", "istanbul"], ["baghdad", "karachi"], ["baghdad", "riyadh"], ["bangkok", "bombay"], ["bangkok", "calcutta"], ["bangkok", "hanoi"], ["bangkok", "jakarta"], ["bangkok", "manila"], ["bogota", "havana"], ["bogota", "lima"], ["bogota", "mexico-city"], ["bogota", "sao-paulo"], ["bombay", "calcutta"], ["bombay", "delhi"], ["bombay", "jakarta"], ["bombay", "karachi"], ["buenos-aires", "lima"], ["buenos-aires", "sao-paulo"], ["cairo", "istanbul"], ["cairo", "khartoum"], ["cairo", "riyadh"], ["calcutta", "delhi"], ["calcutta", "hanoi"], ["delhi", "hanoi"], ["delhi", "karachi"], ["east-berlin", "paris"], ["east-berlin", "prague"], ["east-berlin", "warsaw"], ["hanoi", "saigon"], ["havana", "mexico-city"], ["istanbul", "prague"], ["istanbul", "rome"], ["jakarta", "manila"], ["jakarta", "sydney"], ["johannesburg", "khartoum"], ["johannesburg", "leopoldville"], ["karachi", "riyadh"], ["khartoum", "lagos"], ["khartoum", "leopoldville"], ["khartoum", "riyadh"], ["kiev", "leningrad"], ["kiev", "moscow"], ["kiev", "warsaw"], ["lagos", "leopoldville"], ["lagos", "sao-paulo"], ["leningrad", "moscow"], ["leningrad", "warsaw"], ["lima", "santiago"], ["lima", "sao-paulo"], ["london", "new-york"], ["london", "paris"], ["los-angeles", "mexico-city"], ["los-angeles", "san-francisco"], ["los-angeles", "sydney"], ["madrid", "new-york"], ["madrid", "paris"], ["madrid", "sao-paulo"], ["manila", "saigon"], ["manila", "sydney"], ["moscow", "novosibirsk"], ["new-york", "toronto"], ["new-york", "washington"], ["novosibirsk", "peking"], ["osaka", "saigon"], ["osaka", "shanghai"], ["osaka", "tokyo"], ["paris", "rome"], ["peking", "pyongyang"], ["peking", "shanghai"], ["prague", "warsaw"], ["pyongyang", "shanghai"], ["pyongyang", "tokyo"], ["saigon", "san-francisco"], ["saigon", "shanghai"], ["san-francisco", "tokyo"], ["san-francisco", "toronto"], ["santiago", "sao-paulo"], ["shanghai", "tokyo"], ["toronto", "washington"]];
var PACIFIC = [{ "west": "san-francisco", "westY": 124, "east": "tokyo", "eastY": 126 }, { "west": "san-francisco", "westY": 208, "east": "saigon", "eastY": 392 }, { "west": "los-angeles", "westY": 332, "east": "sydney", "eastY": 540 }];

// web/games/season0/board/geography.ts
var SIDES = ["allied", "neutral", "soviet"];
var INFECTION = "infection-";
var REGIONS = {
  "north-america": [150, 44],
  "south-america": [318, 408],
  europe: [470, 32],
  africa: [452, 560],
  asia: [930, 36],
  "pacific-rim": [866, 626]
};
var BY_ID = new Map(CITIES.map((city) => [city.id, city]));
var isCity = (id) => BY_ID.has(id);
var cityOf = (id) => BY_ID.get(id);
var atlasOf = (links) => new Atlas("season0", cityOf, links ?? LINKS, PACIFIC);
var ATLAS = atlasOf(null);
var sideOfTeam = (team) => team.split("-")[0];
var suitOf = (card) => BY_ID.get(card)?.side ?? card.match(/^(infection|satellite|escalation)/)?.[0] ?? "event";
function bySuit(cards) {
  const rank = (card) => (isCity(card) ? cityOf(card).side + cityOf(card).region : "z") + card;
  return cards.toSorted((one, other) => rank(one).localeCompare(rank(other)));
}

// web/games/season0/pieces.tsx
var SHAPES = {
  allied: "M0-8A8 8 0 1 0 0 8 8 8 0 0 0 0-8Z",
  neutral: "M-7-7H7V7H-7Z",
  soviet: "M0-10.5 3.1-4 10-3.2 4.9 1.7 6.2 8.6 0 5.2-6.2 8.6-4.9 1.7-10-3.2-3.1-4Z"
};
var EYE = "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z";
var HAT = "M2 13h20M6 13l2-8 4 1.5L16 5l2 8M7 17h3.5M13.5 17H17";
var VAN = "M2 6h13l4 5 3 1v5H2zM6 17v2h3v-2M15 17v2h3v-2M13 6v5h6";
var PICTURES = {
  courier: "M3 6h18v13H3zM3 7l9 7 9-7",
  "travel-agent": "M3 12h14M12 6l6 6-6 6M21 5v14",
  recruiter: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM3 21c0-8 14-8 14 0M20 6v6M17 9h6",
  architect: "M3 12l9-8 9 8M6 10v10h12V10M12 20v-5",
  "art-dealer": "M3 5h18v14H3zM6 16l4-5 3 3 2-2 3 4",
  pilot: "M12 3v17M12 8l-9 7 9-2 9 2zM8 21l4-2 4 2",
  cryptographer: "M8 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 12h10M18 12v4M21 12v3",
  reporter: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  doctor: "M12 4v16M4 12h16",
  archivist: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  colonel: "M5 10l7-6 7 6M5 15l7-6 7 6M5 20l7-6 7 6",
  attache: "M3 8h18v12H3zM9 8V4h6v4M3 13h18",
  random: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .6-1.5 1.2-1.5 2.5M12 18.5v.1",
  "no-alias": "M6 6l12 12M18 6L6 18",
  neutralise: HAT,
  transfer: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  build: "M3 12l9-8 9 8M6 10v10h12V10",
  assemble: VAN,
  identify: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6",
  acquire: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM12 2v6M12 16v6M2 12h6M16 12h6",
  more: "M5 12v.1M12 12v.1M19 12v.1M12 5v.1M12 19v.1",
  event: "M13 2L5 14h6l-1 8 9-12h-6z",
  extraction: "M3 4h16M11 4v4M7 8h7a5 5 0 0 1 5 5v1H9L7 11H2V8M13 14v8M16 14v8M13 17h3M13 20h3",
  intercept: "M4 14v-2a8 8 0 0 1 16 0v2M4 14h3v6H4zM17 14h3v6h-3zM9 16l1.5-3 2 5 1.5-3h1",
  "front-company": "M3 9l2-5h14l2 5zM5 9v11h14V9M8 20v-7h4v7M14.5 13H17v3h-2.5zM9 4L8 9M15 4l1 5",
  disinformation: "M5 3h14v18H5zM8 7h8M8 17h5M9 10l6 4.5M15 10l-6 4.5",
  dragnet: "M3 4c2 20 16 20 18 0zM8 4c0 6 1 11 3 15M16 4c0 6-1 11-3 15M4 9h16M6 14h12",
  "dead-drop": "M3 8h18M3 12h18M5 8v13M19 8v13M9 16h6v4H9zM9 16l3 2 3-2M5 8V4h14v4",
  overtime: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2",
  "radio-silence": "M12 11v10M8 21h8M8.5 6.5a5 5 0 0 0 0 7M15.5 6.5a5 5 0 0 1 0 7M3 3l18 15",
  rendezvous: "M3 3l6 6M9 5v4H5M21 3l-6 6M15 5v4h4M3 21l6-6M9 19v-4H5M21 21l-6-6M15 19v-4h4",
  sting: "M6.5 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM17.5 12a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM6.5 12V9c0-6 11-6 11 0v3",
  waiver: "M5 3h10l4 4v14H5zM8.5 13l2.5 3 4.5-6",
  escalation: "M12 3.5L22 20.5H2zM12 10v5M12 17.7v.1",
  infection: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 3v5M12 16v5M3 12h5M16 12h5M6 6l3 3M15 15l3 3M18 6l-3 3M9 15l-3 3",
  symptom: "M10 4a2 2 0 0 1 4 0v10a4 4 0 1 1-4 0zM12 9v8",
  satellite: "M9 12l3-3 3 3-3 3zM3 7l4-4 4 4-4 4zM13 17l4-4 4 4-4 4zM3 15a6 6 0 0 0 6 6",
  restriction: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 6l12 12",
  token: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8v8M8 12h8",
  surveillance: EYE,
  burned: "M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-7 1 1 1 2 1 3 2-2 2-5 2-8z",
  discard: "M6 3h12v18H6zM9 12h6",
  liability: "M12 4v10M12 19v.1",
  blank: "M12 12v.1"
};
var Picture = ({ of }) => /* @__PURE__ */ a(Icon, { of: PICTURES[of] ?? PICTURES.event });
var Shape = ({ side }) => /* @__PURE__ */ a("svg", { class: `s0-shape s0-${side}`, viewBox: "-11 -11 22 22", "aria-hidden": "true", children: /* @__PURE__ */ a("path", { d: SHAPES[side] }) });
var Emblem = ({ of, scale }) => /* @__PURE__ */ a("path", { class: "s0-emblem", d: PICTURES[of] ?? PICTURES["no-alias"], transform: `scale(${scale}) translate(-12 -12)` });
var Pawn = ({ occupation, seat }) => /* @__PURE__ */ a(StandingPawn, { kind: `s0-${seat}`, children: /* @__PURE__ */ a(Emblem, { of: occupation, scale: 0.7 }) });
function Badge({ of, seat = "" }) {
  return /* @__PURE__ */ a("svg", { class: `badge s0-badge s0-${seat}`, viewBox: "-11 -11 22 22", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("circle", { r: "10" }),
    /* @__PURE__ */ a(Emblem, { of, scale: 0.56 })
  ] });
}
var Agent = () => /* @__PURE__ */ a("g", { class: "s0-agent", children: [
  /* @__PURE__ */ a("path", { d: "M-3-20.5-2.6-24.6 0-23.8 2.6-24.6 3-20.5H5.8V-19.2H3V-16L6.2-14.4 6.6-6.6H4.6L5.2-2.8H2.8V0H.6V-2.8H-.6V0H-2.8V-2.8H-5.2L-4.6-6.6H-6.6L-6.2-14.4-3-16V-19.2H-5.8V-20.5Z" }),
  /* @__PURE__ */ a("path", { class: "face", d: "M-2.3-19.1H2.3V-17L0-12.6-2.3-17Z" }),
  /* @__PURE__ */ a("path", { class: "band", d: "M-2.9-21.9H2.9V-20.6H-2.9ZM-4.2-9.4H4.2V-7.8H-4.2Z" })
] });
var Safehouse = () => /* @__PURE__ */ a("g", { class: "s0-safehouse", children: [
  /* @__PURE__ */ a("path", { d: "M-12.5-5H12.5V11H-12.5Z" }),
  /* @__PURE__ */ a("path", { class: "roof", d: "M-16-4.5 0-17 16-4.5Z" })
] });
var Target = ({ kind, radius }) => /* @__PURE__ */ a("g", { class: `s0-target ${kind}`, children: [
  /* @__PURE__ */ a("circle", { r: radius }),
  kind !== "maybe" && [0, 90, 180, 270].map((angle) => /* @__PURE__ */ a("path", { d: `M${radius - 4} 0h9`, transform: `rotate(${angle + 45})` }))
] });
function Van({ side, active }) {
  return /* @__PURE__ */ a("g", { class: `s0-van s0-${side} ${active ? "" : "idle"}`, children: [
    /* @__PURE__ */ a("path", { d: "M-12-7H5L9-1L12 0V6H-12Z" }),
    /* @__PURE__ */ a("path", { class: "window", d: "M3-5.4H4.2L7.1-1H3Z" }),
    /* @__PURE__ */ a("circle", { cx: "-6.5", cy: "6.5", r: "2.4" }),
    /* @__PURE__ */ a("circle", { cx: "6.5", cy: "6.5", r: "2.4" }),
    /* @__PURE__ */ a("path", { class: "emblem", d: SHAPES[side], transform: "translate(-3 -.8) scale(.46)" })
  ] });
}
function TeamBadge({ side, active = true }) {
  return /* @__PURE__ */ a("svg", { class: "badge s0-team-badge", viewBox: "-15 -15 30 30", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("circle", { r: "15" }),
    /* @__PURE__ */ a(Van, { side, active })
  ] });
}
var SIGNS = {
  watched: "M-5.5 0Q0-6 5.5 0Q0 6-5.5 0ZM0-1.8A1.8 1.8 0 1 0 0 1.8 1.8 1.8 0 0 0 0-1.8Z",
  incidents: "M0-6 6 5H-6ZM-.8-2V1.5H.8V-2ZM-.8 2.4V4H.8V2.4Z",
  outbreaks: "M0-6 1.6-2.8 5.2-3 3.2 0 5.2 3 1.6 2.8 0 6-1.6 2.8-5.2 3-3.2 0-5.2-3-1.6-2.8Z",
  exposed: "M0-5A5 5 0 1 0 0 5 5 5 0 0 0 0-5ZM0-3.3A3.3 3.3 0 0 0 0 3.3Z",
  contaminated: "M0-6C2-2 4.5 0 4.5 2A4.5 4 0 0 1-4.5 2C-4.5 0-2-2 0-6Z",
  centre: "M-5-5A7 7 0 0 0 5 3ZM-2 2-4 6H3L1 3Z",
  bugs: "M0-4A3 4 0 1 0 0 4 3 4 0 0 0 0-4ZM-6-4-5-5 6 4 5 5ZM6-4 5-5-6 4-5 5ZM-6-.6H6V.6H-6Z"
};
var Sign = ({ of }) => /* @__PURE__ */ a("svg", { class: "s0-key", viewBox: "-8 -8 16 16", "aria-hidden": "true", children: [
  /* @__PURE__ */ a("circle", { r: "8" }),
  /* @__PURE__ */ a("path", { class: `s0-sign ${of}`, d: SIGNS[of] })
] });

// web/games/season0/table/cards.tsx
function cardName(card) {
  const [kind, place] = card.match(/^(infection|satellite)-(.*)/)?.slice(1) ?? [];
  return kind ? t("season0-special-card", { kind, place }) : name(card);
}
var digitOf = (view, card) => view.parts.includes("infiltration") && isCity(card) ? view.keypad[card] ?? cityOf(card).keypad : 0;
var cardLabel = (card, digit) => isCity(card) ? [name(card), name(suitOf(card)), name(cityOf(card).region), digit].filter(Boolean).join(", ") : cardName(card);
var RegionCode = ({ region }) => /* @__PURE__ */ a("b", { class: `s0-region s0-${region}`, title: name(region), children: t("season0-region-code", { region }) });
function Chip({
  card,
  digit,
  children,
  ...rest
}) {
  const suit = suitOf(card);
  const region = isCity(card) && cityOf(card).region;
  const face = /* @__PURE__ */ a($, { children: [
    region ? /* @__PURE__ */ a(Shape, { side: suit }) : /* @__PURE__ */ a(Picture, { of: suit }),
    /* @__PURE__ */ a("span", { children: cardName(card) }),
    region && /* @__PURE__ */ a(RegionCode, { region }),
    Boolean(digit) && /* @__PURE__ */ a("small", { class: "s0-digit", children: digit }),
    children
  ] });
  return /* @__PURE__ */ a(SmallCard, { card, kind: `s0-chip s0-${suit}`, label: region ? cardLabel(card, digit) : void 0, ...rest, children: face });
}
function Chips({ cards }) {
  if (!cards.length) return /* @__PURE__ */ a("p", { class: "hint", children: t("season0-none") });
  return /* @__PURE__ */ a("div", { class: "chips", children: bySuit(cards).map((card) => /* @__PURE__ */ a(Chip, { card })) });
}
function ThreatChip({ view, card }) {
  const number = isCity(card) ? view.agents[card] : view.cubes[card.replace(INFECTION, "")];
  return /* @__PURE__ */ a(Chip, { card, children: number > 0 && /* @__PURE__ */ a("b", { class: `s0-count ${number === 3 ? "full" : ""}`, children: number }) });
}
var Back = ({ of }) => /* @__PURE__ */ a(CardBack, { kind: `s0-card ${of}-card`, children: /* @__PURE__ */ a(Picture, { of: of === "player" ? "attache" : "neutralise" }) });
function Card({
  card,
  kind = "player",
  digit,
  children
}) {
  const suit = suitOf(card);
  const city = isCity(card) && cityOf(card);
  const sign = city && /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Shape, { side: suit }),
    /* @__PURE__ */ a(RegionCode, { region: city.region }),
    Boolean(digit) && /* @__PURE__ */ a("b", { class: "s0-digit", children: digit })
  ] });
  return /* @__PURE__ */ a(
    PlayingCard,
    {
      kind: `s0-card s0-${suit} ${city ? `s0-${city.region}` : ""} ${kind}-card`,
      title: cardName(card),
      sign,
      foot: city && kind === "player" ? "" : t("season0-card-kind", { kind: suit === "event" ? suit : kind }),
      children: children ?? (city ? /* @__PURE__ */ a(Locality, { atlas: ATLAS, at: city, sign: SHAPES[suit] }) : /* @__PURE__ */ a(Picture, { of: card in PICTURES ? card : suit }))
    }
  );
}

// web/games/season0/phrases.tsx
var isTeam = (word) => /^[a-z]+-\d$/.test(word);
var teamName = (team) => t("season0-team-name", { side: sideOfTeam(team), number: team.slice(-1) });
var verbName = (verb) => t("season0-verb", { verb });
var aboutVerb = (verb) => hasWords(`season0-about-${verb}`) ? t(`season0-about-${verb}`) : "";
function argumentName(verb, word) {
  if (/^p\d$/.test(word)) return seatNamer.value(word);
  if (/^\d+$/.test(word))
    return t(verb === "acquire" ? "season0-objective-number" : "season0-room-number", { number: word });
  return isTeam(word) ? teamName(word) : cardName(word);
}
var JOURNEYS = ["drive", "fly", "charter", "site-visit", "hop", "visa"];
var MOVING_A_PIECE = ["drive-team", "escort", "extraction"];
var HANDING = ["give", "take", "collect", "post", "dead-drop"];
function phrase(verb, args) {
  const [card, seat, other = ""] = args;
  if (HANDING.includes(verb) && seat) return t("season0-handing", { verb: other ? "trade" : verb, card, seat, other });
  const about = args.map((word) => argumentName(verb, word)).join([...JOURNEYS, ...MOVING_A_PIECE].includes(verb) ? " \u2192 " : ", ");
  return about ? `${verbName(verb)}: ${about}` : verbName(verb);
}
function inWords({ verb, args, cards }) {
  const said = phrase(verb, args);
  return cards.length ? t("season0-paying", { move: said, cards: cards.map((card) => name(card)).join(", ") }) : said;
}
function legs(moves) {
  const joined = [];
  for (const move of moves) {
    const last = joined.at(-1);
    const goesOn = move.verb === "drive" || move.verb === "drive-team" && move.args[0] === last?.args[0];
    if (goesOn && last?.verb === move.verb && last.seat === move.seat) last.args.push(...move.args.filter(isCity));
    else joined.push({ ...move, args: [...move.args] });
  }
  return joined;
}
function journey(piece, { verbs, path }) {
  if (MOVING_A_PIECE.includes(verbs[0])) return phrase(verbs[0], [piece, ...path]);
  const moves = verbs.map((verb, n) => ({ text: "", seat: piece, verb, args: [path[n]], cards: [] }));
  return legs(moves).map(inWords).join("; ");
}
function asking(moves) {
  return moves.map(({ verb, args }, n) => {
    if (verb === "dead-drop") return t("season0-asks-trade", { card: args[0], other: args[2] });
    if (HANDING.includes(verb))
      return t(["take", "collect"].includes(verb) ? "asks-take" : "asks-give", { card: args[0] });
    return moves[n + 1]?.verb === verb ? "" : t("asks-move", { city: args.findLast(isCity) ?? "" });
  }).join(" ");
}
function Plan({ moves }) {
  const steps = legs(moves).filter(({ verb }) => verb !== "continue" || moves.length === 1);
  return /* @__PURE__ */ a("ol", { class: "plan", children: steps.map((move) => /* @__PURE__ */ a("li", { children: inWords(move) })) });
}
function waysOf(board, moves) {
  const ways = {};
  for (const { seat, verb, args } of moves) {
    const piece = JOURNEYS.includes(verb) ? seat : MOVING_A_PIECE.includes(verb) ? args[0] : "";
    if (board.whereIs(piece)) ways[piece] = [...ways[piece] ?? [board.whereIs(piece)], ...args.filter(isCity)];
  }
  return Object.values(ways);
}

// web/games/season0/table/recap.tsx
var TOLD = [
  "team-assembled",
  "team-recalled",
  "safehouse-built",
  "safehouse-closed",
  "card-given",
  "card-discarded",
  "event-played",
  "alias-changed",
  "cover-lost",
  "liability-gained",
  "symptoms-taken",
  "escalation-drawn",
  "incident",
  "outbreak",
  "target-revealed",
  "objective-ended",
  "pursuit-spread",
  "pursuit-removed",
  "satellite-drawn",
  "satellite-disabled",
  "put-out"
];
function piecesGained(turns) {
  const gained = {};
  for (const effect of turns.flatMap((turn) => turn.effects)) {
    const placed2 = effect.type === "agents-placed" || effect.type === "cubes-placed" ? effect.number : 0;
    const removed = effect.type === "agents-removed" ? effect.number : Number(effect.type === "cube-removed");
    if (placed2 || removed) gained[placeOf(effect)] = Math.max(0, (gained[placeOf(effect)] ?? 0) + placed2 - removed);
  }
  return gained;
}
function Turn2({ controller, turn: { seat, effects } }) {
  const cards = only(effects, "card-drawn").map((effect) => effect.card);
  const moves = lastOfEach(only(effects, "pawn-moved"), (effect) => effect.seat);
  const journey2 = moves.find((effect) => effect.seat === seat);
  const cleared = lastOfEach(only(effects, "agents-removed"), placeOf);
  const deeds = effects.flatMap((effect) => {
    const city = placeOf(effect);
    const deed = effect === journey2 ? "recap-went" : cleared.includes(effect) && "season0-recap-neutralised";
    return deed ? [[t(deed, { city }), city]] : [];
  });
  const driven = lastOfEach(only(effects, "team-moved"), (effect) => effect.team);
  const moved = [...moves.filter((effect) => effect !== journey2), ...driven];
  return /* @__PURE__ */ a(
    TurnRecap,
    {
      session: controller.session,
      seat,
      badge: /* @__PURE__ */ a(Badge, { of: controller.player(seat).powers[0], seat }),
      deeds: cards.length ? [...deeds, [t("recap-drew", { cards: cards.join(" ") })]] : deeds,
      news: effects.filter((effect) => TOLD.includes(effect.type) || moved.includes(effect)),
      placed: [
        ...only(effects, "agents-placed").map(({ city, number }) => [`${name(city)} +${number}`, city]),
        ...only(effects, "cubes-placed").map(({ city, number }) => [
          `${name(city)} (${t("season0-fact", { fact: "cubes", number })})`,
          city
        ])
      ],
      onPoint: controller.point
    }
  );
}
var RecentTurns = ({ controller }) => controller.recent.value.map((turn) => /* @__PURE__ */ a(Turn2, { controller, turn }));

// web/games/season0/board/odds.tsx
var BEFORE_THE_DRAW = ["surveillance", "actions", "draw"];
function oddsInWords({ session }, city) {
  const { odds } = session.coach;
  if (!odds) return "";
  const infection = odds.infection[city];
  return [
    t("season0-city-odds", { chance: percent(odds.drawn[city]) }),
    infection ? t("season0-city-infection-odds", { chance: percent(infection) }) : ""
  ].join(" ");
}
function CityOdds({ controller, city, y: y3 }) {
  const { odds } = controller.session.coach;
  return odds && /* @__PURE__ */ a(OddsTags, { drawn: odds.drawn[city], breaking: odds.infection[city] ?? 0, y: y3 });
}
function OddsKey({ controller: { session, view } }) {
  const { odds } = session.coach;
  if (!odds) return null;
  return /* @__PURE__ */ a("aside", { class: "odds-key", "aria-label": t("odds"), children: [
    BEFORE_THE_DRAW.includes(view.step) && /* @__PURE__ */ a("p", { children: [
      t("season0-escalation-odds"),
      " ",
      /* @__PURE__ */ a("b", { children: percent(odds.escalation) })
    ] }),
    /* @__PURE__ */ a("p", { children: [
      t("season0-incident-odds"),
      " ",
      /* @__PURE__ */ a("b", { children: percent(odds.incident) })
    ] }),
    /* @__PURE__ */ a("p", { class: "hint", children: [
      /* @__PURE__ */ a("span", { class: "drawn", children: t("season0-odds-drawn") }),
      Object.keys(odds.infection).length > 0 && /* @__PURE__ */ a("span", { class: "breaking", children: [
        "\u2738 ",
        t("season0-odds-infection")
      ] })
    ] })
  ] });
}

// web/games/season0/board/city.tsx
var SIGN_PITCH = 14;
var AGENT_PITCH = 11.5;
var FULL = 3;
var NEAR = 2;
function signsOf(board, city) {
  const signs = [
    ["watched", board.watched[city] ?? 0],
    ["incidents", board.incidents?.[city] ?? 0],
    ["outbreaks", board.outbreaks?.[city] ?? 0],
    ["exposed", Number(city in board.exposed)],
    ["contaminated", Number(board.contaminated.includes(city))],
    [board.bugs.includes(city) ? "bugs" : "centre", Number(board.control_centres.includes(city))]
  ];
  return signs.filter(([, number]) => number);
}
function CityFace({ board, city: { id, side } }) {
  const safe = board.safehouses.includes(id);
  const signs = signsOf(board, id).flatMap(([sign, number]) => Array(Math.min(number, 3)).fill(sign));
  const pitch = Math.min(SIGN_PITCH, 78 / signs.length);
  return /* @__PURE__ */ a($, { children: [
    safe && /* @__PURE__ */ a(Safehouse, {}),
    /* @__PURE__ */ a("path", { class: `s0-spot s0-${side} ${board.threat_discard?.includes(id) ? "hollow" : ""}`, d: SHAPES[side] }),
    /* @__PURE__ */ a("text", { class: "label", y: "24", children: name(id) }),
    signs.map((sign, n) => /* @__PURE__ */ a(
      "path",
      {
        class: `s0-sign ${sign} ${safe ? "safe" : ""}`,
        d: SIGNS[sign],
        transform: `translate(${(n - (signs.length - 1) / 2) * pitch} 33) scale(1.2)`
      }
    ))
  ] });
}
function Heaps({ agents = 0, cubes = 0 }) {
  return /* @__PURE__ */ a($, { children: [
    cubes > 0 && /* @__PURE__ */ a("g", { class: "s0-cubes", transform: agents ? "translate(-22 -9) scale(.7)" : "translate(0 -9) scale(.9)", children: /* @__PURE__ */ a(CubePile, { kind: "s0-infection", number: cubes }) }),
    agents > 0 && /* @__PURE__ */ a("g", { class: "s0-agents", transform: cubes ? "translate(6 -9) scale(.9)" : "translate(0 -9)", children: Array.from({ length: agents }, (_2, n) => /* @__PURE__ */ a("g", { transform: `translate(${(n - (agents - 1) / 2) * AGENT_PITCH})`, children: /* @__PURE__ */ a(Agent, {}) }, n)) })
  ] });
}
function outlook({ guide }, city) {
  const [next, atRisk] = [guide.next.includes(city), guide.at_risk.includes(city)];
  return next || atRisk ? t("season0-outlook", { fate: next ? atRisk ? "incident" : "next" : "risk" }) : "";
}
function Dangers({ controller: { view, guide } }) {
  return CITIES.filter(({ id }) => view.agents[id] === FULL || view.cubes[id] === FULL).map(({ id, x, y: y3 }) => {
    const atRisk = guide.at_risk.includes(id);
    const pressing = atRisk && !view.threat_discard.includes(id);
    return /* @__PURE__ */ a("g", { transform: `translate(${x} ${y3})`, children: [
      /* @__PURE__ */ a(Glow, { of: "danger", radius: pressing ? 66 : 42 }),
      atRisk && /* @__PURE__ */ a(AtRisk, { pressing })
    ] }, id);
  });
}
var stakesIn = (view, city) => view.objectives.flatMap(
  ({ status, places, kind }, n) => status === "open" && places.includes(city) ? [{ number: n + 1, kind: kind === "unknown-city" && places.length > 1 ? "maybe" : kind }] : []
);
function facts(view, { id, side, region }) {
  const counted = [
    ["agents", view.agents[id]],
    ["cubes", view.cubes[id]],
    ["safehouse", Number(view.safehouses.includes(id))],
    ...signsOf(view, id)
  ];
  return [
    `${name(side)}, ${name(region)}`,
    ...counted.filter(([, number]) => number).map(([fact, number]) => t("season0-fact", { fact, number: fact === "exposed" ? view.exposed[id] : number })),
    ...stakesIn(view, id).map(({ number, kind }) => t("season0-stake", { number, kind })),
    ...Object.keys(view.teams).filter((team) => view.teams[team] === id).map(teamName),
    seatNames(view.players.filter((player) => player.city === id).map((player) => player.seat))
  ].filter(Boolean);
}
function CitySpot({
  controller,
  city,
  tabStop,
  gained
}) {
  const { id } = city;
  const { view, picking, guide } = controller;
  const route = picking ? void 0 : controller.routes[id]?.[0];
  const lit = picking?.cities?.includes(id) ? "offered" : route ? route.card ? "by-card" : "by-land" : "";
  const [stake] = stakesIn(view, id);
  const holder = view.players.find(({ hand }) => hand.includes(id));
  const coming = guide.next.includes(id) ? "drawn-next" : guide.in_reach.includes(id) && "in-reach";
  const safe = view.safehouses.includes(id);
  const occupied = [...view.players.map((player) => player.city), ...Object.values(view.teams)].includes(id);
  const notable = view.agents[id] || view.cubes[id] || safe || occupied || stake && stake.kind !== "maybe";
  const cost = route && t("season0-cost", { actions: route.moves.length, card: String(Boolean(route.card)) });
  return /* @__PURE__ */ a(
    "g",
    {
      class: `city ${lit} ${notable ? "notable" : ""} ${route && route.moves.length <= NEAR ? "nearby" : ""}`,
      ...asButton(
        city,
        tabStop,
        (event) => controller.clickCity(id, event),
        (over) => controller.hover(over ? id : "")
      ),
      "aria-label": [name(id), ...facts(view, city), cost, outlook(controller, id), oddsInWords(controller, id)].filter(Boolean).join(". "),
      children: [
        /* @__PURE__ */ a("rect", { class: "reach-of", x: "-34", y: "-32", width: "68", height: "66", rx: "14" }),
        /* @__PURE__ */ a("circle", { class: "halo", r: "14" }),
        stake && /* @__PURE__ */ a(Target, { kind: stake.kind, radius: safe ? 19 : stake.kind === "maybe" ? 13 : 15 }),
        holder && /* @__PURE__ */ a("g", { transform: `translate(${safe ? -5 : -2})`, children: /* @__PURE__ */ a(Held, { by: `s0-${holder.seat}` }) }),
        /* @__PURE__ */ a(CityFace, { board: view, city }),
        coming && /* @__PURE__ */ a("circle", { class: coming, r: "12" }),
        stake && /* @__PURE__ */ a("text", { class: `s0-stake s0-${city.side}`, y: "4", children: stake.kind === "maybe" ? "?" : stake.number }),
        /* @__PURE__ */ a(Heaps, { agents: view.agents[id], cubes: view.cubes[id] }),
        /* @__PURE__ */ a(CityOdds, { controller, city: id, y: signsOf(view, id).length ? 40 : 28 }),
        gained > 0 && /* @__PURE__ */ a(Gained, { number: gained, x: 26, y: -29 })
      ]
    }
  );
}

// web/games/season0/teams.ts
var CARDS_A_TEAM = 5;
var progressOf = (controller, seat, side) => ({
  seat,
  cards: controller.player(seat).hand.filter((card) => suitOf(card) === side).length,
  needed: controller.guide.cards_for_a_team[seat] ?? CARDS_A_TEAM
});
var bestProgress = (controller, side) => nearest(controller.view.players.map(({ seat }) => progressOf(controller, seat, side)));
var brokenSet = (controller, card) => card ? leftOf(progressOf(controller, controller.view.turn, suitOf(card))) : null;

// web/games/season0/board/price.tsx
function Harms({ controller, route }) {
  const left = brokenSet(controller, route.card);
  return /* @__PURE__ */ a($, { children: [
    left && /* @__PURE__ */ a("span", { class: "warning", children: t("season0-breaks-set", left) }),
    route.symptoms > 0 && /* @__PURE__ */ a("span", { class: "warning", children: t("season0-catches", { number: route.symptoms }) })
  ] });
}
var Price = ({ controller, route }) => /* @__PURE__ */ a($, { children: [
  /* @__PURE__ */ a("b", { children: t("season0-cost", { actions: route.moves.length, card: "false" }) }),
  route.card ? /* @__PURE__ */ a(Chip, { card: route.card }) : t("no-card"),
  /* @__PURE__ */ a(Harms, { controller, route })
] });

// web/games/season0/board/board.tsx
var GLOWS = { danger: "#f0421c" };
var VAN_PITCH = 12;
var RIPPLES = {
  "threat-turned": "warning",
  "infection-turned": "warning",
  "escalation-struck": "danger",
  incident: "danger",
  outbreak: "danger",
  "target-revealed": "warning"
};
function Regions({ satellites = [] }) {
  return Object.entries(REGIONS).map(([region, [x, y3]]) => /* @__PURE__ */ a("g", { class: "s0-region-name", transform: `translate(${x} ${y3})`, "aria-hidden": "true", children: [
    /* @__PURE__ */ a("text", { children: name(region) }),
    satellites.includes(region) && /* @__PURE__ */ a("path", { d: PICTURES.satellite, transform: "translate(-12 -38)" })
  ] }));
}
function Checkpoint({ ends }) {
  const [one, other] = ends.map(cityOf).sort((a2, b) => a2.x - b.x);
  const overseas = other.x - one.x > WIDTH * 0.7;
  const [x, y3] = overseas ? [one.x - 44, one.y + (other.y > one.y ? 34 : -30)] : [(one.x + other.x) / 2, (one.y + other.y) / 2];
  const angle = overseas ? 90 : Math.atan2(other.y - one.y, other.x - one.x) * 180 / Math.PI + 90;
  return /* @__PURE__ */ a("g", { class: "s0-checkpoint", transform: `translate(${x} ${y3}) rotate(${angle})`, children: [
    /* @__PURE__ */ a("path", { d: "M-11 0H11" }),
    /* @__PURE__ */ a("path", { d: "M-10 0H10" })
  ] });
}
function Pieces({ controller }) {
  const { players, teams, result } = controller.view;
  const placed2 = (pieces, place, face) => pieces.map((piece) => {
    const city = cityOf(controller.whereIs(piece));
    const company = pieces.filter((each) => controller.whereIs(each) === city.id);
    const [right, down, scale] = place(company.indexOf(piece), company.length);
    const movable = Boolean(controller.guide.routes[piece]) && !controller.picking && piece !== controller.piece;
    return /* @__PURE__ */ a(
      Standing,
      {
        x: city.x + right,
        y: city.y + down,
        scale,
        moving: piece === controller.piece && !result,
        children: /* @__PURE__ */ a(
          "g",
          {
            class: movable ? "s0-movable" : "",
            "data-piece": piece,
            "aria-hidden": "true",
            onClick: () => controller.piece = piece,
            children: face(piece)
          }
        )
      },
      piece
    );
  });
  return /* @__PURE__ */ a($, { children: [
    placed2(
      Object.keys(teams),
      (n, company) => [-31, 9 - (company - 1 - n) * VAN_PITCH, company > 1 ? 1 : 1.2],
      (team) => /* @__PURE__ */ a("g", { transform: "translate(0 -8)", children: /* @__PURE__ */ a(Van, { side: sideOfTeam(team), active: cityOf(teams[team]).side === sideOfTeam(team) }) })
    ),
    placed2(
      players.map(({ seat }) => seat),
      (n, company) => STANDS[company - 1][n].map((each, axis) => axis ? each : each + 3),
      (seat) => /* @__PURE__ */ a(Pawn, { seat, occupation: controller.player(seat).powers[0] })
    )
  ] });
}
function Trails({ controller, atlas }) {
  const { session } = controller;
  const effect = session.playback.scene.value.at(-1);
  const lines = (moves) => waysOf(controller, moves).map((way) => atlas.trail(way)).join("");
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(
      "path",
      {
        class: "near",
        d: controller.neighbours.map((city) => atlas.leg(controller.whereIs(controller.piece), city)).join("")
      }
    ),
    /* @__PURE__ */ a(
      "path",
      {
        class: "trail",
        d: lines(session.busy ? [] : session.state.request?.moves_data ?? []) + atlas.trail(controller.preview.value)
      }
    ),
    session.sketches.map(({ kind, moves }) => /* @__PURE__ */ a("path", { class: `trail sketch ${kind}`, d: lines(moves) })),
    effect?.type === "cubes-placed" && effect.by === "outbreak" && /* @__PURE__ */ a("path", { class: "trail spreading", d: atlas.leg(effect.origin, effect.city) })
  ] });
}
function Board({ controller, children }) {
  const { session, view } = controller;
  const atlas = A(() => atlasOf(view.links), []);
  const scene = session.playback.scene.value;
  const effect = scene.at(-1);
  const subjects = [
    () => session.busy ? placeOf(session.playback.scene.value.at(-1)) : session.state.moment ? "" : controller.whereIs(controller.piece),
    () => waysOf(controller, session.sketches.at(-1)?.moves ?? []).at(-1)?.at(-1),
    () => controller.dialog.value ? "" : controller.spotlight.value
  ];
  const gained = session.review.value ? {} : piecesGained(controller.recent.value);
  const drawn = (tabStop) => /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Glows, { colours: GLOWS }),
    /* @__PURE__ */ a(Dangers, { controller }),
    /* @__PURE__ */ a(Regions, { satellites: view.satellites }),
    /* @__PURE__ */ a(Trails, { controller, atlas }),
    CITIES.map((city) => /* @__PURE__ */ a(
      CitySpot,
      {
        controller,
        city,
        tabStop: city.id === tabStop,
        gained: gained[city.id] ?? 0
      },
      city.id
    )),
    view.checkpoints.map((ends) => /* @__PURE__ */ a(Checkpoint, { ends })),
    /* @__PURE__ */ a(Pieces, { controller }),
    effect && RIPPLES[effect.type] && /* @__PURE__ */ a(Ripple, { at: cityOf(placeOf(effect)), kind: RIPPLES[effect.type] }, scene.length),
    isCity(controller.spotlight.value) && /* @__PURE__ */ a(Ripple, { at: cityOf(controller.spotlight.value), kind: "looked-at" }, controller.spotlight.value)
  ] });
  return /* @__PURE__ */ a(
    World,
    {
      session,
      atlas,
      subjects,
      drawn,
      cities: CITIES,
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
            whereabouts: (city) => controller.view.threat_discard.includes(city) ? "discards" : controller.guide.in_reach.includes(city) && "top"
          }
        ),
        children
      ]
    }
  );
}

// web/games/season0/board/chart.tsx
var UNTOUCHED = { watched: {}, exposed: {}, safehouses: [], contaminated: [], control_centres: [], bugs: [] };
function Chart({ scars = UNTOUCHED, agents, cubes }) {
  return /* @__PURE__ */ a("svg", { class: "s0-chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true", children: [
    /* @__PURE__ */ a(Land, { atlas: ATLAS }),
    /* @__PURE__ */ a(Links, { atlas: ATLAS }),
    /* @__PURE__ */ a(Regions, {}),
    CITIES.map((city) => /* @__PURE__ */ a("g", { class: "city", transform: `translate(${city.x} ${city.y})`, children: [
      /* @__PURE__ */ a(CityFace, { board: scars, city }),
      /* @__PURE__ */ a(Heaps, { agents: agents?.[city.id], cubes: cubes?.[city.id] })
    ] }))
  ] });
}

// web/games/season0/campaign/home.tsx
var home_exports = {};
__export(home_exports, {
  Home: () => Home,
  Summary: () => Summary
});

// web/games/season0/portrait.tsx
var PORTRAIT_PARTS = ["skin", "hair", "colour", "eyes", "face", "clothes"];
var LOOKS = 8;
var SKINS = ["#f3d9c0", "#ecc5a2", "#e0b088", "#cf9a6e", "#b67e54", "#96623e", "#774a2e", "#573522"];
var COLOURS = ["#1f1a17", "#3d2a1d", "#634124", "#8e4a22", "#b4662c", "#d0aa58", "#8d8a86", "#e2ded6"];
var CLOTHES = ["#33404f", "#6b2f2a", "#3f4f3a", "#2a2826", "#a08a5c", "#e9e6dc", "#5a4668", "#27555c"];
var HAIR = [
  ["", "M29 50C24 18 76 18 71 50L67 38C54 40 44 36 39 32C36 38 33 38 32 42Z"],
  ["M26 50C22 14 78 14 74 50L78 80H22Z", "M29 52C25 16 75 16 71 52C66 42 60 36 54 33C47 41 36 44 29 52Z"],
  ["M50 6A12 11 0 1 0 50 28 12 11 0 0 0 50 6Z", "M29 50C25 17 75 17 71 50C68 38 58 34 50 32C42 34 32 38 29 50Z"],
  ["", "M29 56C27 44 29 40 33 37L33 52ZM71 56C73 44 71 40 67 37L67 52Z"],
  ["M50 12C18 12 16 56 29 62H71C84 56 82 12 50 12Z", "M30 46C30 22 70 22 70 46C62 36 38 36 30 46Z"],
  ["M25 52C21 14 79 14 75 52L76 68H24Z", "M29 46C26 17 74 17 71 46L69 42H31Z"],
  ["", "M30 44C28 20 72 20 70 44L66 34H34Z"],
  [
    "M25 50C22 14 78 14 75 50C86 66 80 88 72 96H28C20 88 14 66 25 50Z",
    "M29 54C24 16 76 16 71 54C68 42 58 38 50 30C42 38 32 42 29 54Z"
  ]
];
var EYES = [
  ["", ""],
  ["M41 45A7 7 0 1 0 41 59 7 7 0 0 0 41 45ZM59 45A7 7 0 1 0 59 59 7 7 0 0 0 59 45ZM48 51H52", ""],
  ["M33 47H47V57H34ZM53 47H67L66 57H53ZM47 50H53", "M33 46H47V49H33ZM53 46H67V49H53Z"],
  ["M47 50H53", "M32 47H48C48 61 33 61 32 47ZM52 47H68C67 61 52 61 52 47Z"],
  ["M31 45L47 50C46 60 33 59 31 45ZM69 45L53 50C54 60 67 59 69 45ZM47 51H53", ""],
  ["M30 42L70 56", "M53 48H66C67 61 53 60 53 48Z"],
  ["M59 45A7 7 0 1 0 59 59 7 7 0 0 0 59 45ZM66 53C70 66 66 76 70 88", ""],
  ["M36 50L33 48M64 50L67 48M36 50Q41 47 45 51M55 51Q59 47 64 50", ""]
];
var FACES = [
  ["", ""],
  ["M41 67C44 62 49 63 50 64C51 63 56 62 59 67C55 67 52 66 50 66C48 66 45 67 41 67Z", ""],
  ["M30 56C32 90 68 90 70 56L64 66C56 62 44 62 36 66ZM44 69V72H56V69Z", ""],
  ["", "M43 70Q47 66 50 68Q53 66 57 70Q50 76 43 70Z"],
  ["M45 74H55L50 85ZM43 66H57V64.5H43Z", ""],
  ["", "M28 60A2.6 2.6 0 1 0 28 66 2.6 2.6 0 0 0 28 60ZM72 60A2.6 2.6 0 1 0 72 66 2.6 2.6 0 0 0 72 60Z"],
  ["M37 71C38 60 49 62 50 63C51 62 62 60 63 71C58 67 53 67 50 67C47 67 42 67 37 71Z", ""],
  ["", "M62 56L66 68L65 68.4L61 56.4Z"]
];
var DRESS = [
  ["", "M47 96H53L55 120H45Z"],
  ["", ""],
  ["M16 38H84C80 32 74 33 71 32L67 13L50 17L33 13L29 32C26 33 20 32 16 38Z", "M47 96H53L55 120H45Z"],
  ["M26 37C18 16 66 8 79 28C80 34 60 30 26 37Z", ""],
  ["", "M40 94L50 99L60 94V105L50 100L40 105Z"],
  ["", "M47 96H53L55 120H45Z"],
  ["M27 38C22 10 78 10 73 38Z", "M36 88Q50 98 64 88L62 99L56 101L60 116H50L38 99Z"],
  ["M22 22Q50 8 78 22L71 34L76 40H24L29 34Z", ""]
];
var faceFor = (words) => PORTRAIT_PARTS.map(
  (_2, n) => [...words].reduce((sum, letter) => (sum * (31 + 6 * n) + letter.charCodeAt(0)) % 1009, n) % LOOKS
);
function Portrait({ looks: [skin, hair, colour, eyes, face, clothes] }) {
  const ink = "#231d18";
  return /* @__PURE__ */ a("svg", { class: "s0-portrait", viewBox: "0 0 100 120", "aria-hidden": "true", children: [
    /* @__PURE__ */ a("path", { d: "M0 0H100V120H0Z", fill: "#c9c3ae" }),
    /* @__PURE__ */ a("path", { d: HAIR[hair][0], fill: COLOURS[colour] }),
    /* @__PURE__ */ a("path", { d: "M8 120C8 98 26 94 40 88H60C74 94 92 98 92 120Z", fill: CLOTHES[clothes] }),
    /* @__PURE__ */ a("path", { d: "M39 88L50 112L61 88Z", fill: "#f6f2e6" }),
    /* @__PURE__ */ a("path", { d: "M42 74V89L50 97L58 89V74Z", fill: SKINS[skin] }),
    /* @__PURE__ */ a("path", { d: "M42 76V84L58 88V76Z", opacity: ".15" }),
    /* @__PURE__ */ a("path", { d: "M30 48C30 20 70 20 70 48C75 48 74 60 69 61C66 88 34 88 31 61C26 60 25 48 30 48Z", fill: SKINS[skin] }),
    /* @__PURE__ */ a("path", { d: "M41 50A2 2 0 1 0 41 54 2 2 0 0 0 41 50ZM59 50A2 2 0 1 0 59 54 2 2 0 0 0 59 50Z", fill: ink }),
    /* @__PURE__ */ a(
      "path",
      {
        d: "M36 46L45 45M55 45L64 46M50 53L48 62H51M45 70.5Q50 72 55 70.5",
        fill: "none",
        stroke: ink,
        "stroke-opacity": ".7",
        "stroke-width": "1.3",
        "stroke-linecap": "round"
      }
    ),
    /* @__PURE__ */ a("path", { d: FACES[face][0] + HAIR[hair][1], fill: COLOURS[colour], "fill-rule": "evenodd" }),
    /* @__PURE__ */ a("path", { d: FACES[face][1] + DRESS[clothes][1], fill: "#9c2f28" }),
    /* @__PURE__ */ a("path", { d: EYES[eyes][0], fill: "none", stroke: ink, "stroke-width": "1.4" }),
    /* @__PURE__ */ a("path", { d: EYES[eyes][1], fill: ink }),
    /* @__PURE__ */ a("path", { d: DRESS[clothes][0], fill: CLOTHES[clothes], stroke: ink, "stroke-opacity": ".4" })
  ] });
}

// web/games/season0/passport.tsx
var SPACES = 10;
var SPECIALISATIONS = { allied: "virology", neutral: "convoys", soviet: "purges" };
var pageInUse = ({ passport, alias }) => passport.find((page) => page.side === alias);
var placed = (thing, where) => where ? `${name(thing)} (${name(where)})` : name(thing);
function pageInWords({ side, occupation, specialised, assets, liabilities, cover }) {
  const explained = (thing, where) => `${placed(thing, where)}: ${t(`season0-about-${thing}`)}`;
  return [
    explained(occupation),
    ...specialised ? [explained(SPECIALISATIONS[side])] : [],
    ...assets.map(({ kind, city }) => explained(kind, city)),
    ...liabilities.map(({ kind, where }) => explained(kind, where)),
    t("season0-cover-left", { scratched: cover.length })
  ].join("\n");
}
function Explained({ of, where, kind = "" }) {
  return /* @__PURE__ */ a("p", { class: `s0-explained ${kind}`, children: [
    /* @__PURE__ */ a("strong", { children: [
      placed(of, where),
      "."
    ] }),
    " ",
    t(`season0-about-${of}`)
  ] });
}
function CoverTrack({ cover }) {
  return /* @__PURE__ */ a("span", { class: "s0-cover", role: "img", "aria-label": t("season0-cover-left", { scratched: cover.length }), children: Array.from({ length: SPACES }, (_2, n) => /* @__PURE__ */ a("i", { class: cover[n] ?? "foil", children: cover[n] && /* @__PURE__ */ a(Picture, { of: cover[n] }) })) });
}
function PassportPage({ alias, inUse, children }) {
  const { side, occupation, burned, assets, liabilities } = alias;
  return /* @__PURE__ */ a("article", { class: `s0-page s0-${side} ${inUse ? "in-use" : ""}`, children: [
    /* @__PURE__ */ a("header", { children: [
      /* @__PURE__ */ a(Shape, { side }),
      t("season0-passport"),
      " \xB7 ",
      name(side),
      inUse && /* @__PURE__ */ a("b", { children: t("season0-in-use") })
    ] }),
    /* @__PURE__ */ a("span", { class: "s0-sealed-photograph", children: [
      /* @__PURE__ */ a(Portrait, { looks: alias.portrait ?? faceFor(occupation) }),
      /* @__PURE__ */ a(Shape, { side })
    ] }),
    /* @__PURE__ */ a("div", { children: [
      alias.name && /* @__PURE__ */ a("p", { class: "s0-signature", children: [
        /* @__PURE__ */ a("small", { children: t("season0-passport-field", { field: "name" }) }),
        /* @__PURE__ */ a("bdi", { children: alias.name })
      ] }),
      /* @__PURE__ */ a("small", { children: t("season0-passport-field", { field: "occupation" }) }),
      /* @__PURE__ */ a(Explained, { of: occupation })
    ] }),
    burned && /* @__PURE__ */ a("strong", { class: "s0-stamp failed", children: t("season0-burned") }),
    /* @__PURE__ */ a("footer", { children: [
      alias.specialised && /* @__PURE__ */ a(Explained, { of: SPECIALISATIONS[side] }),
      assets.map(({ kind, city }) => /* @__PURE__ */ a(Explained, { of: kind, where: city, kind: "asset" })),
      liabilities.map(({ kind, where }) => /* @__PURE__ */ a(Explained, { of: kind, where, kind: "liability" })),
      /* @__PURE__ */ a("small", { children: t("season0-passport-field", { field: "cover" }) }),
      /* @__PURE__ */ a(CoverTrack, { cover: alias.cover }),
      children
    ] })
  ] });
}

// web/games/season0/board/key.tsx
var MARKS = {
  target: () => /* @__PURE__ */ a(Target, { kind: "", radius: 9 }),
  maybe: () => /* @__PURE__ */ a(Target, { kind: "maybe", radius: 11 }),
  safehouse: () => /* @__PURE__ */ a("g", { transform: "translate(0 2) scale(.75)", children: /* @__PURE__ */ a(Safehouse, {}) }),
  agent: () => /* @__PURE__ */ a("g", { transform: "translate(0 12)", children: /* @__PURE__ */ a(Agent, {}) }),
  team: () => /* @__PURE__ */ a(Van, { side: "soviet", active: false }),
  held: () => /* @__PURE__ */ a("g", { transform: "scale(1.4) translate(9 -2)", children: /* @__PURE__ */ a(Held, { by: "s0-p1" }) }),
  next: () => /* @__PURE__ */ a("circle", { class: "drawn-next", r: "10" }),
  "in-reach": () => /* @__PURE__ */ a("circle", { class: "in-reach", r: "10" }),
  discarded: () => /* @__PURE__ */ a("path", { class: "s0-spot s0-allied hollow", d: SHAPES.allied }),
  pursuit: () => /* @__PURE__ */ a(Target, { kind: "pursuit", radius: 9 }),
  cube: () => /* @__PURE__ */ a("g", { transform: "translate(0 10) scale(1.2)", children: /* @__PURE__ */ a(Cube, { kind: "s0-infection" }) })
};
var BROUGHT_BY = {
  pursuit: ["pursuit"],
  trials: ["exposed"],
  disease: ["cube", "outbreaks", "exposed", "contaminated"],
  satellites: ["centre", "bugs"]
};
function Key({ parts }) {
  const inPlay = (mark) => !Object.values(BROUGHT_BY).flat().includes(mark) || parts.some((part) => BROUGHT_BY[part]?.includes(mark));
  return /* @__PURE__ */ a($, { children: [
    SIDES.map((side) => /* @__PURE__ */ a("p", { class: "s0-keyed", children: [
      /* @__PURE__ */ a(Shape, { side }),
      name(side)
    ] })),
    Object.keys(MARKS).filter(inPlay).map((mark) => /* @__PURE__ */ a("p", { class: "s0-keyed", children: [
      /* @__PURE__ */ a("svg", { class: "s0-mark", viewBox: "-15 -15 30 30", "aria-hidden": "true", children: [
        /* @__PURE__ */ a("circle", { r: "15" }),
        MARKS[mark]()
      ] }),
      t("season0-mark", { mark })
    ] })),
    Object.keys(SIGNS).filter(inPlay).map((sign) => /* @__PURE__ */ a("p", { class: "s0-keyed", children: [
      /* @__PURE__ */ a(Sign, { of: sign }),
      t("season0-sign", { sign })
    ] }))
  ] });
}

// web/games/season0/rules.tsx
var TOPICS = [
  ["goal", "turn", "actions"],
  ["teams", "targets", "cover"],
  ["threats", "rulings"]
];
var PARTS = [
  "aliases",
  "action-tokens",
  "restrictions",
  "trials",
  "disease",
  "pursuit",
  "infiltration",
  "satellites"
];
var TEMPORARY_ALIASES = ["courier", "travel-agent", "recruiter", "architect"];
var paragraphs = (key) => t(key).split("\n").map((line) => /* @__PURE__ */ a("p", { children: line }));
function PartRules({ part, bare }) {
  const rulings = hasWords(`season0-rulings-${part}`) && t(`season0-rulings-${part}`);
  return /* @__PURE__ */ a($, { children: [
    !bare && /* @__PURE__ */ a("h3", { "data-topic": part, children: name(part) }),
    " ",
    paragraphs(`season0-rules-${part}`),
    rulings && !bare && /* @__PURE__ */ a("p", { class: "hint", children: [
      t("season0-our-rulings"),
      " ",
      rulings
    ] }),
    rulings && bare && /* @__PURE__ */ a("details", { children: [
      /* @__PURE__ */ a("summary", { children: t("season0-topic", { topic: "rulings" }) }),
      /* @__PURE__ */ a("p", { class: "hint", children: rulings })
    ] })
  ] });
}
function Rules({ options: { mission }, view }) {
  const known = view?.parts ?? mission?.parts;
  const parts = known ?? [];
  const section = (topic) => /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { "data-topic": topic, children: t("season0-topic", { topic }) }),
    paragraphs(`season0-rules-${topic}-text`)
  ] });
  return /* @__PURE__ */ a("div", { class: "rules", children: [
    TOPICS.map((topics) => /* @__PURE__ */ a("section", { children: topics.map(section) })),
    /* @__PURE__ */ a("section", { children: [
      /* @__PURE__ */ a("h3", { children: t("season0-topic", { topic: "key" }) }),
      /* @__PURE__ */ a(Key, { parts }),
      section("keys"),
      /* @__PURE__ */ a("h3", { children: t("season0-topic", { topic: "temporary" }) }),
      TEMPORARY_ALIASES.map((alias) => /* @__PURE__ */ a(Explained, { of: alias }))
    ] }),
    parts.map((part) => /* @__PURE__ */ a("section", { children: /* @__PURE__ */ a(PartRules, { part }) })),
    !known && /* @__PURE__ */ a("section", { children: [
      /* @__PURE__ */ a("h3", { children: t("season0-topic", { topic: "parts" }) }),
      PARTS.map((part) => /* @__PURE__ */ a("details", { children: [
        /* @__PURE__ */ a("summary", { children: name(part) }),
        /* @__PURE__ */ a(PartRules, { part, bare: true })
      ] }))
    ] })
  ] });
}

// web/campaign/confirming.ts
function useConfirming({ state: { version } }) {
  const [askedAt, setAskedAt] = s(null);
  return [askedAt === version, (open) => setAskedAt(open ? version : null)];
}

// web/games/season0/campaign/shop.tsx
function whyNot(year, { cost, left, cities, pages }) {
  const why = !left ? "sold" : cost > year.budget ? "dear" : cities?.length === 0 ? "no-city" : pages?.length === 0 ? "no-room" : "";
  return why && t("season0-cannot-buy", { why });
}
var nameOfPage = ({ character, side }) => `${character} ${side}`;
function Choice({
  label,
  choices,
  value,
  onChange
}) {
  return /* @__PURE__ */ a("label", { class: "field", children: [
    /* @__PURE__ */ a("span", { children: label }),
    /* @__PURE__ */ a(
      "select",
      {
        value: choices.some(([choice]) => choice === value) ? value : "",
        onChange: (event) => onChange(typed(event)),
        children: [
          /* @__PURE__ */ a("option", { value: "", children: "\u2014" }),
          choices.map(([choice, words]) => /* @__PURE__ */ a("option", { value: choice, children: words }))
        ]
      }
    )
  ] });
}
function Purchase({ session, offer, onClose }) {
  const year = session.state.view;
  const { upgrade, cost, cities, pages } = offer;
  const [city, setCity] = s("");
  const [page, setPage] = s("");
  const alias = pages?.find((each) => nameOfPage(each) === page);
  const chosen = (!cities || cities.includes(city)) && (!pages || alias);
  const buy = async () => await session.play({ verb: "buy", upgrade, city: city || null, ...alias }) && onClose();
  const eyes = (each) => upgrade === "counter-surveillance" ? ` (${year.world.watched[each]})` : "";
  const places = cities?.map((each) => [each, name(each) + eyes(each)]).sort(([, one], [, other]) => one.localeCompare(other, language()));
  const aliases = pages?.map(({ character, side }) => {
    const passport = year.characters[character].find((each) => each.side === side);
    return [nameOfPage({ character, side }), `${passport?.name} (${name(passport?.occupation ?? "")})`];
  });
  return /* @__PURE__ */ a(Dialog, { title: name(upgrade), onClose, children: [
    /* @__PURE__ */ a("p", { children: t(`season0-about-${upgrade}`) }),
    places && /* @__PURE__ */ a(Choice, { label: t("season0-card-kind", { kind: "city" }), choices: places, value: city, onChange: setCity }),
    aliases && /* @__PURE__ */ a(Choice, { label: t("season0-for-alias"), choices: aliases, value: page, onChange: setPage }),
    /* @__PURE__ */ a("p", { class: "warning", children: [
      t("season0-for-good"),
      "."
    ] }),
    /* @__PURE__ */ a("div", { class: "buttons", children: [
      /* @__PURE__ */ a(Button, { onClick: onClose, "data-first": true, children: t("cancel") }),
      /* @__PURE__ */ a(
        Button,
        {
          kind: "primary",
          why: whyNot(year, offer) || (chosen ? "" : t("season0-choose", { kind: "one" })),
          onClick: buy,
          children: t("season0-buy", { cost })
        }
      )
    ] })
  ] });
}
function Shop({ session }) {
  const year = session.state.view;
  const [buying, setBuying] = s("");
  const offer = year.shop.find((each) => each.upgrade === buying);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "s0-budget", children: t("season0-budget", { budget: year.budget }) }),
    /* @__PURE__ */ a("p", { class: "hint", children: t("season0-budget-hint") }),
    /* @__PURE__ */ a("div", { class: "s0-shop", children: year.shop.map((each) => {
      const why = whyNot(year, each);
      return /* @__PURE__ */ a(
        "button",
        {
          type: "button",
          class: "way",
          "data-upgrade": each.upgrade,
          disabled: Boolean(why),
          onClick: () => setBuying(each.upgrade),
          children: [
            /* @__PURE__ */ a("strong", { children: [
              name(each.upgrade),
              /* @__PURE__ */ a("b", { class: "s0-number", children: each.cost })
            ] }),
            /* @__PURE__ */ a("span", { class: "hint", children: [
              t(`season0-about-${each.upgrade}`),
              " ",
              why && /* @__PURE__ */ a("i", { children: why })
            ] })
          ]
        }
      );
    }) }),
    offer && /* @__PURE__ */ a(Purchase, { session, offer, onClose: () => setBuying("") })
  ] });
}

// web/games/season0/campaign/aftermath.tsx
var STEPS = ["objectives", "cities", "story", "game-end", "budget", "clean-up"];
var named = (cities) => listed(cities.map((city) => name(city)));
function report(year) {
  const { step, marked, aftermath, second_try, funding } = year;
  const { grade } = year.calendar.at(-1);
  const lines = {
    objectives: [[grade, { funding }], [second_try ? "again" : "onward"]],
    cities: [
      [marked.length ? "watched" : "unwatched", { cities: named(marked) }],
      [aftermath.outbreaks.length ? "contaminated" : "", { cities: named(aftermath.outbreaks) }]
    ],
    story: [[year.just_opened.length ? "" : "no-story"]],
    "game-end": [
      ["set-aside", { cards: aftermath.set_aside }],
      [aftermath.exposed.length ? "exposed" : "", { cities: named(aftermath.exposed) }]
    ],
    budget: [],
    "clean-up": [["cleared"]]
  };
  return lines[step].filter(([line]) => line).map(([line, args]) => /* @__PURE__ */ a("p", { children: t("season0-report", { line, ...args }) }));
}
function StepTrail({ step }) {
  return /* @__PURE__ */ a("ol", { class: "s0-steps", children: STEPS.map((each) => /* @__PURE__ */ a("li", { "aria-current": each === step ? "step" : void 0, children: t("season0-step", { step: each }) })) });
}
function Aftermath({ session }) {
  const year = session.state.view;
  const [confirming, setConfirming] = useConfirming(session);
  const guard = useStrayTapGuard(year.step);
  const goOn = () => session.play({ verb: "go-on" });
  const unspent = year.step === "budget" && year.budget > 0;
  return /* @__PURE__ */ a($, { children: [
    report(year),
    " ",
    year.step === "budget" && /* @__PURE__ */ a(Shop, { session }),
    /* @__PURE__ */ a("div", { class: "buttons", ...guard, children: [
      year.step === "objectives" && session.state.last_table && /* @__PURE__ */ a(Button, { icon: "eye", onClick: () => session.visit(session.state.last_table), children: t("see-board") }),
      /* @__PURE__ */ a(
        Button,
        {
          kind: unspent ? "" : "primary",
          icon: "next",
          "data-next": true,
          onClick: unspent ? () => setConfirming(true) : goOn,
          children: t("season0-go-on")
        }
      )
    ] }),
    confirming && /* @__PURE__ */ a(
      Confirm,
      {
        title: t("season0-step", { step: "budget" }),
        yes: t("season0-do-it"),
        onYes: goOn,
        onClose: () => setConfirming(false),
        children: t("season0-confirm-unspent", { budget: year.budget })
      }
    )
  ] });
}
function Score({ score }) {
  return /* @__PURE__ */ a("table", { class: "s0-score", children: [
    /* @__PURE__ */ a("thead", { children: /* @__PURE__ */ a("tr", { children: [
      /* @__PURE__ */ a("td", {}),
      /* @__PURE__ */ a("th", { scope: "col", children: t("season0-score", { line: "count" }) }),
      /* @__PURE__ */ a("th", { scope: "col", children: t("season0-score", { line: "points" }) })
    ] }) }),
    /* @__PURE__ */ a("tbody", { children: score.lines.filter((line) => line.count).map((line) => /* @__PURE__ */ a("tr", { children: [
      /* @__PURE__ */ a("th", { scope: "row", children: t("season0-score", { line: line.for }) }),
      /* @__PURE__ */ a("td", { children: line.count }),
      /* @__PURE__ */ a("td", { children: line.points })
    ] })) }),
    /* @__PURE__ */ a("tfoot", { children: /* @__PURE__ */ a("tr", { children: [
      /* @__PURE__ */ a("th", { scope: "row", colspan: 2, children: t("season0-score", { line: "total" }) }),
      /* @__PURE__ */ a("td", { children: score.total })
    ] }) })
  ] });
}

// web/games/season0/campaign/calendar.tsx
var MONTHS = Array.from({ length: 12 }, (_2, n) => n + 1);
var FUNDING_TRACK = 10;
var MARKS2 = { success: "\u2713", adequate: "~", failure: "\u2717" };
var monthName = (month) => capitalised(new Intl.DateTimeFormat(language(), { month: "long" }).format(new Date(1962, month - 1)));
var dayName = (day) => new Intl.DateTimeFormat(language(), { dateStyle: "medium" }).format(/* @__PURE__ */ new Date(`${day}T12:00`));
function Result({ game: { grade, objectives } }) {
  const completed = objectives.filter(({ status }) => status === "completed").length;
  const label = `${t("season0-grade", { grade })}, ${completed}/${objectives.length}`;
  return /* @__PURE__ */ a("span", { class: "s0-result", role: "img", title: label, "aria-label": label, children: [
    /* @__PURE__ */ a("b", { class: `s0-stamp s0-${grade}`, children: MARKS2[grade] }),
    /* @__PURE__ */ a("span", { children: objectives.map(({ status }) => /* @__PURE__ */ a("i", { class: status })) })
  ] });
}
function Calendar({ year }) {
  return /* @__PURE__ */ a("ol", { class: "s0-calendar", "aria-label": t("season0-calendar"), children: MONTHS.map((month) => /* @__PURE__ */ a(
    "li",
    {
      "aria-current": month === year.month && year.step !== "ended" ? "date" : void 0,
      class: month > year.month ? "ahead" : "",
      children: [
        /* @__PURE__ */ a("span", { children: monthName(month) }),
        /* @__PURE__ */ a("span", { children: year.calendar.filter((game) => game.month === month).map((game) => /* @__PURE__ */ a(Result, { game })) })
      ]
    }
  )) });
}
var Funding = ({ year: { funding } }) => /* @__PURE__ */ a("p", { class: "s0-funding", children: [
  t("season0-funding", { funding }),
  /* @__PURE__ */ a("span", { "aria-hidden": "true", children: Array.from({ length: FUNDING_TRACK }, (_2, n) => /* @__PURE__ */ a("i", { class: n < funding ? "on" : "" })) })
] });
function GameReport({ year, game }) {
  const cast = listed(game.cast.map((character) => year.characters[character][0].name));
  return /* @__PURE__ */ a("article", { class: "s0-file", children: [
    /* @__PURE__ */ a("h3", { children: monthName(game.month) }),
    /* @__PURE__ */ a("strong", { class: `s0-stamp s0-${game.grade}`, children: t("season0-grade", { grade: game.grade }) }),
    game.objectives.map(({ title, status }) => /* @__PURE__ */ a("p", { children: [
      t("season0-status", { status }),
      ": ",
      written(title)
    ] })),
    /* @__PURE__ */ a("p", { children: /* @__PURE__ */ a("small", { children: [game.day && dayName(game.day), cast, t("season0-funding", { funding: game.funding })].filter(Boolean).join(" \xB7 ") }) })
  ] });
}

// web/games/season0/campaign/dealing.tsx
function FirstAgents({ year, setUp: { agents, cubes } }) {
  const citiesWith = (number) => Object.keys(agents).filter((city) => agents[city] === number);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { children: t("season0-first-agents") }),
    /* @__PURE__ */ a("div", { class: "s0-first-agents", children: /* @__PURE__ */ a(Chart, { scars: year.world, agents, cubes }) }),
    [3, 2, 1].map((number) => /* @__PURE__ */ a("p", { class: "hint", children: [
      /* @__PURE__ */ a("b", { children: t("season0-fact", { fact: "agents", number }) }),
      " \xB7",
      " ",
      listed(citiesWith(number).map((city) => name(city)))
    ] }))
  ] });
}
function FundedEvents({
  session,
  events,
  onChange
}) {
  const year = session.state.view;
  const toggle = (event) => onChange(events.includes(event) ? events.filter((each) => each !== event) : [...events, event]);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { children: t("season0-funded-events") }),
    /* @__PURE__ */ a("p", { class: "hint", children: events.length === year.events.length && year.funded === events.length ? t("season0-all-funded") : t("season0-events-chosen", { chosen: events.length, funded: year.funded }) }),
    /* @__PURE__ */ a("div", { class: "chips large", "data-repeats": true, children: year.events.map((event) => /* @__PURE__ */ a(
      Chip,
      {
        card: event,
        title: t(`season0-about-${event}`),
        "aria-pressed": events.includes(event),
        onClick: () => toggle(event)
      }
    )) }),
    /* @__PURE__ */ a("details", { children: [
      /* @__PURE__ */ a("summary", { children: t("season0-what-they-do") }),
      year.events.map((event) => /* @__PURE__ */ a("p", { class: "hint", children: [
        /* @__PURE__ */ a("b", { children: [
          name(event),
          "."
        ] }),
        " ",
        t(`season0-about-${event}`)
      ] }))
    ] })
  ] });
}
function Hands({
  year,
  hands,
  cast,
  onChange
}) {
  const give = (hand, character) => onChange(cast.with(cast.indexOf(character), cast[hand]).with(hand, character));
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { children: t("season0-dealt-hands") }),
    /* @__PURE__ */ a("p", { class: "hint", children: t("season0-dealt-hands-hint") }),
    /* @__PURE__ */ a("ol", { class: "s0-dealt", children: hands.map((cards, hand) => /* @__PURE__ */ a("li", { children: [
      /* @__PURE__ */ a(Chips, { cards }),
      cast.length === hands.length && /* @__PURE__ */ a(
        Segments,
        {
          label: t("season0-hand-goes-to", { number: hand + 1 }),
          value: cast[hand],
          choices: cast.toSorted().map((character) => [character, year.characters[character][0].name]),
          onChange: (character) => give(hand, character)
        }
      )
    ] }, hand)) })
  ] });
}
function FundingDialog({ session, most, onClose }) {
  const [funding, setFunding] = s(session.state.view.funding);
  const adjust = () => {
    onClose();
    session.play({ verb: "adjust-funding", funding });
  };
  return /* @__PURE__ */ a(Dialog, { title: t("season0-adjust-funding"), onClose, children: [
    /* @__PURE__ */ a("p", { children: t("season0-adjust-funding-about") }),
    /* @__PURE__ */ a(
      Segments,
      {
        label: t("season0-funding", { funding }),
        value: funding,
        choices: Array.from({ length: most }, (_2, n) => [n + 1, n + 1]),
        onChange: setFunding
      }
    ),
    /* @__PURE__ */ a("div", { class: "buttons", children: [
      /* @__PURE__ */ a(Button, { onClick: onClose, children: t("cancel") }),
      /* @__PURE__ */ a(Button, { kind: "primary", onClick: adjust, children: t("season0-do-it") })
    ] })
  ] });
}
function AdjustFunding({ session }) {
  const [open, setOpen] = useConfirming(session);
  const most = session.state.view.most_funding;
  if (!most) return null;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Button, { kind: "small", onClick: () => setOpen(true), children: t("season0-adjust-funding") }),
    open && /* @__PURE__ */ a(FundingDialog, { session, most, onClose: () => setOpen(false) })
  ] });
}

// web/games/season0/table/objectives.tsx
function task({
  kind,
  city = "",
  cities = [],
  region = "",
  showing = "any",
  cards_needed = 0,
  goal = 0
}) {
  return t("season0-task", {
    kind,
    city,
    region,
    showing,
    goal,
    cards: cards_needed,
    cities: listed(cities.map((each) => name(each)))
  });
}
function standing(objective) {
  const { kind, status, places } = objective;
  if (status !== "open") return t("season0-status", { status });
  if (kind === "unknown-city" && places.length > 1)
    return t("season0-candidates", { cities: places.length, chance: percent(objective.chance) });
  if (kind === "trial")
    return t("season0-covered", {
      covered: objective.covered.length,
      cities: listed(places.map((city) => name(city)))
    });
  if (kind === "pursuit") return t("season0-trail", { tokens: places.length, escapes: String(objective.escapes) });
  return places.map((city) => name(city)).join(" + ") + (kind === "two-teams" ? " \xD7 2" : "");
}
function ObjectiveFile({
  objective,
  number
}) {
  const { title, status, debrief } = objective;
  return /* @__PURE__ */ a("article", { class: "s0-file", children: [
    /* @__PURE__ */ a("h3", { children: [
      /* @__PURE__ */ a("b", { class: "s0-number", children: number }),
      written(title) || t("season0-objective-number", { number })
    ] }),
    status !== "open" && /* @__PURE__ */ a("strong", { class: `s0-stamp ${status}`, children: t("season0-status", { status }) }),
    /* @__PURE__ */ a("p", { children: written(debrief) || task(objective) })
  ] });
}
function Objectives({ controller }) {
  return /* @__PURE__ */ a("section", { class: "s0-dossier", children: [
    /* @__PURE__ */ a("button", { type: "button", class: "s0-mission", onClick: () => controller.open("briefing"), children: [
      /* @__PURE__ */ a("span", { class: "unseen", children: [
        t("season0-gauge", { gauge: "briefing" }),
        ": "
      ] }),
      written(controller.view.mission.title)
    ] }),
    /* @__PURE__ */ a("ol", { class: "s0-objectives", "aria-label": t("season0-objectives"), children: controller.view.objectives.map((objective, n) => /* @__PURE__ */ a("li", { children: /* @__PURE__ */ a(
      "button",
      {
        type: "button",
        class: objective.status,
        onClick: () => controller.open("objective", null, String(n)),
        children: [
          /* @__PURE__ */ a("b", { class: "s0-number", children: n + 1 }),
          /* @__PURE__ */ a("strong", { children: written(objective.title) || t("season0-objective-number", { number: n + 1 }) }),
          /* @__PURE__ */ a(
            "span",
            {
              class: objective.kind === "pursuit" && objective.escapes && objective.status === "open" ? "urgent" : "",
              children: standing(objective)
            }
          )
        ]
      }
    ) })) })
  ] });
}

// web/games/season0/campaign/aliases.tsx
var NAME_LENGTH = 24;
var CHARACTERS = 4;
var anyFace = () => PORTRAIT_PARTS.map(() => Math.floor(Math.random() * LOOKS));
var sidesToMake = (year, character) => year.sides.filter((side) => !year.characters[character]?.some((page) => page.side === side));
function AliasMaker({
  session,
  character,
  onClose
}) {
  const year = session.state.view;
  const numberIn = (year2) => character === "new" ? year2.characters.length : character;
  const [side] = s(sidesToMake(year, numberIn(year))[0]);
  const [occupation, setOccupation] = s("");
  const [alias, setAlias] = s("");
  const [portrait, setPortrait] = s(
    () => anyFace().with(0, year.characters[numberIn(year)]?.[0].portrait?.[0] ?? anyFace()[0])
  );
  const [confirming, setConfirming] = s(false);
  const make = async () => {
    let number = 0;
    const made = await session.playOnLatest((latest) => {
      number = numberIn(latest);
      return { verb: "make-alias", character: number, occupation, name: alias, portrait };
    });
    if (!made) return;
    onClose();
    if (character === "new") session.assign(number, "here");
  };
  const turn = (part, by) => () => setPortrait(portrait.with(part, (portrait[part] + by + LOOKS) % LOOKS));
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Dialog, { title: t("season0-new-alias", { side }), kind: "widest s0-maker", onClose, children: /* @__PURE__ */ a("div", { class: "columns", children: [
      /* @__PURE__ */ a("section", { class: "s0-booth", "data-repeats": true, children: [
        /* @__PURE__ */ a(Portrait, { looks: portrait }),
        /* @__PURE__ */ a("div", { children: PORTRAIT_PARTS.map((part, n) => {
          const words = t("season0-look", { part });
          return /* @__PURE__ */ a("p", { children: [
            /* @__PURE__ */ a(Button, { icon: "left", label: `${words} \u2212`, onClick: turn(n, -1) }),
            /* @__PURE__ */ a("span", { children: words }),
            /* @__PURE__ */ a(Button, { icon: "right", label: `${words} +`, onClick: turn(n, 1) })
          ] });
        }) }),
        /* @__PURE__ */ a(Button, { onClick: () => setPortrait(anyFace()), children: t("season0-any-face") }),
        /* @__PURE__ */ a("label", { class: "field", children: [
          /* @__PURE__ */ a("span", { children: t("season0-alias-name") }),
          /* @__PURE__ */ a("input", { maxlength: NAME_LENGTH, value: alias, onInput: (event) => setAlias(typed(event)) })
        ] })
      ] }),
      /* @__PURE__ */ a("section", { children: [
        year.occupations[side].map((each) => /* @__PURE__ */ a(
          "button",
          {
            type: "button",
            class: "way s0-piece",
            "aria-pressed": each === occupation,
            "data-occupation": each,
            onClick: () => setOccupation(each),
            children: [
              /* @__PURE__ */ a(Badge, { of: each }),
              /* @__PURE__ */ a(Explained, { of: each })
            ]
          }
        )),
        /* @__PURE__ */ a(
          Button,
          {
            kind: "primary",
            why: alias.trim() && year.occupations[side].includes(occupation) ? "" : t("season0-alias-incomplete"),
            onClick: () => setConfirming(true),
            children: t("season0-issue-passport")
          }
        )
      ] })
    ] }) }),
    confirming && /* @__PURE__ */ a(
      Confirm,
      {
        title: t("season0-for-good"),
        yes: t("season0-do-it"),
        onYes: make,
        onClose: () => setConfirming(false),
        children: t("season0-confirm-alias", { name: alias.trim(), occupation: name(occupation) })
      }
    )
  ] });
}

// web/games/season0/campaign/line-up.tsx
var CHOICES = ["here", "friend", "bot", "absent"];
var FEWEST = 2;
function holderOf(session, character) {
  const played = session.state.view.calendar.map((game) => game.cast.includes(character));
  return session.holderOf(character) ?? (played.includes(true) && !played.at(-1) ? "absent" : "friend");
}
var castOf = (session) => [...session.state.view.characters.keys()].filter((character) => holderOf(session, character) !== "absent");
function LineUp({ session }) {
  const year = session.state.view;
  const [making, setMaking] = s(null);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { children: t("season0-who-plays") }),
    /* @__PURE__ */ a("ul", { class: "s0-cast", children: year.characters.map(([first], n) => {
      const [side] = sidesToMake(year, n);
      const holder = holderOf(session, n);
      const strength = session.strengthOf(n) ?? usualStrength.value;
      const words = (choice) => t("season0-holder", { holder: choice === "friend" && holder === "elsewhere" ? holder : choice });
      return /* @__PURE__ */ a("li", { children: [
        /* @__PURE__ */ a(Portrait, { looks: first.portrait ?? faceFor(first.occupation) }),
        /* @__PURE__ */ a(
          Segments,
          {
            label: first.name,
            value: holder === "elsewhere" ? "friend" : holder,
            choices: CHOICES.map((choice) => [choice, words(choice)]),
            onChange: (choice) => (choice !== "friend" || holder !== "elsewhere") && session.assign(n, choice === "bot" ? strength : choice)
          }
        ),
        holder === "bot" && /* @__PURE__ */ a(StrengthChoice, { value: strength, onChange: (chosen) => session.assign(n, chosen) }),
        side && /* @__PURE__ */ a(Button, { kind: holder === "absent" ? "" : "primary", icon: "plus", onClick: () => setMaking(n), children: t("season0-new-alias", { side }) })
      ] }, n);
    }) }),
    year.characters.length < CHARACTERS && /* @__PURE__ */ a(Button, { kind: year.characters.length < FEWEST ? "primary" : "", icon: "plus", onClick: () => setMaking("new"), children: t("season0-new-character") }),
    making !== null && /* @__PURE__ */ a(AliasMaker, { session, character: making, onClose: () => setMaking(null) })
  ] });
}

// web/games/season0/campaign/planning.tsx
function Planning({ session }) {
  const year = session.state.view;
  const [events, setEvents] = s(year.events.slice(0, year.funded));
  y(() => setEvents(year.events.slice(0, year.funded)), [year.funded]);
  const [order, setOrder] = s([]);
  const [confirming, setConfirming] = useConfirming(session);
  const hands = year.set_up?.hands;
  const playing = castOf(session);
  const cast = [.../* @__PURE__ */ new Set([...order, ...playing])].filter((character) => playing.includes(character));
  const unready = cast.filter((n) => sidesToMake(year, n).length);
  const names = (characters) => listed(characters.map((n) => year.characters[n][0].name));
  const why = cast.length < FEWEST ? t("season0-too-few-characters") : unready.length ? t("season0-unready", { names: names(unready) }) : hands && hands.length !== cast.length ? sentence({ key: "season0-why-a-character-a-hand", args: { number: hands.length } }) : !hands && events.length !== year.funded ? t("season0-events-chosen", { chosen: events.length, funded: year.funded }) : "";
  const begin = async () => {
    if (await session.play({ verb: "begin", cast })) session.visit();
  };
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { children: t("season0-objectives") }),
    year.objectives.map((objective, n) => /* @__PURE__ */ a(ObjectiveFile, { objective, number: n + 1 })),
    year.set_up && /* @__PURE__ */ a(FirstAgents, { year, setUp: year.set_up }),
    /* @__PURE__ */ a(LineUp, { session }),
    hands ? /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a(Hands, { year, hands, cast, onChange: setOrder }),
      /* @__PURE__ */ a(Button, { kind: "primary large", why, onClick: begin, children: t("season0-set-up-game") })
    ] }) : /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a(FundedEvents, { session, events, onChange: setEvents }),
      /* @__PURE__ */ a(Button, { kind: "primary large", why, onClick: () => setConfirming(true), children: t("season0-deal") })
    ] }),
    confirming && /* @__PURE__ */ a(
      Confirm,
      {
        title: t("season0-deal"),
        yes: t("season0-do-it"),
        onYes: () => session.play({ verb: "deal", players: cast.length, events }),
        onClose: () => setConfirming(false),
        children: t("season0-confirm-game", { names: names(cast) })
      }
    )
  ] });
}

// web/games/season0/campaign/sealed.tsx
var LID_LIFTS = 650;
var CARDS = ["events", "restrict"];
function inWords2(change, value) {
  const things = Array.isArray(value) ? value : typeof value === "object" ? Object[change === "teams" ? "values" : "keys"](value) : [];
  return t("season0-change", {
    change,
    number: Number(value) || 0,
    things: listed(things.map((each) => name(each)))
  });
}
function Document({
  year,
  item: { id, kind, title, text, does },
  fresh
}) {
  const status = year.calendar.flatMap((game) => game.objectives).find((each) => each.debrief === id)?.status;
  const top = _(null);
  d(() => void (fresh && top.current?.scrollIntoView({ block: "nearest" })), []);
  return /* @__PURE__ */ a("article", { ref: top, class: `s0-document ${fresh ? "fresh" : ""}`, "data-kind": kind, children: [
    /* @__PURE__ */ a("header", { children: [
      /* @__PURE__ */ a("small", { children: t("season0-sealed-kind", { kind }) }),
      status && /* @__PURE__ */ a("strong", { class: `s0-stamp ${status}`, children: t("season0-status", { status }) })
    ] }),
    /* @__PURE__ */ a("h3", { children: written(title) }),
    /* @__PURE__ */ a("p", { class: "s0-prose", children: written(text) }),
    Object.entries(does).map(([change, value]) => /* @__PURE__ */ a("div", { class: "s0-change", children: [
      /* @__PURE__ */ a("b", { children: inWords2(change, value) }),
      CARDS.includes(change) && value.map((card) => /* @__PURE__ */ a(Explained, { of: card })),
      change === "specialisations" && Object.entries(SPECIALISATIONS).map(([side, card]) => /* @__PURE__ */ a(Explained, { of: card, where: side })),
      change === "parts" && value.map((part) => /* @__PURE__ */ a(PartRules, { part, bare: true }))
    ] }))
  ] });
}
function Seal({ session, kind }) {
  const [opening, setOpening] = s(false);
  const open = async () => {
    if (opening) return;
    setOpening(true);
    playSound(kind === "box" ? "thud" : "card");
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches)
      await new Promise((done) => setTimeout(done, LID_LIFTS));
    await session.play({ verb: "open" });
    setOpening(false);
  };
  return /* @__PURE__ */ a(
    "button",
    {
      type: "button",
      class: `s0-seal ${kind === "box" ? "box" : "envelope"} ${opening ? "opening" : ""}`,
      "data-next": true,
      onClick: open,
      children: [
        /* @__PURE__ */ a("span", { class: "s0-parcel", "aria-hidden": "true", children: [
          /* @__PURE__ */ a("i", {}),
          /* @__PURE__ */ a("b", { children: t("season0-secret") })
        ] }),
        /* @__PURE__ */ a("strong", { children: t("season0-open", { kind }) })
      ]
    }
  );
}

// web/games/season0/campaign/home.tsx
var documents = (year, ids) => ids.flatMap((id) => year.opened.find((item) => item.id === id) ?? []);
function usePlace({ state: { version, view } }) {
  const panel = _(null);
  d(
    () => void (view.just_opened.length || panel.current?.querySelector("h2")?.scrollIntoView({ block: "nearest" })),
    [view.step]
  );
  y(() => {
    const here = panel.current;
    if (document.activeElement === document.body)
      (here.querySelector("[data-next]") ?? here).focus({ preventScroll: true });
  }, [version]);
  return panel;
}
function Now({ session }) {
  const year = session.state.view;
  const panel = usePlace(session);
  const { step, sealed, just_opened, score } = year;
  const fresh = documents(year, just_opened);
  const again = year.second_try && ["plan", "playing"].includes(step);
  return /* @__PURE__ */ a("section", { ref: panel, class: "panel s0-now", tabindex: -1, "data-step": step, "data-version": session.state.version, children: [
    /* @__PURE__ */ a("h2", { children: [
      step === "ended" ? t("season0-year-over") : `${monthName(year.month)} 1962`,
      again && /* @__PURE__ */ a("small", { children: t("season0-second-try") })
    ] }),
    STEPS.includes(step) && /* @__PURE__ */ a(StepTrail, { step }),
    fresh.map((item, n) => /* @__PURE__ */ a(Document, { year, item, fresh: n === fresh.length - 1 }, item.id)),
    sealed && /* @__PURE__ */ a(Seal, { session, kind: sealed }),
    !sealed && step === "plan" && /* @__PURE__ */ a(Planning, { session }, year.calendar.length),
    !sealed && STEPS.includes(step) && /* @__PURE__ */ a(Aftermath, { session }),
    step === "playing" && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { children: t("season0-in-play") }),
      /* @__PURE__ */ a(Button, { kind: "primary large", onClick: () => session.visit(), children: t("to-the-table") })
    ] }),
    score && year.opened.filter((item) => item.kind === "ending").map((item) => /* @__PURE__ */ a(Document, { year, item })),
    score && /* @__PURE__ */ a(Score, { score })
  ] });
}
function Recap({ year }) {
  const last = year.calendar.at(-1);
  const newest = year.parts.at(-1);
  if (!last) return null;
  const debriefs = documents(
    year,
    last.objectives.map((each) => each.debrief)
  );
  const protocols = year.opened.filter((item) => item.kind === "protocol").map((item) => written(item.title));
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h2", { children: t("season0-recap") }),
    /* @__PURE__ */ a(GameReport, { year, game: last }),
    year.step !== "objectives" && debriefs.map((item) => /* @__PURE__ */ a("p", { class: "hint", children: written(item.text) })),
    year.restrictions.length > 0 && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("h3", { children: name("restrictions") }),
      year.restrictions.map((each) => /* @__PURE__ */ a(Explained, { of: each }))
    ] }),
    protocols.length > 0 && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("h3", { children: t("season0-protocols") }),
      /* @__PURE__ */ a("p", { children: listed(protocols) })
    ] }),
    newest && /* @__PURE__ */ a("details", { children: [
      /* @__PURE__ */ a("summary", { children: t("season0-newest-rules", { part: newest }) }),
      /* @__PURE__ */ a(PartRules, { part: newest, bare: true })
    ] })
  ] });
}
function Passports({ year }) {
  if (!year.characters.length) return /* @__PURE__ */ a("p", { class: "hint", children: t("season0-none") });
  const rows = year.sides.length > 1 ? year.characters : [year.characters.flat()];
  return rows.map((passport) => /* @__PURE__ */ a("div", { class: "s0-pages", children: passport.map((page) => /* @__PURE__ */ a(PassportPage, { alias: page })) }));
}
function Scars({ year: { world } }) {
  const inWords3 = (city, sign, number) => sign === "exposed" ? t("season0-starts-at", { city, intensity: world.exposed[city] }) : name(city) + (number > 1 ? ` \xD7 ${number}` : "");
  const bySign = {};
  for (const { id } of CITIES) {
    for (const [sign, number] of signsOf(world, id))
      bySign[sign] = [...bySign[sign] ?? [], inWords3(id, sign, number)];
  }
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "s0-scars", tabindex: 0, role: "group", "aria-label": t("world-map"), children: /* @__PURE__ */ a(Chart, { scars: world }) }),
    /* @__PURE__ */ a("p", { children: [
      /* @__PURE__ */ a("b", { children: [
        name("safehouse"),
        ":"
      ] }),
      " ",
      world.safehouses.map((city) => name(city)).join(", ")
    ] }),
    Object.entries(bySign).map(([sign, cities]) => /* @__PURE__ */ a("p", { class: "s0-keyed", children: [
      /* @__PURE__ */ a(Sign, { of: sign }),
      /* @__PURE__ */ a("span", { children: [
        /* @__PURE__ */ a("b", { children: [
          t("season0-sign", { sign }),
          ":"
        ] }),
        " ",
        cities.join(", ")
      ] })
    ] }))
  ] });
}
function Archive({ year }) {
  return /* @__PURE__ */ a("div", { class: "columns", children: [
    /* @__PURE__ */ a("section", { children: year.opened.toReversed().map((item) => /* @__PURE__ */ a("details", { children: [
      /* @__PURE__ */ a("summary", { children: [
        item.kind !== "protocol" && `${t("season0-sealed-kind", { kind: item.kind })}: `,
        written(item.title)
      ] }),
      /* @__PURE__ */ a(Document, { year, item })
    ] }, item.id)) }),
    /* @__PURE__ */ a("section", { children: year.calendar.toReversed().map((game) => /* @__PURE__ */ a(GameReport, { year, game })) })
  ] });
}
var DRAWERS = {
  passports: Passports,
  world: Scars,
  archive: Archive,
  rules: ({ year }) => /* @__PURE__ */ a(Rules, { options: { mission: { parts: year.parts } } })
};
function Home({ session }) {
  const year = session.state.view;
  const [drawer, setDrawer] = s("passports");
  const Drawer = DRAWERS[drawer];
  return /* @__PURE__ */ a("main", { class: "s0 s0-home", children: [
    /* @__PURE__ */ a("section", { class: "s0-year", children: [
      /* @__PURE__ */ a("h2", { children: [
        /* @__PURE__ */ a("span", { class: "unseen", children: [
          t("season0-calendar"),
          " "
        ] }),
        "1962"
      ] }),
      /* @__PURE__ */ a(Calendar, { year })
    ] }),
    /* @__PURE__ */ a(Now, { session }),
    /* @__PURE__ */ a("aside", { class: "panel", children: [
      /* @__PURE__ */ a(Funding, { year }),
      /* @__PURE__ */ a(AdjustFunding, { session }),
      /* @__PURE__ */ a(Recap, { year })
    ] }),
    /* @__PURE__ */ a("section", { class: "panel s0-drawers", children: [
      /* @__PURE__ */ a("h2", { class: "unseen", children: t("season0-what-lasts") }),
      /* @__PURE__ */ a(
        Segments,
        {
          label: t("season0-what-lasts"),
          value: drawer,
          choices: Object.keys(DRAWERS).map((each) => [each, t("season0-drawer", { drawer: each })]),
          onChange: setDrawer
        }
      ),
      /* @__PURE__ */ a(Drawer, { year })
    ] })
  ] });
}
function Summary({
  summary: { month, step, names }
}) {
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("span", { class: "hint", children: step === "ended" ? t("season0-year-over") : monthName(month) }),
    /* @__PURE__ */ a("span", { class: "summary hint", children: /* @__PURE__ */ a("bdi", { children: listed(names) }) })
  ] });
}

// web/games/season0/effects.ts
function apply(view, effect) {
  const withPlayer = (seat, change) => ({
    ...view,
    players: view.players.map((each) => each.seat === seat ? { ...each, ...change(each) } : each)
  });
  const withNumber = (field, city, number) => ({
    ...view,
    [field]: { ...view[field], [city]: number }
  });
  switch (effect.type) {
    case "pawn-moved":
      return withPlayer(effect.seat, () => ({ city: effect.city }));
    case "team-moved":
    case "team-assembled":
    case "team-recalled":
      return { ...view, teams: { ...view.teams, [effect.team]: effect.city } };
    case "agents-placed":
      return withNumber("agents", effect.city, effect.now);
    case "agents-removed":
      return withNumber("agents", effect.city, effect.left);
    case "cubes-placed":
      return withNumber("cubes", effect.city, effect.now);
    case "cube-removed":
      return withNumber("cubes", effect.city, effect.left);
    case "incident":
    case "outbreak":
      return {
        ...withNumber(`${effect.type}s`, effect.city, (view[`${effect.type}s`][effect.city] ?? 0) + 1),
        supply: { ...view.supply, tokens: effect.left }
      };
    case "card-drawn":
      return withPlayer(effect.seat, ({ hand }) => ({ hand: [...hand, effect.card] }));
    case "card-spent":
    case "card-discarded":
    case "event-played":
      return withPlayer(effect.seat, ({ hand }) => ({ hand: hand.filter((each) => each !== effect.card) }));
    case "safehouse-built":
      return { ...view, safehouses: [...view.safehouses, effect.city] };
    case "safehouse-closed":
      return { ...view, safehouses: view.safehouses.filter((each) => each !== effect.city) };
    case "threat-raised":
      return { ...view, escalations: view.escalations + 1, threat_level: effect.level };
    default:
      return view;
  }
}
var PRESENTATIONS = {
  "turn-began": logged("heading"),
  "pawn-moved": brief(240, "step"),
  "team-assembled": staged(1300, "good", "good"),
  "team-moved": brief(240, "step"),
  "team-recalled": staged(1600, "flight", "bad"),
  "card-drawn": staged(420, "card", "detail"),
  "card-discarded": logged(),
  "card-spent": logged("detail"),
  "card-recovered": logged(),
  "event-played": brief(240, "card"),
  "card-given": logged(),
  "cards-shown": logged("detail"),
  "safehouse-built": brief(240, "good"),
  "safehouse-closed": staged(1300, "thud", "warning"),
  "agents-placed": staged(330, "thud", "detail"),
  "agents-removed": brief(240, "good"),
  "escalation-drawn": staged(1300, "alarm", "bad"),
  "threat-raised": staged(900),
  "escalation-struck": staged(1200, "thud", "bad"),
  intensified: staged(1100, "card"),
  "threat-turned": staged(420, "card"),
  "threats-ordered": logged(),
  "threats-skipped": logged(),
  "threat-deck-empty": logged(),
  "threat-seen": logged(),
  "threat-removed": logged(),
  incident: staged(1900, "blast", "bad"),
  "incident-turned": staged(3e3, "card", "warning"),
  "incident-harmless": staged(1100, void 0, "detail"),
  "incident-without-effect": staged(1800),
  "cover-lost": staged(1800, "alarm", "warning"),
  "cover-kept": logged("detail"),
  "cover-scratched": staged(1500, "dice", "warning"),
  "cover-bought": logged(),
  "alias-assumed": logged(),
  "alias-changed": logged(),
  "liability-gained": logged("bad"),
  blackmailed: logged(),
  "restriction-lifted": logged(),
  "tokens-gained": logged(),
  "tokens-discarded": logged(),
  "token-spent": logged(),
  acquiring: logged(),
  "target-revealed": staged(1800, "call", "good"),
  "objective-ended": staged(1500, "defeat", "bad"),
  "trial-disrupted": logged(),
  "city-exposed": staged(1400, "thud", "warning"),
  "infection-turned": staged(420, "card"),
  "cubes-placed": staged(330, "thud", "detail"),
  "cube-removed": logged(),
  outbreak: staged(1700, "blast", "bad"),
  "symptoms-taken": logged("warning"),
  "symptoms-shed": logged(),
  "pursuit-spread": staged(1800, "alarm", "warning"),
  "pursuit-removed": logged("good"),
  "fugitive-escaped": staged(2200, "defeat", "bad"),
  "checkpoint-created": logged(),
  "checkpoint-removed": logged(),
  "site-entered": logged(),
  "site-left": logged(),
  "put-out": staged(1200, "step"),
  "room-entered": brief(240, "step"),
  "hatchway-unlocked": logged(),
  "area-discovered": logged("good"),
  "security-revealed": logged("detail"),
  "satellite-drawn": staged(1800, "alarm", "warning"),
  "satellite-disabled": logged("good"),
  "bug-planted": logged(),
  "game-ended": staged(1800, "defeat", "bad")
};
function present(effect) {
  const succeeded = "status" in effect ? effect.status === "completed" : "result" in effect && effect.result === "won";
  return succeeded ? staged(1600, "triumph", "good") : PRESENTATIONS[effect.type];
}

// web/games/season0/lesson.ts
var RECORD = {
  game: "season0",
  seed: 1962,
  position: {
    players: [
      { alias: "courier", city: "moscow", hand: ["cairo", "hanoi", "havana", "kiev", "peking"] },
      { alias: "recruiter", hand: ["london", "paris", "sydney"] }
    ],
    safehouses: ["washington", "moscow"],
    agents: { moscow: 3, warsaw: 2, lagos: 2, lima: 1 }
  }
};
var lesson = new Lesson(RECORD, "p2");
function lessonStage(controller) {
  const { view, session } = controller;
  if (!lesson.isAt(session)) return "";
  const acting = view.turn === "p1" && view.step === "actions";
  if (view.objectives[1].status === "completed") return acting && !view.threat_discard.length ? "end" : "done";
  const team = view.teams["soviet-1"];
  const needed = team === "novosibirsk" ? 1 : team ? 2 : 3;
  if (!acting || view.actions_left < needed || !team && controller.whereIs("p1") !== "moscow") return "other";
  if (team) return needed === 1 ? "acquire" : controller.piece === "soviet-1" ? "drive" : "choose";
  return view.actions_left > needed ? "neutralise" : "assemble";
}

// web/games/season0/table/consequence.ts
var HAND_LIMIT = 7;
var GIVING = ["give", "post", "dead-drop"];
var TAKING = ["take", "collect"];
var MOVING = ["escort", "extraction", "rendezvous"];
function consequence(session, moves) {
  const { view, state } = session;
  const asked = view.players.find(({ seat }) => session.isMine(seat) && state.request?.waiting.includes(seat));
  if (!asked) return "";
  const own = moves.filter(({ verb, args }) => verb === "rendezvous" || args.includes(asked.seat));
  const given = own.flatMap(({ verb, args }) => GIVING.includes(verb) ? [args[0]] : []);
  const taken = own.flatMap(
    ({ verb, args }) => TAKING.includes(verb) ? [args[0]] : verb === "dead-drop" ? [args[2]] : []
  );
  const hand = [...asked.hand, ...given].filter((card) => !taken.includes(card));
  const city = own.findLast(({ verb }) => MOVING.includes(verb))?.args.findLast(isCity);
  const cover = city && !view.safehouses.includes(city) && view.watched[city];
  const needed = state.guide?.cards_for_a_team?.[asked.seat] ?? 0;
  return [
    city && t("would-stand", { city, origin: asked.city }),
    cover && t("season0-would-lose-cover", { cover }),
    ...[...new Set([...given, ...taken].map(suitOf))].map(
      (side) => t("season0-would-hold", { side, needed, cards: hand.filter((card) => suitOf(card) === side).length })
    ),
    hand.length + asked.symptoms > HAND_LIMIT && t("would-discard")
  ].filter(Boolean).join(" ");
}

// web/games/season0/board/site.tsx
var cell = (column, row) => ({ "--column": 2 * column - 1, "--row": 2 * row - 1 });
function Token({ symbol }) {
  if (SIDES.includes(symbol))
    return /* @__PURE__ */ a("i", { title: name(symbol), children: /* @__PURE__ */ a(Shape, { side: symbol }) });
  if (/\d/.test(symbol)) return /* @__PURE__ */ a("i", { class: "s0-digit", children: symbol });
  return /* @__PURE__ */ a("i", { class: `s0-region s0-${symbol}`, title: name(symbol), children: t("season0-region-code", { region: symbol }) });
}
function Doorway({ site, passage }) {
  const { hatchway, tunnel, revealed, security, tokens, rooms } = passage;
  const [one, other] = rooms.map((number) => site.rooms[number - 1]);
  const kind = tunnel ? "tunnel" : hatchway ? "hatchway" : revealed ? "known" : "unknown";
  const label = t("season0-passage", {
    kind,
    rooms: rooms.join("\u2013"),
    tokens,
    security: security.map((each) => name(each)).join(", ")
  });
  return /* @__PURE__ */ a(
    "span",
    {
      class: `s0-passage ${kind} ${one.row === other.row ? "across" : "down"}`,
      role: "img",
      "aria-label": label,
      title: label,
      style: cell((one.column + other.column) / 2, (one.row + other.row) / 2),
      children: hatchway ? /* @__PURE__ */ a("i", { children: tunnel ? "\u21C4" : "10" }) : revealed ? security.map((symbol) => /* @__PURE__ */ a(Token, { symbol })) : Array.from({ length: tokens }, () => /* @__PURE__ */ a("i", { children: "?" }))
    }
  );
}
function FloorPlan({ site, controller }) {
  const inside = controller?.view.players.find((player) => player.room);
  const size = {
    "--columns": Math.max(...site.rooms.map((room) => room.column)) - 1,
    "--rows": Math.max(...site.rooms.map((room) => room.row)) - 1
  };
  const rooms = site.rooms.map((room, place) => {
    const number = place + 1;
    const hidden = room.area !== null && !site.discovered.includes(room.area);
    const ways = controller?.moves("infiltrate", "unlock").filter((move) => move.args[0] === String(number)) ?? [];
    const why = inside?.room !== number && controller?.whyNotRoom(number);
    const choose = () => ways.length ? controller?.begin(ways) : complain(why || written(room.text) || t("season0-plan-key"));
    return /* @__PURE__ */ a(
      "button",
      {
        type: "button",
        class: `s0-room ${hidden ? "hidden" : ""} ${ways.length ? "offered" : ""} ${number === site.goal ? "goal" : ""}`,
        "data-room": number,
        style: cell(room.column, room.row),
        onClick: choose,
        children: [
          /* @__PURE__ */ a("b", { children: [
            number,
            number === site.goal && /* @__PURE__ */ a(Picture, { of: "acquire" })
          ] }),
          /* @__PURE__ */ a("span", { children: hidden ? t("season0-undiscovered") : written(room.name) || (number === 1 ? t("season0-entrance") : "") }),
          inside?.room === number && /* @__PURE__ */ a(Badge, { of: inside.powers[0], seat: inside.seat })
        ]
      }
    );
  });
  return /* @__PURE__ */ a("div", { class: `s0-plan ${size["--columns"] > 3 ? "large" : ""}`, style: size, children: [
    rooms,
    site.passages.map((passage) => /* @__PURE__ */ a(Doorway, { site, passage }))
  ] });
}
function InsideTheSite({ controller }) {
  const room = controller.view.players.find((player) => player.room)?.room;
  const site = controller.view.objectives.find((objective) => objective.kind === "infiltration");
  if (!room || !site || controller.view.result || controller.picking) return null;
  return /* @__PURE__ */ a("section", { class: "s0-inside", "aria-label": name("infiltration"), children: [
    /* @__PURE__ */ a(FloorPlan, { site, controller }),
    /* @__PURE__ */ a("p", { children: written(site.rooms[room - 1].text) || t("season0-plan-key") })
  ] });
}

// web/games/season0/board/stage.tsx
var ESCALATION_PARTS = ["threat-raised", "escalation-struck", "intensified"];
var LATEST_CARDS = 2;
function cardOf(effect) {
  const from = (deck, card) => /* @__PURE__ */ a(FromPile, { pile: `${deck}-deck`, children: card });
  switch (effect.type) {
    case "card-drawn":
      return from("player", /* @__PURE__ */ a(Card, { card: effect.card }));
    case "escalation-drawn":
      return from("player", /* @__PURE__ */ a(Card, { card: "escalation" }));
    case "satellite-drawn":
      return from("player", /* @__PURE__ */ a(Card, { card: `satellite-${effect.region}` }));
    case "threat-turned":
    case "escalation-struck":
      return from("threat", /* @__PURE__ */ a(Card, { card: effect.city, kind: "threat" }));
    case "infection-turned":
      return from("threat", /* @__PURE__ */ a(Card, { card: INFECTION + effect.city, kind: "threat" }));
    case "target-revealed":
      return /* @__PURE__ */ a(Card, { card: effect.city, kind: "target" });
    case "intensified":
      return /* @__PURE__ */ a(Shuffling, { pile: "threat-discard", back: /* @__PURE__ */ a(Back, { of: "threat" }) });
    case "incident-turned":
      return from(
        "threat",
        /* @__PURE__ */ a(Card, { card: effect.card, kind: "incident", children: /* @__PURE__ */ a("span", { children: capitalised(t("season0-incident-effect", { kind: effect.kind, regions: effect.regions.join(" ") })) }) })
      );
  }
  return null;
}
function banner(session, scene) {
  const shown = (kind, title2, picture, more) => /* @__PURE__ */ a(Banner, { session, kind, title: title2, picture, children: more }, title2);
  const title = (kind) => t("season0-banner", { kind });
  for (const effect of scene.toReversed()) {
    switch (effect.type) {
      case "game-ended":
        return shown(effect.result === "won" ? "good" : "bad", t("season0-ending", { result: effect.result }), null);
      case "objective-ended":
        return shown(
          effect.status === "completed" ? "good" : "bad",
          title(effect.status),
          /* @__PURE__ */ a(Picture, { of: "acquire" }),
          /* @__PURE__ */ a("p", { children: written(session.view.objectives[effect.number - 1].title) })
        );
      case "team-assembled":
        return shown("good", title("team"), /* @__PURE__ */ a(TeamBadge, { side: effect.side }), /* @__PURE__ */ a("p", { children: told("season0", effect) }));
      case "incident":
      case "outbreak":
        return shown("bad", title(effect.type), /* @__PURE__ */ a(Picture, { of: "escalation" }), /* @__PURE__ */ a("p", { children: name(effect.city) }));
      case "escalation-drawn":
      case "threat-raised":
      case "escalation-struck":
      case "intensified": {
        const names = ESCALATION_PARTS.map((part) => t("season0-escalation-part", { part }));
        const parts = /* @__PURE__ */ a(Parts, { names, now: ESCALATION_PARTS.indexOf(effect.type) });
        return shown("bad", title("escalation"), /* @__PURE__ */ a(Picture, { of: "neutralise" }), parts);
      }
      case "threat-turned":
      case "infection-turned":
        return null;
    }
  }
  return null;
}
function Stage({ session }) {
  const scene = session.playback.scene.value;
  const cards = scene.map((effect, n) => ({ n, card: cardOf(effect) })).filter(({ card }) => card);
  return /* @__PURE__ */ a($, { children: [
    banner(session, scene),
    /* @__PURE__ */ a("div", { class: "stage", "aria-hidden": "true", children: cards.slice(-LATEST_CARDS).map(({ n, card }) => /* @__PURE__ */ a("div", { children: card }, n)) })
  ] });
}

// web/games/season0/controller.ts
var NO_GUIDE = {
  usage: {},
  actions: [],
  refusals: {},
  routes: {},
  cover_at_stake: 0,
  stickers: {},
  rooms: {},
  completing: null,
  cards_for_a_team: {},
  next: [],
  in_reach: [],
  at_risk: []
};
var LISTED_WHOLE = 8;
var AT_ONCE = [
  "scratch",
  "neutralise",
  "purge",
  "disinfect",
  "spend-token",
  "treatment",
  "build",
  "infiltrate",
  "exit",
  "carry",
  "photograph"
];
var LASTING = ["card", "order", "player", "objective", "briefing", "threat", "deck", "gauge"];
var Season0Controller = class extends MapController {
  /** The moves that are still in question, and the arguments that have been settled. */
  draft = y2(null);
  lasting = [...LASTING];
  get guide() {
    return { ...NO_GUIDE, ...this.session.state.guide };
  }
  get allRoutes() {
    return this.guide.routes;
  }
  player(seat) {
    return this.view.players.find((player) => player.seat === seat);
  }
  whereIs(piece) {
    return this.view.teams[piece] ?? this.player(piece)?.city;
  }
  /** Empty if one of them can be played. */
  whyNot(...verbs) {
    if (this.moves(...verbs).length) return "";
    const why = verbs.map((verb) => this.guide.refusals[verb]).find(Boolean);
    return why && this.session.isMine(this.view.turn) ? sentence(why) : t("season0-not-yours");
  }
  whyNotRoom(number) {
    const why = this.guide.rooms[number];
    return why && this.session.isMine(this.view.turn) ? sentence(why) : t("season0-not-yours");
  }
  /** When a discard is due, a city card goes at a click. Any other card explains itself first. */
  chooseCard(card, event) {
    const discard = isCity(card) && this.moves("discard").find((move) => move.args[0] === card);
    if (discard) this.play(discard.text);
    else this.open("card", event, card);
  }
  cancel() {
    super.cancel();
    this.draft.value = null;
  }
  /** As far as it can be followed without a stop. */
  follow({ moves, at_once }) {
    this.play(...moves.slice(0, at_once));
  }
  begin(moves) {
    this.close();
    if (moves.length === 1 && AT_ONCE.includes(moves[0].verb)) this.play(moves[0].text);
    else this.draft.value = { moves, args: [], settled: false };
  }
  /** What the draft needs next: one of a few whole moves, one more argument, or the cards to pay with. */
  get question() {
    const draft = this.draft.value;
    if (!draft) return null;
    const { moves, args } = draft;
    const whole = [...new Map(moves.map((move) => [`${move.verb} ${move.args}`, move])).values()];
    const kind = this.guide.usage[moves[0].verb]?.[args.length];
    const values = [...new Set(moves.flatMap((move) => move.args.slice(args.length, args.length + 1)))];
    const onMap = kind === "CITY" && values.length > 1;
    const shape = draft.settled || whole.length === 1 ? "cards" : onMap ? "map" : whole.length <= LISTED_WHOLE || whole.some(({ verb }) => verb !== moves[0].verb) ? "list" : "argument";
    return {
      shape,
      kind,
      values,
      whole,
      moves,
      args,
      complete: moves.some((move) => move.args.length === args.length)
    };
  }
  chooseArgument(value) {
    const { moves, args } = this.draft.value;
    this.#narrow(
      moves.filter((move) => move.args[args.length] === value),
      [...args, value]
    );
  }
  chooseWhole({ verb, args }) {
    const moves = this.draft.value?.moves ?? [];
    this.#narrow(
      moves.filter((move) => move.verb === verb && String(move.args) === String(args)),
      args,
      true
    );
  }
  #narrow(moves, args, settled = false) {
    const [only2] = moves;
    const saidInFull = moves.length === 1 && only2.args.length === args.length && !only2.cards.length;
    if (saidInFull && only2.verb !== "acquire") this.play(only2.text);
    else this.draft.value = { moves, args, settled };
  }
  get picking() {
    const question = this.question;
    if (question?.shape !== "map") return this.asked.value;
    const { verb } = question.moves[0];
    const { args } = question;
    const prompt = t("season0-pick-city", { verb, place: args.length, move: inWords({ verb, args, cards: [] }) });
    return { prompt, cities: question.values, pick: (city) => this.chooseArgument(city) };
  }
  /** A route that costs a card or brings a symptom is shown first, and so is any route to a finger. */
  clickCity(city, event) {
    if (this.pick(city)) return;
    if (this.session.busy) return this.session.playback.skip();
    const pointer = event.pointerType;
    const [neutralise] = this.moves("purge").concat(this.moves("neutralise"));
    const onAgents = event.target.closest(".s0-agents") && this.whereIs(this.view.turn) === city;
    const ways = this.routes[city] ?? [];
    if (pointer !== "touch" && onAgents && neutralise) return this.play(neutralise.text);
    if (pointer !== "touch" && ways.length === 1 && !ways[0].card && !ways[0].symptoms) return this.follow(ways[0]);
    this.open("city", event, city);
  }
};

// web/games/season0/dialogs/composer.tsx
var CHOSEN_FOR_A_HAND = ["start-as", "assume"];
function consequence2(controller, { verb, args: [first], seat }) {
  if (verb === "acquire") {
    const objective = controller.view.objectives[Number(first) - 1];
    const [title, chance] = [objective.title, objective.kind === "unknown-city" ? objective.chance : 1];
    return `${written(title)}${title ? ". " : ""}${t("season0-acquire-chance", { chance: percent(chance), sure: String(chance === 1) })}`;
  }
  if (verb === "disrupt")
    return t("season0-disrupt-warning", {
      covered: controller.view.objectives.find((each) => each.kind === "trial")?.covered.length ?? 0
    });
  const page = controller.player(seat).passport.find((each) => each.side === first);
  if (page) return pageInWords(page);
  const where = verb === "accept" && controller.guide.stickers[first];
  return hasWords(`season0-about-${first}`) && verb !== "discard" ? `${where ? `${name(where)}. ` : ""}${t(`season0-about-${first}`)}` : "";
}
function Way({
  controller,
  move,
  onClick
}) {
  const more = consequence2(controller, move);
  const [first = ""] = move.args;
  const side = isCity(first) && cityOf(first).side;
  return /* @__PURE__ */ a("button", { type: "button", class: "way", onClick, children: [
    /* @__PURE__ */ a("strong", { class: "s0-sided", children: [
      side && /* @__PURE__ */ a(Shape, { side }),
      inWords({ ...move, cards: [] })
    ] }),
    more && /* @__PURE__ */ a("span", { class: "hint", children: more })
  ] });
}
function Argument({
  controller,
  verb,
  kind,
  value
}) {
  const choose = () => controller.chooseArgument(value);
  if (kind === "THREAT")
    return /* @__PURE__ */ a("button", { type: "button", onClick: choose, children: /* @__PURE__ */ a(ThreatChip, { view: controller.view, card: value }) });
  if (/CARD|CITY/.test(kind)) return /* @__PURE__ */ a(Chip, { card: value, digit: digitOf(controller.view, value), onClick: choose });
  const city = controller.whereIs(value);
  return /* @__PURE__ */ a("button", { type: "button", class: "way s0-piece", onClick: choose, children: [
    isTeam(value) ? /* @__PURE__ */ a(TeamBadge, { side: sideOfTeam(value) }) : city && /* @__PURE__ */ a(Badge, { of: controller.player(value).powers[0], seat: value }),
    /* @__PURE__ */ a("strong", { children: argumentName(verb, value) }),
    city && /* @__PURE__ */ a("span", { class: "hint", children: name(city) })
  ] });
}
function Payment({ controller, moves }) {
  const [chosen, setChosen] = s(moves.length === 1 ? moves[0].cards : []);
  const cards = bySuit([...new Set(moves.flatMap((move) => move.cards))]);
  const match = moves.find((move) => String(move.cards) === String(chosen.toSorted()));
  const { verb } = moves[0];
  const number = moves[0].cards.length;
  const toggle = (card) => setChosen(
    chosen.includes(card) ? chosen.filter((each) => each !== card) : number === 1 && verb !== "unlock" ? [card] : [...chosen, card]
  );
  const ask = t("season0-choose-cards", {
    verb,
    number,
    total: chosen.reduce((sum, card) => sum + digitOf(controller.view, card), 0)
  });
  const about = consequence2(controller, moves[0]) || aboutVerb(verb);
  return /* @__PURE__ */ a($, { children: [
    about && /* @__PURE__ */ a("p", { children: about }),
    cards.length > 0 && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { class: "hint", children: ask }),
      /* @__PURE__ */ a("div", { class: "chips large", "data-repeats": true, children: cards.map((card) => /* @__PURE__ */ a(
        Chip,
        {
          card,
          digit: digitOf(controller.view, card),
          "aria-pressed": chosen.includes(card),
          onClick: () => toggle(card)
        }
      )) })
    ] }),
    /* @__PURE__ */ a("div", { class: "buttons", children: [
      /* @__PURE__ */ a(Button, { onClick: () => controller.cancel(), children: t("cancel") }),
      /* @__PURE__ */ a(Button, { kind: "primary", why: match ? "" : ask, onClick: () => match && controller.play(match.text), children: t("season0-do-it") })
    ] })
  ] });
}
function Composer({ controller }) {
  const question = controller.question;
  if (!question || question.shape === "map") return null;
  const { shape, kind, values, whole, moves, args } = question;
  const { verb } = moves[0];
  const mixed = whole.some((move) => move.verb !== verb);
  const title = shape === "cards" ? inWords({ ...moves[0], cards: [] }) : mixed ? verbName("transfer") : inWords({ verb, args, cards: [] });
  return /* @__PURE__ */ a(Dialog, { title, kind: "aside", onClose: () => controller.cancel(), children: [
    CHOSEN_FOR_A_HAND.includes(verb) && /* @__PURE__ */ a(Chips, { cards: controller.player(moves[0].seat).hand }),
    shape === "cards" && /* @__PURE__ */ a(Payment, { controller, moves }),
    shape === "list" && whole.map((move) => /* @__PURE__ */ a(Way, { controller, move, onClick: () => controller.chooseWhole(move) })),
    shape === "argument" && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { class: "hint", children: t("season0-choose", { kind: kind.toLowerCase() }) }),
      /* @__PURE__ */ a("div", { class: /CARD|CITY|THREAT/.test(kind) ? "chips large" : "stacked", children: bySuit(values).map((value) => /* @__PURE__ */ a(Argument, { controller, verb, kind, value })) })
    ] })
  ] }, shape + args);
}

// web/games/season0/offers.ts
var ONLY_INSIDE = ["infiltrate", "unlock", "exit"];
var BY_POINTING = ["drive", "fly", "charter", "site-visit", "hop", "visa", "drive-team", "continue"];
var NOT_ACQUIRED = ["trial", "pursuit"];
function wanted(controller) {
  const { objectives, turn, actions_left } = controller.view;
  if (controller.player(turn).room) return ["infiltrate", "unlock", "acquire", "exit", "spend-token"];
  const open = objectives.filter(({ status }) => status === "open");
  const forObjectives = {
    identify: open.some((each) => each.kind === "unknown-city" && !each.identified),
    acquire: open.some(({ kind }) => !NOT_ACQUIRED.includes(kind)),
    disrupt: open.some(({ kind }) => kind === "trial"),
    enter: controller.moves("enter").length > 0
  };
  const onTokens = !actions_left && controller.moves("spend-token").length > 0;
  return [
    ...onTokens ? ["spend-token"] : ["neutralise", "transfer", "build", "assemble"],
    ...Object.entries(forObjectives).flatMap(([action, useful]) => useful ? [action] : [])
  ];
}
var buttons = (controller) => wanted(controller).map((action) => [action, action === "transfer" ? ["give", "take"] : [action]]).filter(([, [verb]]) => controller.guide.actions.includes(verb));
function otherActions(controller) {
  const elsewhere = [
    ...BY_POINTING,
    ...ONLY_INSIDE,
    ...buttons(controller).flatMap(([, verbs]) => verbs),
    "give",
    "take"
  ];
  return controller.guide.actions.filter((verb) => !elsewhere.includes(verb));
}
var ourEvents = ({ view, session }) => view.players.filter(({ seat }) => session.isMine(seat)).flatMap(({ hand }) => hand.filter((card) => suitOf(card) === "event"));

// web/games/season0/dialogs/dialogs.tsx
var IN_A_CITY = [
  "neutralise",
  "purge",
  "disinfect",
  "build",
  "assemble",
  "identify",
  "checkpoint",
  "enter",
  "treatment",
  "disable",
  "change-alias"
];
var TOPICS2 = {
  city: "actions",
  card: "actions",
  more: "actions",
  player: "cover",
  objective: "targets",
  briefing: "goal",
  deck: "turn",
  threat: "threats",
  incidents: "threats",
  teams: "teams",
  agents: "threats",
  cubes: "disease",
  "in-force": "restrictions"
};
function TableDialog({
  controller,
  title,
  kind,
  children
}) {
  const { kind: dialog = "", about = "" } = controller.dialog.value ?? {};
  const topic = TOPICS2[dialog === "gauge" ? about : dialog];
  return /* @__PURE__ */ a(Dialog, { title, kind, near: controller.dialog.value?.near, onClose: controller.close, children: [
    children,
    topic && /* @__PURE__ */ a(RulesLink, { session: controller.session, topic })
  ] });
}
function Doing({ controller, verb, label }) {
  const moves = controller.moves(verb);
  const why = controller.guide.refusals[verb];
  const about = !label && aboutVerb(verb);
  const hint = moves.length ? about : why && sentence(why);
  return /* @__PURE__ */ a(
    "button",
    {
      type: "button",
      class: "way",
      "data-action": verb,
      disabled: !moves.length,
      onClick: () => controller.begin(moves),
      children: [
        /* @__PURE__ */ a("strong", { children: label ?? verbName(verb) }),
        hint && /* @__PURE__ */ a("span", { class: "hint", children: hint })
      ]
    }
  );
}
function CityDialog({ controller, about: city }) {
  const { view } = controller;
  const here = controller.whereIs(view.turn) === city;
  const teams = Object.keys(view.teams).filter(
    (team) => view.teams[team] === city && controller.guide.routes[team] && team !== controller.piece
  );
  const steer = (team) => {
    controller.piece = team;
    controller.close();
  };
  return /* @__PURE__ */ a(TableDialog, { controller, title: name(city), children: [
    /* @__PURE__ */ a("p", { class: "hint", children: facts(view, cityOf(city)).join(" \xB7 ") }),
    outlook(controller, city) && /* @__PURE__ */ a("p", { class: "warning", children: outlook(controller, city) }),
    (controller.routes[city] ?? []).map((route) => /* @__PURE__ */ a(
      "button",
      {
        type: "button",
        class: "way",
        onClick: () => controller.follow(route),
        onMouseEnter: () => controller.show(route),
        children: [
          /* @__PURE__ */ a("span", { children: journey(controller.piece, route) }),
          /* @__PURE__ */ a("span", { class: "price", children: [
            /* @__PURE__ */ a("b", { children: t("season0-cost", { actions: route.moves.length, card: String(Boolean(route.card)) }) }),
            route.card && /* @__PURE__ */ a(Chip, { card: route.card })
          ] }),
          /* @__PURE__ */ a(Harms, { controller, route })
        ]
      }
    )),
    here && IN_A_CITY.filter((verb) => controller.moves(verb).length).map((verb) => /* @__PURE__ */ a(Doing, { controller, verb })),
    teams.map((team) => /* @__PURE__ */ a("button", { type: "button", class: "way", onClick: () => steer(team), children: /* @__PURE__ */ a("strong", { children: [
      verbName("drive-team"),
      ": ",
      teamName(team)
    ] }) }))
  ] });
}
function CardDialog({ controller, about: card }) {
  const discard = controller.moves("discard").find((move) => move.args[0] === card);
  const digit = digitOf(controller.view, card);
  return /* @__PURE__ */ a(TableDialog, { controller, title: cardName(card), children: [
    isCity(card) ? /* @__PURE__ */ a("p", { children: [
      t("season0-city-card", { side: cityOf(card).side, region: cityOf(card).region }),
      digit > 0 && ` ${t("season0-keypad", { digit })}`
    ] }) : /* @__PURE__ */ a("p", { children: t(`season0-about-${card}`) }),
    ourEvents(controller).includes(card) && /* @__PURE__ */ a(Doing, { controller, verb: card, label: t("season0-play-event") }),
    discard && /* @__PURE__ */ a("button", { type: "button", class: "way", onClick: () => controller.play(discard.text), children: /* @__PURE__ */ a("strong", { children: verbName("discard") }) })
  ] });
}
function MoreDialog({ controller }) {
  const verbs = [
    ...ourEvents(controller),
    ...controller.session.isMine(controller.view.turn) ? otherActions(controller) : []
  ];
  const possible = (verb) => Number(controller.moves(verb).length > 0);
  return /* @__PURE__ */ a(TableDialog, { controller, title: t("season0-more"), children: [
    verbs.toSorted((one, other) => possible(other) - possible(one)).map((verb) => /* @__PURE__ */ a(Doing, { controller, verb })),
    /* @__PURE__ */ a("p", { class: "hint", children: t("season0-travel-hint") })
  ] });
}
function EndTurnDialog({ controller }) {
  const { turn, actions_left } = controller.view;
  const { cover_at_stake: cover, completing } = controller.guide;
  return /* @__PURE__ */ a(TableDialog, { controller, title: t("end-turn"), children: [
    completing && /* @__PURE__ */ a("p", { class: "warning", children: t("season0-completing", { verb: verbName(completing), token: String(!actions_left) }) }),
    controller.player(turn).room && /* @__PURE__ */ a("p", { class: "warning", children: t("season0-put-out-warning") }),
    actions_left > 0 && /* @__PURE__ */ a("p", { children: [
      t("actions-left", { actions: actions_left }),
      ". ",
      t("end-early")
    ] }),
    cover > 0 && /* @__PURE__ */ a("p", { class: "warning", children: t("season0-cover-warning", {
      cover,
      city: controller.whereIs(turn),
      temporary: String(!pageInUse(controller.player(turn)))
    }) }),
    /* @__PURE__ */ a("div", { class: "buttons", children: [
      /* @__PURE__ */ a(Button, { onClick: controller.close, "data-first": true, children: t("cancel") }),
      /* @__PURE__ */ a(Button, { kind: completing ? "" : "primary", onClick: () => controller.play(`${turn} continue`), children: t("end-turn") })
    ] })
  ] });
}
function OrderDialog({ controller }) {
  const { view } = controller;
  const [order, setOrder] = s(view.threat_layers[0]);
  return /* @__PURE__ */ a(TableDialog, { controller, title: name("intercept"), kind: "aside", children: [
    /* @__PURE__ */ a("p", { children: t("season0-order-hint") }),
    /* @__PURE__ */ a(
      CardOrder,
      {
        order,
        soon: view.threats_left || view.threat_level,
        nameOf: cardName,
        row: (card) => /* @__PURE__ */ a(ThreatChip, { view, card }),
        onChange: setOrder
      }
    ),
    /* @__PURE__ */ a(Button, { kind: "primary", onClick: () => controller.play(`${view.pending[0].seat} order ${order.join(" ")}`), children: t("put-back") })
  ] });
}
function PlayerDialog({ controller, about: seat }) {
  const { passport, powers } = controller.player(seat);
  const inUse = pageInUse(controller.player(seat));
  const temporary = !inUse && powers[0];
  return /* @__PURE__ */ a(
    TableDialog,
    {
      controller,
      title: controller.session.nameOf(seat),
      kind: passport.length > 1 ? "widest reading" : "",
      children: [
        temporary && /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a(Explained, { of: temporary }),
          /* @__PURE__ */ a("p", { class: "hint", children: t("season0-temporary") })
        ] }),
        /* @__PURE__ */ a("div", { class: "s0-pages", children: passport.map((page) => /* @__PURE__ */ a(PassportPage, { alias: page, inUse: page === inUse })) })
      ]
    }
  );
}
function ObjectiveDialog({ controller, about }) {
  const objective = controller.view.objectives[Number(about)];
  const { kind, status, places } = objective;
  const open = status === "open";
  const ruledOut = (region) => CITIES.filter((city) => city.region === region && !places.includes(city.id)).map((city) => city.id);
  return /* @__PURE__ */ a(
    TableDialog,
    {
      controller,
      title: t(open ? "season0-objective-number" : "season0-debrief", { number: Number(about) + 1 }),
      kind: kind === "infiltration" && objective.rooms.length > 6 ? "widest reading" : "wide reading",
      children: [
        /* @__PURE__ */ a(ObjectiveFile, { objective, number: Number(about) + 1 }),
        open && kind === "unknown-city" && /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a("h3", { children: t("season0-still-possible") }),
          /* @__PURE__ */ a(Chips, { cards: places }),
          /* @__PURE__ */ a("p", { children: t("season0-acquire-chance", { chance: percent(objective.chance), sure: String(objective.chance === 1) }) }),
          /* @__PURE__ */ a("h3", { children: t("season0-ruled-out") }),
          /* @__PURE__ */ a(Chips, { cards: ruledOut(objective.region) })
        ] }),
        open && kind === "pursuit" && /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a("p", { children: standing(objective) }),
          /* @__PURE__ */ a("h3", { children: t("season0-next-spread") }),
          /* @__PURE__ */ a(Chips, { cards: objective.spread })
        ] }),
        open && kind === "infiltration" && /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a(FloorPlan, { site: objective }),
          /* @__PURE__ */ a("p", { class: "hint", children: t("season0-plan-key") })
        ] })
      ]
    }
  );
}
function BriefingDialog({ controller }) {
  useBotsWait(controller.session);
  const { view, session } = controller;
  return /* @__PURE__ */ a(TableDialog, { controller, title: written(view.mission.title), kind: "wide reading s0-briefing", children: [
    view.mission.briefing && /* @__PURE__ */ a("p", { class: "s0-typed", children: written(view.mission.briefing) }),
    view.objectives.map((objective, n) => /* @__PURE__ */ a(ObjectiveFile, { objective, number: n + 1 })),
    /* @__PURE__ */ a("div", { class: "buttons", children: [
      !view.result && !session.state.campaign && /* @__PURE__ */ a(Button, { onClick: () => lesson.begin(session.id), children: t("lesson-offer") }),
      /* @__PURE__ */ a(Button, { kind: "primary", onClick: controller.close, children: t("got-it") })
    ] })
  ] });
}
function ThreatsDialog({ controller }) {
  const { view } = controller;
  const chips = (cards) => cards.length ? /* @__PURE__ */ a("div", { class: "chips", children: bySuit(cards).map((card) => /* @__PURE__ */ a(ThreatChip, { view, card })) }) : /* @__PURE__ */ a(Chips, { cards: [] });
  return /* @__PURE__ */ a(TableDialog, { controller, title: t("season0-gauge", { gauge: "threat" }), kind: "wide reading", children: [
    /* @__PURE__ */ a("p", { children: t("season0-explain", { gauge: "threat" }) }),
    /* @__PURE__ */ a("h3", { children: t("season0-pile", { pile: "discards" }) }),
    chips(view.threat_discard),
    view.threat_layers.length > 1 && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("h3", { children: t("season0-pile", { pile: "top" }) }),
      /* @__PURE__ */ a("ol", { class: "layers", children: view.threat_layers.slice(0, -1).map((layer) => /* @__PURE__ */ a("li", { children: chips(layer) })) })
    ] }),
    /* @__PURE__ */ a("h3", { children: t("season0-pile", { pile: "game-end" }) }),
    chips(view.game_end)
  ] });
}
function DeckDialog({ controller }) {
  const { player_piles, player_discard } = controller.view;
  return /* @__PURE__ */ a(TableDialog, { controller, title: t("season0-gauge", { gauge: "deck" }), kind: "wide reading", children: [
    /* @__PURE__ */ a("p", { children: t("season0-explain", { gauge: "deck" }) }),
    /* @__PURE__ */ a("ol", { class: "piles", children: player_piles.map((pile) => /* @__PURE__ */ a("li", { class: pile.escalations ? "armed" : "", children: t("season0-player-pile", {
      cards: pile.cards,
      escalations: pile.escalations,
      satellites: pile.satellites
    }) })) }),
    /* @__PURE__ */ a("h3", { children: t("season0-pile", { pile: "discards" }) }),
    /* @__PURE__ */ a(Chips, { cards: player_discard })
  ] });
}
function GaugeDialog({ controller, about: gauge }) {
  const { restrictions, lasting, parts } = controller.view;
  const explained = gauge === "incidents" && parts.includes("disease") ? "outbreaks" : gauge;
  return /* @__PURE__ */ a(TableDialog, { controller, title: t("season0-gauge", { gauge }), children: gauge === "in-force" ? [...restrictions, ...lasting].map((each) => /* @__PURE__ */ a(Explained, { of: each })) : /* @__PURE__ */ a("p", { children: t("season0-explain", { gauge: explained }) }) });
}
var DIALOGS = {
  city: CityDialog,
  card: CardDialog,
  more: MoreDialog,
  "end-turn": EndTurnDialog,
  order: OrderDialog,
  player: PlayerDialog,
  objective: ObjectiveDialog,
  briefing: BriefingDialog,
  threat: ThreatsDialog,
  deck: DeckDialog,
  gauge: GaugeDialog
};
function OpenDialog({ controller }) {
  const dialog = controller.dialog.value;
  if (!dialog) return null;
  const Shown = DIALOGS[dialog.kind];
  return /* @__PURE__ */ a(Shown, { controller, about: dialog.about }, dialog.kind + dialog.about);
}

// web/games/season0/table/status.tsx
var THREAT_TRACK = [2, 2, 2, 3, 3, 4];
var TOKENS = 7;
var CUBES = 28;
var FEW = 6;
var cardsLeft = (view) => view.player_piles.reduce((sum, pile) => sum + pile.cards, 0);
var total = (numbers) => Object.values(numbers).reduce((sum, number) => sum + number, 0);
function Teams({ controller }) {
  const sides = SIDES.map((side) => {
    const { seat, cards, needed } = bestProgress(controller, side);
    const holder = cards ? controller.session.nameOf(seat) : "";
    return { side, seat, holder, ready: cards >= needed, towards: t("cards-towards", { cards, needed }) };
  });
  return /* @__PURE__ */ a(
    Dial,
    {
      kind: "s0-gauge-teams",
      caption: t("season0-gauge", { gauge: "teams" }),
      spoken: sides.map(({ side, towards, holder }) => `${name(side)}: ${towards} ${holder}`).join(". "),
      onClick: (event) => controller.open("gauge", event, "teams"),
      children: sides.map(({ side, seat, holder, ready, towards }) => /* @__PURE__ */ a("span", { class: `s0-towards ${ready ? "ready" : ""}`, children: [
        /* @__PURE__ */ a(TeamBadge, { side }),
        holder && /* @__PURE__ */ a(Badge, { of: controller.player(seat).powers[0], seat }),
        /* @__PURE__ */ a("strong", { children: towards })
      ] }))
    }
  );
}
function Status({ controller }) {
  const { view, session } = controller;
  const used = TOKENS - view.supply.tokens;
  const cubes = CUBES - total(view.cubes);
  const showDeck = () => controller.open("deck");
  const inForce = view.restrictions.length + view.lasting.length;
  const dial = (gauge, spoken, urgent, reading) => {
    const open = (event) => gauge === "threat" ? controller.open(gauge) : controller.open("gauge", event, gauge);
    return /* @__PURE__ */ a(
      Dial,
      {
        kind: `s0-gauge-${gauge}`,
        caption: t("season0-gauge", { gauge }),
        spoken: String(spoken),
        urgent,
        onClick: open,
        children: reading
      }
    );
  };
  return /* @__PURE__ */ a(StatusStrip, { session, children: [
    /* @__PURE__ */ a(Teams, { controller }),
    dial(
      "incidents",
      `${used}/${TOKENS}`,
      used >= TOKENS - 1,
      /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a("b", { children: [
          used,
          /* @__PURE__ */ a("small", { children: [
            "/",
            TOKENS
          ] })
        ] }),
        /* @__PURE__ */ a("span", { class: "pips", children: Array.from({ length: TOKENS }, (_2, n) => /* @__PURE__ */ a("i", { class: n < used ? "on" : "" })) })
      ] })
    ),
    dial(
      "threat",
      view.threat_level,
      false,
      /* @__PURE__ */ a("span", { class: "track", children: THREAT_TRACK.map((level, step) => /* @__PURE__ */ a("i", { class: step === view.escalations ? "on" : "", children: level })) })
    ),
    dial(
      "agents",
      view.supply.agents,
      view.supply.agents <= FEW,
      /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a(Picture, { of: "neutralise" }),
        /* @__PURE__ */ a("b", { children: view.supply.agents })
      ] })
    ),
    view.parts.includes("disease") && dial(
      "cubes",
      cubes,
      cubes <= FEW,
      /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a(Picture, { of: "infection" }),
        /* @__PURE__ */ a("b", { children: cubes })
      ] })
    ),
    /* @__PURE__ */ a(
      ComingDrawDial,
      {
        caption: t("season0-gauge", { gauge: "escalation" }),
        coming: comingDraw(view.player_piles.map((pile) => [pile.cards, pile.escalations])),
        onClick: showDeck
      }
    ),
    /* @__PURE__ */ a(TurnsLeftDial, { cards: cardsLeft(view), onClick: showDeck }),
    inForce > 0 && dial(
      "in-force",
      inForce,
      false,
      /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a(Picture, { of: view.restrictions.length ? "restriction" : "event" }),
        /* @__PURE__ */ a("b", { children: inForce })
      ] })
    )
  ] });
}

// web/games/season0/table/players.tsx
function HeldCard({ controller, card }) {
  return /* @__PURE__ */ a(
    Chip,
    {
      card,
      digit: digitOf(controller.view, card),
      onClick: (event) => controller.chooseCard(card, event),
      onMouseEnter: () => controller.point(card),
      onMouseLeave: () => controller.point("")
    }
  );
}
var Symptoms = ({ number }) => /* @__PURE__ */ a("span", { class: "chip s0-chip s0-infection", title: t("season0-symptom-hint"), children: [
  /* @__PURE__ */ a(Picture, { of: "symptom" }),
  name("symptom"),
  number > 1 && ` \xD7 ${number}`
] });
function FannedHand({ controller }) {
  const { seat, hand } = controller.player(featuredSeat(controller.session));
  const cards = bySuit(hand).map((card) => ({
    card,
    label: cardLabel(card, digitOf(controller.view, card)),
    face: /* @__PURE__ */ a(Card, { card, digit: digitOf(controller.view, card) }),
    offered: controller.moves("discard").some((move) => move.args[0] === card)
  }));
  return /* @__PURE__ */ a(
    Hand,
    {
      seat,
      cards,
      onChoose: (card, event) => controller.chooseCard(card, event),
      onPoint: controller.point,
      children: !hand.length && /* @__PURE__ */ a("span", { class: "hint", children: t("empty-hand") })
    }
  );
}
function Photograph({ player }) {
  return /* @__PURE__ */ a("span", { class: `s0-photograph s0-${player.seat}`, children: [
    /* @__PURE__ */ a(Portrait, { looks: pageInUse(player)?.portrait ?? faceFor(player.powers[0] ?? player.seat) }),
    /* @__PURE__ */ a(Badge, { of: player.powers[0], seat: player.seat })
  ] });
}
function Seat({ controller, player }) {
  const { seat, city, hand, symptoms, action_tokens } = player;
  const page = pageInUse(player);
  const cards = seat === featuredSeat(controller.session) ? [] : bySuit(hand);
  return /* @__PURE__ */ a(
    PlayerRow,
    {
      session: controller.session,
      seat,
      city,
      kind: `s0-${seat}`,
      cards: hand.length + symptoms,
      badge: /* @__PURE__ */ a(Photograph, { player }),
      onOpen: () => controller.open("player", null, seat),
      children: /* @__PURE__ */ a("div", { class: "chips", children: [
        page && /* @__PURE__ */ a("span", { class: "s0-standing", children: [
          /* @__PURE__ */ a(Shape, { side: page.side }),
          /* @__PURE__ */ a(CoverTrack, { cover: page.cover }, page.side)
        ] }),
        action_tokens > 0 && /* @__PURE__ */ a(
          "span",
          {
            class: "s0-tokens",
            role: "img",
            title: name("action-tokens"),
            "aria-label": `${name("action-tokens")}: ${action_tokens}`,
            children: [
              /* @__PURE__ */ a(Picture, { of: "token" }),
              action_tokens
            ]
          }
        ),
        cards.map((card) => /* @__PURE__ */ a(HeldCard, { controller, card }, card)),
        symptoms > 0 && /* @__PURE__ */ a(Symptoms, { number: symptoms })
      ] })
    }
  );
}
function Decks({ controller }) {
  const { view } = controller;
  const pile = (pile2, deck, cards) => /* @__PURE__ */ a(
    Pile,
    {
      name: pile2,
      caption: t("season0-pile-name", { pile: pile2 }),
      cards: typeof cards === "number" ? cards : cards.length,
      urgent: pile2 === "player-deck" && cardsLeft(view) <= FEW,
      onClick: () => controller.open(deck === "player" ? "deck" : deck),
      children: typeof cards === "number" ? /* @__PURE__ */ a(Back, { of: deck }) : cards[0] && /* @__PURE__ */ a(Card, { card: cards[0], kind: deck })
    }
  );
  return /* @__PURE__ */ a(Piles, { children: [
    pile("player-deck", "player", cardsLeft(view)),
    pile("player-discard", "player", view.player_discard),
    pile("threat-deck", "threat", view.threat_layers.flat().length),
    pile("threat-discard", "threat", view.threat_discard)
  ] });
}
function Players({ controller }) {
  const above = /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Objectives, { controller }),
    /* @__PURE__ */ a(Decks, { controller })
  ] });
  return /* @__PURE__ */ a(
    Side,
    {
      session: controller.session,
      shut: Boolean(controller.picking),
      above,
      recap: /* @__PURE__ */ a(RecentTurns, { controller }),
      children: controller.view.players.map((player) => /* @__PURE__ */ a(Seat, { controller, player }, player.seat))
    }
  );
}

// web/games/season0/table/action-bar.tsx
var ICONS = {
  infiltrate: "next",
  unlock: PICTURES.cryptographer,
  exit: "left",
  enter: "next",
  disrupt: PICTURES.acquire,
  "spend-token": PICTURES.token
};
var Offered = ({ controller, cards }) => cards.map((card) => /* @__PURE__ */ a(HeldCard, { controller, card }, card));
var playableEvents = (controller) => ourEvents(controller).filter((card) => controller.moves(card).length);
function PieceChooser({ controller, pieces }) {
  return /* @__PURE__ */ a("span", { class: "s0-chooser", role: "group", "aria-label": t("season0-piece-to-move"), children: [
    /* @__PURE__ */ a("span", { "aria-hidden": "true", children: t("season0-move-piece") }),
    pieces.map((piece) => {
      const label = `${argumentName("", piece)}, ${name(controller.whereIs(piece))}`;
      return /* @__PURE__ */ a(
        "button",
        {
          type: "button",
          "aria-label": label,
          title: label,
          "aria-pressed": piece === controller.piece,
          onClick: () => controller.piece = piece,
          children: isTeam(piece) ? /* @__PURE__ */ a(
            TeamBadge,
            {
              side: sideOfTeam(piece),
              active: cityOf(controller.whereIs(piece)).side === sideOfTeam(piece)
            }
          ) : /* @__PURE__ */ a(Badge, { of: controller.player(piece).powers[0], seat: piece })
        }
      );
    })
  ] });
}
function Chooser({ controller }) {
  const { pieces } = controller;
  return pieces.length > 1 && !controller.picking && /* @__PURE__ */ a(PieceChooser, { controller, pieces });
}
function hintFor(controller) {
  const { turn, actions_left } = controller.view;
  const { completing } = controller.guide;
  const needsToken = !actions_left && controller.moves("spend-token").length > 0;
  if (completing) return t("season0-completing", { verb: verbName(completing), token: String(needsToken) });
  if (needsToken) return t("season0-token-hint");
  if (controller.player(turn).room) return t("season0-inside-hint", { actions: actions_left });
  return isTeam(controller.piece) ? t("season0-driving", { team: teamName(controller.piece) }) : "";
}
function Acting({ controller }) {
  const { view, session } = controller;
  const { turn, actions_left } = view;
  const { room, powers } = controller.player(turn);
  const mine = session.isMine(turn);
  const { bot } = session.state.seats[turn];
  const { cover_at_stake: cover, completing } = controller.guide;
  const more = [
    ...playableEvents(controller),
    ...otherActions(controller).filter((verb) => verb !== "escort" && controller.moves(verb).length)
  ].length;
  const pointedAt = mine && completing && (actions_left ? completing : "spend-token");
  const canGoOn = actions_left > 0 || completing || room && controller.moves("spend-token").length > 0;
  const endTurn = (event) => canGoOn || cover ? controller.open("end-turn", event) : controller.play(`${turn} continue`);
  const hint = hintFor(controller);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a(Turn, { session, actions: actions_left, hint, badge: /* @__PURE__ */ a(Badge, { of: powers[0], seat: turn }) }),
    /* @__PURE__ */ a("div", { class: "buttons actions", children: [
      !bot && buttons(controller).map(([action, verbs]) => /* @__PURE__ */ a(
        Button,
        {
          kind: `action ${action === pointedAt ? "primary" : ""}`,
          icon: ICONS[action] ?? PICTURES[action],
          why: controller.whyNot(...verbs),
          "data-action": action,
          onClick: () => controller.begin(controller.moves(...verbs)),
          children: t("season0-button", { action })
        },
        action
      )),
      /* @__PURE__ */ a(
        Button,
        {
          kind: "action",
          icon: PICTURES.event,
          "data-action": "more",
          onClick: (event) => controller.open("more", event),
          children: [
            t("season0-button", { action: "more" }),
            more > 0 && /* @__PURE__ */ a("b", { class: "s0-more", children: more })
          ]
        }
      ),
      /* @__PURE__ */ a(UndoButton, { session, orAll: true })
    ] }),
    !bot && /* @__PURE__ */ a(
      Button,
      {
        kind: `end-turn ${mine && !canGoOn ? "primary" : ""}`,
        why: controller.whyNot("continue"),
        onClick: endTurn,
        children: [
          t("end-turn"),
          cover > 0 && /* @__PURE__ */ a("small", { children: t("season0-costs-cover", { cover }) })
        ]
      }
    )
  ] });
}
function Choosing({
  controller,
  seat,
  task: task2,
  about
}) {
  const { session } = controller;
  const mine = session.isMine(seat);
  const answers = controller.legal.filter((move) => move.seat === seat);
  const discarding = ["discard", "limit"].includes(task2);
  const begin = () => task2 === "order" ? controller.open("order") : controller.begin(answers);
  d(() => void (mine && !discarding && task2 !== "cover" && !controller.dialog.peek() && begin()), []);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("p", { class: "prompt", children: [
      /* @__PURE__ */ a("strong", { children: t("season0-asked", { task: task2, seat }) }),
      /* @__PURE__ */ a("span", { children: mine ? t("season0-asked-why", { why: about || task2 }) : t("waiting-for", { seat }) })
    ] }),
    /* @__PURE__ */ a("div", { class: "offered", children: [
      /* @__PURE__ */ a(
        Offered,
        {
          controller,
          cards: mine && discarding && seat !== featuredSeat(session) ? bySuit(controller.player(seat).hand) : playableEvents(controller)
        }
      ),
      mine && task2 === "cover" && ["bribe", "scratch"].map((verb) => /* @__PURE__ */ a(Button, { onClick: () => controller.begin(controller.moves(verb)), children: verbName(verb) })),
      mine && !discarding && task2 !== "cover" && /* @__PURE__ */ a(Button, { kind: "primary", onClick: begin, children: t("season0-choose", { kind: "now" }) })
    ] }),
    !session.state.no_undo && /* @__PURE__ */ a(UndoButton, { session })
  ] });
}
function contents(controller) {
  const { view, session, picking, question } = controller;
  const { result, request, moment, version } = session.state;
  const staged2 = stagedEffect(session);
  if (picking) {
    const stop = question?.complete && /* @__PURE__ */ a(
      Button,
      {
        kind: "primary",
        onClick: () => controller.chooseWhole({ verb: question.moves[0].verb, args: question.args }),
        children: t("done")
      }
    );
    return /* @__PURE__ */ a(PickPrompt, { picking, onStop: () => controller.cancel(), children: stop });
  }
  if (staged2) return /* @__PURE__ */ a(Narration, { session, effect: staged2 });
  if (result) return /* @__PURE__ */ a(Ended, { session });
  if (request) return /* @__PURE__ */ a(RequestPrompt, { session });
  if (moment) {
    const args = { step: view.step, left: view.threats_left };
    return /* @__PURE__ */ a(MomentPrompt, { session, next: t("season0-next-step", args), goOnLabel: t("season0-go-on"), children: /* @__PURE__ */ a(Offered, { controller, cards: playableEvents(controller) }) }, version);
  }
  const overLimit = view.discarding.find((seat) => session.isMine(seat)) ?? view.discarding[0];
  const asked = view.pending[0] ?? (overLimit && { task: "limit", seat: overLimit });
  return asked ? /* @__PURE__ */ a(Choosing, { controller, ...asked }, `${version} ${asked.seat}`) : /* @__PURE__ */ a(Acting, { controller });
}
function ActionBar({ controller }) {
  useHold(controller.session, Boolean(controller.picking));
  return /* @__PURE__ */ a(Bar, { session: controller.session, children: contents(controller) });
}

// web/games/season0/table/table.tsx
var KEYS = { x: "neutralise", s: "transfer", b: "build", t: "assemble", i: "identify", a: "acquire", e: "more" };
var briefedAt = preference("season0.briefed", "");
function useReadingAloud(controller) {
  const { session } = controller;
  const { view, result, campaign } = session.state;
  const statuses = view?.objectives.map((objective) => objective.status) ?? [];
  const known = _(statuses);
  A(() => {
    if (briefedAt.peek() === session.id || lesson.isAt(session) || result || campaign) return;
    briefedAt.value = session.id;
    controller.open("briefing");
  }, []);
  y(() => {
    const ended = statuses.findIndex((status, n) => status !== known.current[n]);
    known.current = statuses;
    if (result) controller.close();
    else if (ended >= 0) controller.open("objective", null, String(ended));
  }, [String(statuses)]);
}
function Table({ session }) {
  const controller = useController(Season0Controller, session);
  useEscape(session, () => controller.cancel());
  useMapKeys(KEYS);
  useReadingAloud(controller);
  const review = session.review.value;
  const stage = lessonStage(controller);
  return /* @__PURE__ */ a("div", { class: "map-table s0", "data-lesson": stage, children: [
    /* @__PURE__ */ a(Status, { controller }),
    /* @__PURE__ */ a("main", { children: [
      /* @__PURE__ */ a(Board, { controller, children: [
        /* @__PURE__ */ a(OddsKey, { controller }),
        /* @__PURE__ */ a(Chooser, { controller }),
        /* @__PURE__ */ a(InsideTheSite, { controller }),
        /* @__PURE__ */ a(Stage, { session }),
        stage && /* @__PURE__ */ a(LessonCard, { lesson, stage }),
        /* @__PURE__ */ a(HintCard, { session })
      ] }),
      /* @__PURE__ */ a(FannedHand, { controller }),
      review ? /* @__PURE__ */ a(ReviewBar, { review }) : /* @__PURE__ */ a(ActionBar, { controller })
    ] }),
    /* @__PURE__ */ a(Players, { controller }),
    /* @__PURE__ */ a(OpenDialog, { controller }),
    /* @__PURE__ */ a(Composer, { controller })
  ] });
}

// web/games/season0/game.tsx
function Summary2({ summary: { title, roles, objectives, cards } }) {
  const completed = objectives.filter((status) => status === "completed").length;
  return /* @__PURE__ */ a("span", { class: "summary", children: [
    /* @__PURE__ */ a(Roles, { roles, Badge }),
    /* @__PURE__ */ a("span", { class: "hint", children: [
      written(title),
      " \xB7 ",
      t("season0-summary", { completed, objectives: objectives.length, cards })
    ] })
  ] });
}
var Suit = ({ of }) => /* @__PURE__ */ a("svg", { class: `s0-${of}`, viewBox: "-11 -11 22 22", "aria-hidden": "true", children: SHAPES[of] ? /* @__PURE__ */ a("path", { d: SHAPES[of], fill: "var(--light)" }) : /* @__PURE__ */ a("circle", { r: "5", fill: "var(--danger)" }) });
function Debrief({ view }) {
  return /* @__PURE__ */ a("div", { class: "s0-debrief", children: [
    /* @__PURE__ */ a("strong", { class: `s0-stamp s0-${view.grade}`, children: t("season0-grade", { grade: String(view.grade) }) }),
    view.objectives.map((objective, n) => /* @__PURE__ */ a(ObjectiveFile, { objective, number: n + 1 }))
  ] });
}
var game_default = {
  Table,
  Backdrop: () => /* @__PURE__ */ a(Chart, {}),
  Summary: Summary2,
  Badge,
  Rules,
  Debrief,
  Plan,
  campaign: home_exports,
  lesson,
  tracker: { options: ["players"], Suit },
  suits: Object.keys(SHAPES),
  difficulty: ({ summary }) => written(summary.title),
  apply,
  present,
  asking,
  consequence,
  roleOf(view, seat) {
    const player = view.players.find((each) => each.seat === seat);
    return player?.powers[0] ?? player?.passport.find((page) => !page.burned)?.occupation ?? "no-alias";
  }
};
export {
  game_default as default
};
