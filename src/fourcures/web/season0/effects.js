// How each effect changes the picture, how long it stays, and how the log draws it.

import { html } from "../vendor/bundle.js";
import { Card } from "./cards.js";
import { INFECTION, isCity } from "./geography.js";
import { capitalised, t } from "../shell/words.js";

/** @import { Beat, Effect } from "../shell/types.js" */
/** @import { Player, Season0Session, View } from "./types.js" */

/** @param {View} view @param {Effect} effect @returns {View} */
export function apply(view, effect) {
  const { type, seat, city, card } = effect;
  /** @param {(player: Player) => Partial<Player>} change */
  const withPlayer = (change) => ({
    ...view,
    players: view.players.map((each) => (each.seat === seat ? { ...each, ...change(each) } : each)),
  });
  /** @param {"agents" | "cubes" | "incidents" | "outbreaks"} field @param {number} number */
  const withNumber = (field, number) => ({ ...view, [field]: { ...view[field], [city]: number } });
  switch (type) {
    case "pawn-moved":
      return withPlayer(() => ({ city }));
    case "team-moved":
    case "team-assembled":
    case "team-recalled":
      return { ...view, teams: { ...view.teams, [effect.team]: city } };
    case "agents-placed":
    case "agents-removed":
      return withNumber("agents", effect.now ?? effect.left);
    case "cubes-placed":
    case "cube-removed":
      return withNumber("cubes", effect.now ?? effect.left);
    case "incident":
    case "outbreak":
      return {
        ...withNumber(`${type}s`, (view[`${type}s`][city] ?? 0) + 1),
        supply: { ...view.supply, tokens: effect.left },
      };
    case "card-drawn":
      return withPlayer(({ hand }) => ({ hand: [...hand, card] }));
    case "card-spent":
    case "card-discarded":
    case "event-played":
      return withPlayer(({ hand }) => ({ hand: hand.filter((each) => each !== card) }));
    case "safehouse-built":
      return { ...view, safehouses: [...view.safehouses, city] };
    case "safehouse-closed":
      return { ...view, safehouses: view.safehouses.filter((each) => each !== city) };
    case "threat-raised":
      return { ...view, escalations: view.escalations + 1, threat_level: effect.level };
    default:
      return view;
  }
}

/** @type {Record<string, [milliseconds: number, sound?: string]>} */
const LINGERING = {
  "card-drawn": [750, "card"],
  "escalation-drawn": [1300, "alarm"],
  "satellite-drawn": [1800, "alarm"],
  "threat-raised": [900],
  "escalation-struck": [1200, "thud"],
  intensified: [1100, "card"],
  "threat-turned": [700, "card"],
  "infection-turned": [700, "card"],
  "agents-placed": [450, "thud"],
  "cubes-placed": [500, "thud"],
  incident: [1900, "blast"],
  outbreak: [1700, "blast"],
  "incident-turned": [3000, "card"],
  "incident-harmless": [1100],
  "incident-without-effect": [1800],
  "cover-lost": [1800, "alarm"],
  "cover-scratched": [1500, "dice"],
  "team-recalled": [1600, "flight"],
  "safehouse-closed": [1300, "thud"],
  "target-revealed": [1800, "call"],
  "pursuit-spread": [1800, "alarm"],
  "fugitive-escaped": [2200, "defeat"],
  "city-exposed": [1400, "thud"],
  "put-out": [1200, "step"],
};

/** @type {Record<string, string>} */
const SOUNDS = {
  "pawn-moved": "step",
  "team-moved": "step",
  "agents-removed": "good",
  "team-assembled": "good",
  "safehouse-built": "good",
  "room-entered": "step",
  "event-played": "card",
};

/** @param {Effect} effect @returns {Beat} */
export function beat({ type, status, result }) {
  if (LINGERING[type]) return { milliseconds: LINGERING[type][0], sound: LINGERING[type][1], lingers: true };
  if (type === "objective-ended" || type === "game-ended")
    return { milliseconds: 0, sound: status === "completed" || result === "won" ? "triumph" : "defeat" };
  return { milliseconds: SOUNDS[type] ? 240 : 0, sound: SOUNDS[type] };
}

/** @type {Record<string, string[]>} */
const STYLES = {
  heading: ["turn-began"],
  bad: ["incident", "outbreak", "escalation-drawn", "fugitive-escaped", "team-recalled", "liability-gained"],
  warning: [
    "cover-lost",
    "cover-scratched",
    "incident-turned",
    "safehouse-closed",
    "satellite-drawn",
    "pursuit-spread",
    "city-exposed",
    "symptoms-taken",
  ],
  good: ["team-assembled", "target-revealed", "pursuit-removed", "satellite-disabled", "area-discovered"],
  detail: [
    "agents-placed",
    "cubes-placed",
    "card-spent",
    "cards-shown",
    "card-drawn",
    "incident-harmless",
    "cover-kept",
    "security-revealed",
  ],
};

/** @param {Effect} effect */
export function logged({ type, status, result }) {
  if (status || result) return { style: status === "completed" || result === "won" ? "good" : "bad" };
  return { style: Object.keys(STYLES).find((style) => STYLES[style].includes(type)) ?? "" };
}

/** @param {Effect} effect */
function cardOf({ type, card, city, region, kind, regions }) {
  switch (type) {
    case "card-drawn":
      return html`<${Card} card=${card} kind=${isCity(card) ? "city" : "event"} />`;
    case "escalation-drawn":
      return html`<${Card} card="escalation" kind="player" />`;
    case "satellite-drawn":
      return html`<${Card} card=${`satellite-${region}`} kind="player" />`;
    case "threat-turned":
    case "escalation-struck":
      return html`<${Card} card=${city} kind="threat" />`;
    case "infection-turned":
      return html`<${Card} card=${INFECTION + city} kind="threat" />`;
    case "target-revealed":
      return html`<${Card} card=${city} kind="target" />`;
    case "incident-turned":
      return html`<${Card} card=${card} kind="incident"
        ><p>${capitalised(t("season0-incident-effect", { kind, regions: regions.join(" ") }))}</p><//
      >`;
  }
  return null;
}

/** The latest cards to be turned, shown large over the map. @param {{session: Season0Session}} props */
export function Stage({ session }) {
  const scene = session.playback.scene.value;
  const cards = scene.map((effect, n) => ({ n, card: cardOf(effect) })).filter(({ card }) => card);
  const alarming = ["escalation-drawn", "incident", "outbreak"].includes(scene.at(-1)?.type ?? "");
  return html`
    ${alarming && html`<div key=${scene.length} class="alarm"></div>`}
    <div class="s0-stage" aria-hidden="true">
      ${cards.slice(-2).map(({ n, card }) => html`<div key=${n}>${card}</div>`)}
    </div>
  `;
}
