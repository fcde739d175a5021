// How each effect changes the picture, how long it stays, and how the log draws it.

import { Card } from "./table/cards";
import { INFECTION, isCity } from "./board/geography";
import { capitalised, t } from "../../app/words";
import type { Beat, Effect } from "../../app/types";
import type { Player, Season0Session, View } from "./types";

export function apply(view: View, effect: Effect): View {
  const { type, seat, city, card } = effect;
  const withPlayer = (change: (player: Player) => Partial<Player>) => ({
    ...view,
    players: view.players.map((each) => (each.seat === seat ? { ...each, ...change(each) } : each)),
  });
  const withNumber = (field: "agents" | "cubes" | "incidents" | "outbreaks", number: number) => ({
    ...view,
    [field]: { ...view[field], [city]: number },
  });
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

const LINGERING: Record<string, [milliseconds: number, sound?: string]> = {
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

const SOUNDS: Record<string, string> = {
  "pawn-moved": "step",
  "team-moved": "step",
  "agents-removed": "good",
  "team-assembled": "good",
  "safehouse-built": "good",
  "room-entered": "step",
  "event-played": "card",
};

export function beat({ type, status, result }: Effect): Beat {
  if (LINGERING[type]) return { milliseconds: LINGERING[type][0], sound: LINGERING[type][1], lingers: true };
  if (type === "objective-ended" || type === "game-ended")
    return { milliseconds: 0, sound: status === "completed" || result === "won" ? "triumph" : "defeat" };
  return { milliseconds: SOUNDS[type] ? 240 : 0, sound: SOUNDS[type] };
}

const STYLES: Record<string, string[]> = {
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

export function logged({ type, status, result }: Effect) {
  if (status || result) return { style: status === "completed" || result === "won" ? "good" : "bad" };
  return { style: Object.keys(STYLES).find((style) => STYLES[style].includes(type)) ?? "" };
}

function cardOf({ type, card, city, region, kind, regions }: Effect) {
  switch (type) {
    case "card-drawn":
      return <Card card={card} kind={isCity(card) ? "city" : "event"} />;
    case "escalation-drawn":
      return <Card card="escalation" kind="player" />;
    case "satellite-drawn":
      return <Card card={`satellite-${region}`} kind="player" />;
    case "threat-turned":
    case "escalation-struck":
      return <Card card={city} kind="threat" />;
    case "infection-turned":
      return <Card card={INFECTION + city} kind="threat" />;
    case "target-revealed":
      return <Card card={city} kind="target" />;
    case "incident-turned":
      return (
        <Card card={card} kind="incident">
          <p>{capitalised(t("season0-incident-effect", { kind, regions: regions.join(" ") }))}</p>
        </Card>
      );
  }
  return null;
}

/** The latest cards to be turned, shown large over the map. */
export function Stage({ session }: { session: Season0Session }) {
  const scene = session.playback.scene.value;
  const cards = scene.map((effect, n) => ({ n, card: cardOf(effect) })).filter(({ card }) => card);
  const alarming = ["escalation-drawn", "incident", "outbreak"].includes(scene.at(-1)?.type ?? "");
  return (
    <>
      {alarming && <div key={scene.length} class="alarm"></div>}
      <div class="s0-stage" aria-hidden="true">
        {cards.slice(-2).map(({ n, card }) => (
          <div key={n}>{card}</div>
        ))}
      </div>
    </>
  );
}
