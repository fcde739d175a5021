// How each effect sounds, and how the log draws it. Every second counts here, so none holds the next state back.

import type { Effect } from "../../net/generated/rapid-response";
import { logged, type Presentations } from "../../table/presentation";

const PRESENTATIONS: Presentations<Effect> = {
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
  "game-ended": logged("", "defeat"),
};

export const present = (effect: Effect) =>
  effect.type === "game-ended" && effect.result === "won" ? logged() : PRESENTATIONS[effect.type];
