// What a game's folder gives the shell.

import type { ComponentChildren } from "preact";
import type { CampaignSession } from "../campaign/campaign";
import type { Lesson } from "../coach/lesson";
import type { MoveData } from "../net/generated/server";
import type { ListedCampaign, Options, Wire } from "../net/wire";
import type { Presentation } from "../table/presentation";
import type { Session } from "../table/session";

export type Children = ComponentChildren;

/** Words from a data file, by language. */
export type Text = Record<string, string>;

export interface Box {
  /** One card of the box. With `onClick` it is a button. */
  Chip(props: { card: string; kind?: string; onClick?: () => void }): Children;
  /** The cards of a deck of the box, in groups that people tell apart at a glance. */
  suits(deck: string, options: Options): { id: string; label: Children; cards: string[] }[];
  /** The options that mean nothing to a cardboard game. */
  ignores: string[];
}

export interface TrackerPart {
  /** The options that shape the decks. */
  options: string[];
  /** The sign of a card's suit. A card that joins the deck later has the suit "spare". */
  Suit(props: { of: string }): Children;
}

export type Defaulted = "roleOf" | "asking" | "proposed";

/** The default export of `web/games/GAME/game.tsx`. Beside it lie `game.css` and `cover.svg`. */
export type OwnPage<G extends Wire> = Omit<GamePage<G>, Defaulted> & Partial<GamePage<G>>;

/** Its members are written as methods, so that the shell can hold any game's page as a plain `GamePage`. */
export interface GamePage<G extends Wire = Wire> {
  Table(props: { session: Session<G> }): Children;
  /** The picture behind the start page and the lobby. */
  Backdrop(): Children;
  /** A line in the list of games to resume. */
  Summary(props: { summary: G["summary"] }): Children;
  /** The token of a role, or of whatever else each seat has one of. */
  Badge(props: { of: string; seat?: string }): Children;
  /** With a `data-topic` on whatever `Session.openRules` can open at. */
  Rules(props: { options: Options; view?: G["view"] }): Children;
  /** The figures on the end screen. */
  Debrief(props: { view: G["view"]; options: Options }): Children;
  /** Some moves in words, as a numbered list. */
  Plan(props: { moves: MoveData[] }): Children;
  lesson: Lesson;
  /** What the history groups a game under: its level in words, or "" if it has none. */
  difficulty(table: { options: Options; summary: G["summary"] }): string;
  /** For a game that has a campaign: its home page, and its line in a list. */
  campaign?: {
    Home(props: { session: CampaignSession<G> }): Children;
    Summary(props: { summary: ListedCampaign<G>["summary"] }): Children;
  };
  /** For a game that can be followed beside its box. */
  box?: Box;
  /** For a game whose odds can be followed alone. */
  tracker?: TrackerPart;
  /** For a game whose bots can be asked for favours: what they can collect. */
  suits?: string[];
  /** For a game that can take days: the cards that a seat could let others take, and how one looks. */
  handing?: {
    cards(view: G["view"], seat: string): string[];
    Chip(props: { card: string; "aria-pressed": boolean; onClick: () => void }): Children;
  };
  roleOf(view: G["view"], seat: string): string;
  /** The view as it is after the effect, so that a sequence can be shown step by step. */
  apply(view: G["view"], effect: G["effect"]): G["view"];
  present(effect: G["effect"]): Presentation;
  /** A small picture for its line of the log. */
  mark?(effect: G["effect"]): Children;
  /** What it means, where its line of the log only names it. Otherwise "". */
  gloss?(effect: G["effect"]): string;
  /** What someone is asked to agree to. */
  asking(moves: MoveData[]): string;
  /** What it would mean for them. */
  consequence?(session: Session<G>, moves: MoveData[]): string;
  /** Options that a lobby should suggest after the host has changed one. */
  proposed(options: Options, changed: string): Options;
}
