/** Rapid Response's view and guide: see docs/rapid-response.md. */

import type { Session } from "../../table/session";
import type { Message } from "../../app/types";

export interface Player {
  seat: string;
  role: string;
  room: string;
  dice: string[];
  spent: number;
  distracted: boolean;
}

export interface Room {
  groups: number[];
  payoffs: number[];
  filled: number;
  pays: number;
  waste_dice: number;
}

export interface View {
  players: Player[];
  turn: string;
  step: "roll" | "act";
  rerolls_left: number;
  locked: Record<string, { seat: string; face: string }[]>;
  skipped: boolean;
  hq: string | null;
  cargo: Record<string, number>;
  stock: Record<string, number>;
  capacity: number;
  waste: number;
  waste_that_loses: number;
  tokens: number;
  plane: string;
  ring: string[];
  cities: string[];
  needs: Record<string, Record<string, number>>;
  urgent: Record<string, string[]>;
  ready: string[];
  delivered: string[];
  city_cards: number;
  crisis: string | null;
  choosing: string | null;
  rooms: Record<string, Room>;
  timer: "standard" | "long" | "practice";
  timer_seconds: number;
}

export interface Tap {
  moves?: string[];
  why?: Message;
}

export interface Guide {
  rooms: Record<string, { walk: Tap; price: number; spend: string[]; groups: (Tap | null)[] }>;
  cities: Record<string, Tap>;
  keep: string[];
  refusals: Record<string, Message>;
}

export type RapidSession = Session<View>;
