/** Season 0's view and guide: see docs/season0-formats.md. */

import type { Session } from "../../table/session";
import type { Message, Text } from "../../app/types";

export interface City {
  id: string;
  region: string;
  side: string;
  keypad: number;
  x: number;
  y: number;
}

export interface Alias {
  occupation: string;
  side: string;
  name: string;
  portrait: number[] | null;
  specialised: boolean;
  assets: { kind: string; city: string | null }[];
  liabilities: { kind: string; where: string | null }[];
  cover: string[];
  burned: boolean;
}

export interface Player {
  seat: string;
  alias: string | null;
  passport: Alias[];
  powers: string[];
  city: string;
  hand: string[];
  symptoms: number;
  action_tokens: number;
  room: number | null;
}

export interface Room {
  column: number;
  row: number;
  name: Text | null;
  text: Text | null;
  area: string | null;
}

export interface Passage {
  rooms: number[];
  tokens: number;
  security: string[];
  revealed: boolean;
  hatchway: boolean;
  tunnel: boolean;
}

/** Each kind has only some of the later fields. */
export interface Objective {
  kind: string;
  status: string;
  title: Text | null;
  debrief: Text | null;
  places: string[];
  city: string;
  cities: string[];
  region: string;
  identified: boolean;
  chance: number;
  covered: string[];
  spread: string[];
  escapes: boolean;
  rooms: Room[];
  passages: Passage[];
  goal: number;
  cards_needed: number;
  showing: string;
  discovered: string[];
}

type ByCity = Record<string, number>;

export interface View {
  mission: { title: Text; briefing: Text | null };
  parts: string[];
  players: Player[];
  objectives: Objective[];
  turn: string;
  step: string;
  actions_left: number;
  threats_left: number;
  escalations: number;
  threat_level: number;
  pending: { task: string; seat: string; about: string | null }[];
  discarding: string[];
  lasting: string[];
  supply: { agents: number; tokens: number };
  agents: ByCity;
  incidents: ByCity;
  cubes: ByCity;
  outbreaks: ByCity;
  watched: ByCity;
  exposed: ByCity;
  keypad: ByCity;
  links: string[][] | null;
  teams: Record<string, string>;
  safehouses: string[];
  restrictions: string[];
  contaminated: string[];
  pursuit: string[];
  checkpoints: string[][];
  control_centres: string[];
  bugs: string[];
  satellites: string[];
  player_piles: { cards: number; escalations: number; satellites: number }[];
  player_discard: string[];
  threat_layers: string[][];
  threat_discard: string[];
  game_end: string[];
  result: string | null;
  grade: string | null;
}

/** What of the board lasts from game to game. */
export type Scars = Pick<View, "watched" | "exposed" | "safehouses" | "contaminated" | "control_centres" | "bugs">;

export interface Route {
  moves: string[];
  card: string | null;
  at_once: number;
}

export interface Guide {
  usage: Record<string, string[]>;
  actions: string[];
  refusals: Record<string, Message>;
  routes: Record<string, Record<string, Route[]>>;
  cover_at_stake: number;
  stickers: Record<string, string | null>;
}

export interface Move {
  text: string;
  seat: string;
  verb: string;
  args: string[];
  cards: string[];
}

export type Season0Session = Session<View>;
