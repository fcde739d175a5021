/** What the server sends (see docs/http.md), and what a game's folder gives the shell. */

import type { ComponentChildren, FunctionComponent } from "preact";
import type { Lesson } from "../coach/lesson";
import type { CampaignSession } from "../campaign/campaign";
import type { Session } from "../table/session";

export type Children = ComponentChildren;

export interface Message {
  key: string;
  args: Record<string, string | number | Message>;
}

/** Words from a data file, by language. */
export type Text = Record<string, string>;

export interface Effect {
  type: string;
  seen_by?: string[];
  [field: string]: any;
}

export type Named = [deck: string, card: string];

export type Entry =
  | { kind: "deal"; effects: Effect[]; named?: Named[] }
  | { kind: "move"; seat: string; effects: Effect[]; named?: Named[] }
  | { kind: "intent"; seat: string; message: Message }
  | { kind: "undo"; seat: string }
  | { kind: "note"; message: Message }
  | { kind: "chat"; seat: string | null; name: string; text: string };

export type Pace = "always" | "key" | "never";
export type Options = Record<string, any>;

export interface Seat {
  name: string;
  open: boolean;
  bot: boolean;
  connected: boolean;
  pace: Pace;
}

export interface Request {
  number: number;
  seat: string;
  undo: boolean;
  moves: string[];
  waiting: string[];
}

export type Reach = { who: "device" | "network" | "public"; urls: string[] } | null;

export interface CampaignState<View = any> {
  id: string;
  game: string;
  version: number;
  view: View;
  table: string | null;
  last_table: string | null;
  host: boolean;
  invitation: string;
  reach: Reach;
}

export interface TableState<View = any, Guide = any> {
  id: string;
  game: string;
  options: Options;
  version: number;
  view: View;
  legal: string[];
  guide: Guide | null;
  result: string | null;
  seed: string | null;
  you: { seats: string[]; host: boolean; invited: boolean };
  invitation: string | null;
  reach: Reach;
  seats: Record<string, Seat>;
  spectators: string[];
  consent: boolean;
  request: Request | null;
  box: boolean;
  campaign: string | null;
  timer: { left: number; running: boolean; paused: string | null; by_the_clock: boolean } | null;
  preparing: number | null;
  moment: { key: boolean; go_on: string; draws: boolean } | null;
  waiting: string[];
  no_undo: Message | null;
  rematch: string | null;
  log_from: number;
  log: Entry[];
}

export interface Pointing {
  seat: string | null;
  name: string;
  places: string[];
}

export interface Reply {
  status: number;
  message?: Message;
  [field: string]: any;
}

export interface Option {
  name: string;
  kind: "one-of" | "one-each" | "seat" | "file";
  default: any;
  choices: any[];
  or_file?: boolean;
  narrowed?: Record<string, Record<string, string[]>>;
}

export interface GameKind {
  id: string;
  options: Option[];
  reviewed: boolean;
  odds: boolean;
  box: boolean;
  campaign: boolean;
}

export interface Hint {
  version: number;
  plan: string[];
  reason: Message | null;
  win_chance: number | null;
}

export interface Better {
  at: number;
  played: string[];
  plan: string[];
  reason: Message | null;
  chances: { played: number; plan: number };
}

export interface Verdicts {
  turns: { seat: string; start: number; chance: number; decisions: number; luck: number; better: Better | null }[];
  end: number;
  costliest: number[];
}

export interface Wanted {
  deck: string;
  prompt: Message;
  possible: string[];
}

export interface Listed {
  id: string;
  game: string;
  result: string | null;
  updated: number;
  names: string[];
  summary: any;
  /** But for those that are files. */
  options: Options;
  host?: string;
}

/** How an effect is played out. */
export interface Beat {
  milliseconds: number;
  sound?: string;
  /** Whether it stays on show even when nothing follows it. */
  lingers?: boolean;
}

export interface Box {
  /** One card of the box. With `onClick` it is a button. */
  Chip(props: { card: string; kind?: string; onClick?: () => void }): Children;
  /** The cards of a deck of the box, in groups that people tell apart at a glance. */
  suits(deck: string, options: Options): { id: string; label: Children; cards: string[] }[];
  /** The options that mean nothing to a cardboard game. */
  ignores: string[];
}

export type Defaulted = "roleOf" | "asking" | "proposed";

/** The default export of `web/games/GAME/game.tsx`. Beside it lies `game.css`. */
export type OwnPage<View> = Omit<GamePage<View>, Defaulted> & Partial<GamePage<View>>;

export interface GamePage<View = any> {
  Table: FunctionComponent<{ session: Session<View> }>;
  /** The picture behind the start page and the lobby. */
  Backdrop: FunctionComponent;
  /** A line in the list of games to resume. */
  Summary: FunctionComponent<{ summary: any }>;
  /** The token of a role, or of whatever else each seat has one of. */
  Badge: FunctionComponent<{ of: string; seat?: string }>;
  /** With a `data-topic` on whatever `Session.openRules` can open at. */
  Rules: FunctionComponent<{ options: Options; view?: View }>;
  /** The figures on the end screen. */
  Debrief: FunctionComponent<{ view: View }>;
  /** Some moves in words, as a numbered list. */
  Plan: FunctionComponent<{ moves: string[] }>;
  lesson: Lesson;
  /** What the history groups a game under: its level in words, or "" if it has none. */
  difficulty(table: Listed): string;
  /** For a game that has a campaign: its home page, and its line in a list. */
  campaign?: { Home: FunctionComponent<{ session: CampaignSession }>; Summary: FunctionComponent<{ summary: any }> };
  /** For a game that can be followed beside its box. */
  box?: Box;
  roleOf(view: View, seat: string): string;
  /** The view as it is after the effect, so that a sequence can be shown step by step. */
  apply(view: View, effect: Effect): View;
  beat(effect: Effect): Beat;
  /** How the log draws the effect. */
  logged(effect: Effect): { style: string; mark?: Children };
  /** What someone is asked to agree to. */
  asking(moves: string[]): string;
  /** Options that a lobby should suggest after the host has changed one. */
  proposed(options: Options, changed: string): Options;
}
