// How each effect is shown: its time and sound, and its look in the log.

import { t } from "../../app/words";
import type { Effect } from "../../net/generated/classic";
import { brief, logged, type Presentation, type Presentations, staged } from "../../table/presentation";
import { suitOf } from "./board/geography";
import { Cubes, MarkerSign, Suit } from "./pieces";

const PRESENTATIONS: Presentations<Effect> = {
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
  "cube-blocked": staged(600, undefined, "detail"),
  outbreak: staged(1100, "blast", "bad"),
  "supply-empty": staged(1500, undefined, "bad"),
  "forecast-shown": logged(),
  "forecast-ordered": logged(),
  "infection-removed": brief(400, "good"),
  "quiet-night-passed": staged(1400, "good", "good"),
  "game-ended": staged(1800, "defeat", "bad"),

  "cube-removed": brief(200, "good"),
  "samples-returned": brief(200, "card"),
  "card-recovered": brief(200, "card"),
  "role-changed": brief(400, "good"),
  "actions-added": brief(200, "good"),
  "pawn-ordered": logged(),
  "event-ended": logged("detail"),
  "outbreak-cancelled": staged(1400, "good", "good"),
  "infection-seen": staged(600, "card", "detail"),
  "infection-dismissed": staged(900, "good", "good"),
  "player-card-seen": brief(250, "card", "detail"),
  "player-cards-ordered": logged(),

  "special-drawn": staged(700, "card", "detail"),
  "special-began": staged(3600, "alarm", "bad"),
  "special-ended": brief(300, undefined, "detail"),
  "strain-named": staged(1800, "alarm", "bad"),
  "eradication-undone": staged(1400, "thud", "bad"),
  "cubes-lost": staged(1200, "thud", "warning"),
  "infection-added": staged(900, undefined, "warning"),
  "infections-repeated": staged(1200, undefined, "warning"),
  "mutation-turned": staged(1200, "alarm", "warning"),
  "bottom-turned": staged(700, "card"),
  "marker-placed": brief(200, "good"),
  "marker-lifted": logged(),
  "marker-changed": brief(300, undefined, "detail"),
  "cdc-turn-began": logged("heading"),
};

export function present(effect: Effect): Presentation {
  if (effect.type === "pawn-moved" && effect.verb !== "drive") return brief(330, "flight");
  if (effect.type === "game-ended" && effect.result === "won") return staged(1800, "triumph", "good");
  if (effect.type === "cube-blocked" && effect.shield === "marker") return staged(1100, "good", "good");
  return PRESENTATIONS[effect.type];
}

export const gloss = (effect: Effect) => (effect.type === "special-began" ? t(`classic-about-${effect.card}`) : "");

export function mark(effect: Effect) {
  if (("number" in effect || "cubes" in effect) && "colour" in effect) return <Cubes colour={effect.colour} />;
  if (effect.type.startsWith("marker-")) return <MarkerSign />;
  return "card" in effect && <Suit of={suitOf(effect.card)} />;
}
