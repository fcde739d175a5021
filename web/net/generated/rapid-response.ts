// Made by `npm run types` from the types in Python. Do not edit.

export type Effect =
  | TurnBegan
  | Rolled
  | Rerolled
  | DieBorrowed
  | DieDistracted
  | DieTurned
  | DieLeft
  | DiceAssigned
  | PawnMoved
  | PlaneFlew
  | CratesMade
  | CrateReturned
  | WasteMade
  | WasteRecycled
  | CitySupplied
  | TokenEarned
  | TimeRanOut
  | CityDrawn
  | CrisisDrawn
  | CrisisLifted
  | UrgentPlaced
  | UrgentDelivered
  | PlaneEvacuated
  | GameEnded;

export interface Wire {
  view: View;
  guide: Guide;
  summary: Summary;
  effect: Effect;
  odds: Odds;
}
export interface View {
  turn: string;
  step: "roll" | "act";
  rerolls_left: number;
  locked: {
    [k: string]: LockedDie[];
  };
  skipped: boolean;
  hq: string | null;
  cargo: {
    [k: string]: number;
  };
  waste: number;
  tokens: number;
  reserve: number;
  sand: number;
  out_of_time: boolean;
  plane: string;
  cities: string[];
  urgent: {
    [k: string]: string[];
  };
  delivered: string[];
  crisis: string | null;
  choosing: string | null;
  crises_to_come?: string[];
  players: Player[];
  city_cards: number;
  crisis_cards: number;
  stock: {
    [k: string]: number;
  };
  needs: {
    [k: string]: {
      [k: string]: number;
    };
  };
  ready: string[];
  rooms: {
    [k: string]: Room;
  };
  ring: string[];
  capacity: number;
  waste_that_loses: number;
  timer: string;
  timer_seconds: number;
  result: string | null;
}
export interface LockedDie {
  seat: string;
  face: string;
}
export interface Player {
  role: string;
  room: string;
  dice: string[];
  distracted: boolean;
  seat: string;
  spent: number;
}
export interface Room {
  groups: number[];
  payoffs: number[];
  filled: number;
  pays: number;
  waste_dice: number;
}
/**
 * Empty for all but the player whose turn it is.
 */
export interface Guide {
  rooms?: {
    [k: string]: RoomGuide;
  };
  cities?: {
    [k: string]: Tap;
  };
  keep?: string[];
  refusals?: {
    [k: string]: MessageData;
  };
}
export interface RoomGuide {
  walk: Tap;
  price: number;
  spend: string[];
  groups: (Tap | null)[];
}
/**
 * The moves that a tap plays, or why it is refused.
 */
export interface Tap {
  moves?: string[];
  stops?: string[];
  why?: MessageData;
}
/**
 * A message as JSON data, for a browser to put into words.
 */
export interface MessageData {
  key: string;
  args: {
    [k: string]: string | number | MessageData;
  };
}
export interface Summary {
  roles: string[];
  delivered: number;
  cities: number;
  tokens: number;
  timer: string;
}
export interface TurnBegan {
  type: "turn-began";
  seat: string;
  seen_by?: string[];
}
export interface Rolled {
  type: "rolled";
  seat: string;
  faces: string[];
  seen_by?: string[];
}
export interface Rerolled {
  type: "rerolled";
  seat: string;
  faces: string[];
  seen_by?: string[];
}
export interface DieBorrowed {
  type: "die-borrowed";
  seat: string;
  seen_by?: string[];
}
export interface DieDistracted {
  type: "die-distracted";
  seat: string;
  seen_by?: string[];
}
export interface DieTurned {
  type: "die-turned";
  seat: string;
  face: string;
  seen_by?: string[];
}
export interface DieLeft {
  type: "die-left";
  seat: string;
  face: string;
  seen_by?: string[];
}
export interface DiceAssigned {
  type: "dice-assigned";
  seat: string;
  room: string;
  faces: string[];
  seen_by?: string[];
}
export interface PawnMoved {
  type: "pawn-moved";
  seat: string;
  room: string;
  seen_by?: string[];
}
export interface PlaneFlew {
  type: "plane-flew";
  seat: string;
  city: string;
  seen_by?: string[];
}
export interface CratesMade {
  type: "crates-made";
  seat: string;
  crate: string;
  number: number;
  seen_by?: string[];
}
export interface CrateReturned {
  type: "crate-returned";
  crate: string;
  seen_by?: string[];
}
export interface WasteMade {
  type: "waste-made";
  faces: string[];
  number: number;
  waste: number;
  seen_by?: string[];
}
export interface WasteRecycled {
  type: "waste-recycled";
  seat: string;
  number: number;
  waste: number;
  seen_by?: string[];
}
export interface CitySupplied {
  type: "city-supplied";
  seat: string;
  city: string;
  seen_by?: string[];
}
export interface TokenEarned {
  type: "token-earned";
  tokens: number;
  seen_by?: string[];
}
export interface TimeRanOut {
  type: "time-ran-out";
  tokens: number;
  seen_by?: string[];
}
export interface CityDrawn {
  type: "city-drawn";
  city: string;
  seen_by?: string[];
}
export interface CrisisDrawn {
  type: "crisis-drawn";
  crisis: string;
  seen_by?: string[];
}
export interface CrisisLifted {
  type: "crisis-lifted";
  crisis: string;
  seen_by?: string[];
}
export interface UrgentPlaced {
  type: "urgent-placed";
  city: string;
  crisis: string;
  seen_by?: string[];
}
export interface UrgentDelivered {
  type: "urgent-delivered";
  city: string;
  crisis: string;
  seen_by?: string[];
}
export interface PlaneEvacuated {
  type: "plane-evacuated";
  city: string;
  seen_by?: string[];
}
export interface GameEnded {
  type: "game-ended";
  result: string;
  seen_by?: string[];
}
export interface Odds {
  groups: {
    [k: string]: (number | null)[];
  };
}
