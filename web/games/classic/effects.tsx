// How each effect is shown: its change to the picture, its time and sound, and its look in the log.

import type { Effect, Player, View } from "../../net/generated/classic";
import { brief, logged, type Presentation, type Presentations, staged } from "../../table/presentation";
import { suitOf } from "./board/geography";
import { Cubes, Suit } from "./pieces";

/** Only as much as the eye needs between two true views: the server's next one replaces it. */
export function apply(before: View, effect: Effect) {
  const view = structuredClone(before);
  const seat = "pawn" in effect ? effect.pawn : "seat" in effect ? effect.seat : view.turn;
  const player = view.players.find((each) => each.seat === seat) as Player;
  const lose = (cards: string[]) => {
    const kept = player.hand.filter((card) => !cards.includes(card));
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
};

export function present(effect: Effect): Presentation {
  if (effect.type === "pawn-moved" && effect.verb !== "drive") return brief(330, "flight");
  if (effect.type === "game-ended" && effect.result === "won") return staged(1800, "triumph", "good");
  return PRESENTATIONS[effect.type];
}

export function mark(effect: Effect) {
  if ("number" in effect && "colour" in effect) return <Cubes colour={effect.colour} />;
  return "card" in effect && <Suit of={suitOf(effect.card)} />;
}
