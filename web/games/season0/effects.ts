// How each effect changes the picture, how long it stays, and how the log draws it.

import type { Effect, Player, View } from "../../net/generated/season0";
import { brief, logged, type Presentation, type Presentations, staged } from "../../table/presentation";

export function apply(view: View, effect: Effect): View {
  const withPlayer = (seat: string, change: (player: Player) => Partial<Player>) => ({
    ...view,
    players: view.players.map((each) => (each.seat === seat ? { ...each, ...change(each) } : each)),
  });
  const withNumber = (field: "agents" | "cubes" | "incidents" | "outbreaks", city: string, number: number) => ({
    ...view,
    [field]: { ...view[field], [city]: number },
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
        supply: { ...view.supply, tokens: effect.left },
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

const PRESENTATIONS: Presentations<Effect> = {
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
  "incident-turned": staged(3000, "card", "warning"),
  "incident-harmless": staged(1100, undefined, "detail"),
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
  "game-ended": staged(1800, "defeat", "bad"),
};

export function present(effect: Effect): Presentation {
  const succeeded = "status" in effect ? effect.status === "completed" : "result" in effect && effect.result === "won";
  return succeeded ? staged(1600, "triumph", "good") : PRESENTATIONS[effect.type];
}
