// How each effect is shown: its change to the picture, its time and sound, and its look in the log.

import { suitOf } from "./board/geography";
import { Cubes, Suit } from "./pieces";
import type { Beat, Effect } from "../../app/types";
import type { View } from "./types";

/** Only as much as the eye needs between two true views: the server's next one replaces it. */
export function apply(before: View, effect: Effect) {
  const view = structuredClone(before);
  const player = view.players.find((each) => each.seat === (effect.pawn ?? effect.seat)) ?? view.players[0];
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
      const cubes = (view.cubes[effect.city] ??= {});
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

const brief = (milliseconds: number, sound?: string): Beat => ({ milliseconds, sound });
const staged = (milliseconds: number, sound?: string): Beat => ({ milliseconds, sound, lingers: true });

const BEATS: Record<string, Beat> = {
  "cubes-treated": brief(200, "good"),
  "cubes-cleared": brief(200, "good"),
  "station-built": brief(200, "good"),
  "knowledge-shared": brief(200, "card"),
  "event-stored": brief(200, "card"),
  "card-discarded": brief(200, "card"),
  "event-played": brief(250, "card"),
  "infection-removed": brief(400, "good"),
  "cure-discovered": staged(1700, "triumph"),
  "disease-eradicated": staged(1400, "good"),
  "cards-drawn": staged(350),
  "card-drawn": staged(750, "card"),
  "epidemic-drawn": staged(1500, "alarm"),
  "rate-increased": staged(1100),
  "epidemic-struck": staged(1200, "card"),
  intensified: staged(1500, "card"),
  "infection-turned": staged(700, "card"),
  "no-infection-card": staged(900),
  "cubes-placed": staged(700, "thud"),
  "cube-blocked": staged(1000),
  outbreak: staged(1400, "blast"),
  "supply-empty": staged(1500),
  "quiet-night-passed": staged(1400, "good"),
};

export function beat(effect: Effect) {
  if (effect.type === "pawn-moved") return effect.verb === "drive" ? brief(230, "step") : brief(330, "flight");
  if (effect.type === "game-ended") return staged(900, effect.result === "won" ? "triumph" : "defeat");
  return BEATS[effect.type] ?? brief(0);
}

const STYLES: Record<string, string[]> = {
  heading: ["turn-began"],
  good: ["cure-discovered", "disease-eradicated", "quiet-night-passed"],
  bad: ["epidemic-drawn", "outbreak", "supply-empty"],
  detail: ["cards-spent", "card-drawn", "card-received", "cubes-placed", "cube-blocked", "event-removed"],
};

export function logged(effect: Effect) {
  const usual = Object.keys(STYLES).find((style) => STYLES[style].includes(effect.type)) ?? "";
  const style = effect.type === "game-ended" ? (effect.result === "won" ? "good" : "bad") : usual;
  if (effect.type.startsWith("cubes-")) return { style, mark: <Cubes colour={effect.colour} /> };
  return { style, mark: effect.card && <Suit of={suitOf(effect.card)} /> };
}
