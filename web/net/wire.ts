// The server's messages are the same for every game, but for a few fields. These types fill those in.

import type * as server from "./generated/server";

/** What the shell reads of any game's effect. */
export interface Effect {
  type: string;
  seen_by?: string[];
}

/** One game's own types: the `Wire` of `generated/GAME.ts`. The shell relies only on what is listed here. */
export interface Wire {
  view: { turn: string };
  guide: unknown;
  effect: Effect;
  summary: { roles: string[] };
  odds: unknown;
  campaign_view?: { name: string };
  campaign_summary?: { name: string };
}

/** `Data`, with the types of some fields replaced. */
type With<Data, Fields> = Omit<Data, keyof Fields> & Fields;

export type Options = server.State["options"];

type Played = server.DealEntry | server.MoveEntry;

export type Entry<G extends Wire = Wire> =
  | Exclude<server.Entry, Played>
  | With<server.DealEntry, { effects: G["effect"][] }>
  | With<server.MoveEntry, { effects: G["effect"][] }>;

/** In a lobby, `view` is null. */
export interface TableState<G extends Wire = Wire> extends Omit<server.State, "view" | "guide" | "log"> {
  view: G["view"] | null;
  guide: G["guide"] | null;
  log: Entry<G>[];
}

export interface ReplayStep<G extends Wire = Wire> extends Omit<server.ReplayStep, "effects" | "view"> {
  effects: G["effect"][];
  view: G["view"];
}

export interface MissedMove<G extends Wire = Wire> extends Omit<server.MissedMove, "before"> {
  before: G["view"];
}

export interface ListedTable<G extends Wire = Wire> extends Omit<server.ListedTable, "summary"> {
  summary: G["summary"] | null;
}

export interface ListedCampaign<G extends Wire = Wire> extends Omit<server.ListedCampaign, "summary"> {
  summary: NonNullable<G["campaign_summary"]>;
}

export interface CampaignState<G extends Wire = Wire> extends Omit<server.CampaignState, "view"> {
  view: NonNullable<G["campaign_view"]>;
}

export type StepTaken<G extends Wire = Wire> = CampaignState<G> & Pick<server.StepTaken, "seat">;

/** What the socket sends unasked. */
export type News = TableState | Exclude<server.ServerMessage, server.State | server.Reply | server.Closed>;

export type CommandType = server.Command["type"];

/** The commands that change the game, and so name the version that they answer. */
export type ActionType = Extract<server.Command, server.Versioned>["type"];

export type Fields<Type extends CommandType> = Omit<Extract<server.Command, { type: Type }>, "type">;

/** A function's last argument, which may be left out if it has no required field. */
export type Body<Data> = Partial<Data> extends Data ? [body?: Data] : [body: Data];

/** The reply to a command that was not refused. */
export type Accepted<Type extends CommandType> = server.Reply &
  (Type extends keyof server.Results ? server.Results[Type] : unknown);
