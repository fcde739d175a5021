/** The classic game's view and guide: see docs/formats.md. */

import type { Session } from "../../table/session";
import type { Message } from "../../app/types";

export interface Player {
  seat: string;
  role: string;
  city: string;
  hand: string[];
  hand_size: number;
  stored: string | null;
}

export interface View {
  hands: "open" | "hidden";
  players: Player[];
  turn: string;
  step: "actions" | "intensify" | "epidemic" | "infect";
  actions_left: number;
  infections_left: number;
  quiet_night: boolean;
  forecasting: string | null;
  forecast: string[] | null;
  discarding: string[];
  cubes: Record<string, Record<string, number>>;
  supply: Record<string, number>;
  stations: string[];
  cured: string[];
  eradicated: string[];
  outbreaks: number;
  rate_step: number;
  rate: number;
  player_piles: { cards: number; epidemics: number }[];
  infection_layers: string[][];
  player_discard: string[];
  infection_discard: string[];
  player_removed: string[];
  infection_removed: string[];
}

export interface Route {
  moves: string[];
  card: string | null;
}

export interface Leg {
  move: string;
  from: string;
  to: string[] | "anywhere" | "linked";
  card: string | null;
}

export interface Travel {
  legs: Leg[];
  clears: Record<string, number>;
}

export interface Guide {
  travel: Record<string, Travel>;
  refusals: Record<string, Message>;
}

export interface Odds {
  epidemic: number;
  infection: Record<string, number>;
  outbreak: Record<string, number>;
}

export interface Move {
  text: string;
  seat: string;
  verb: string;
  args: string[];
}

export interface City {
  id: string;
  colour: string;
  x: number;
  y: number;
}

export type ClassicSession = Session<View>;
