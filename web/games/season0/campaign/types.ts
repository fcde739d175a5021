/** The campaign's view: see docs/campaign.md. */

import type { CampaignSession } from "../../../campaign/campaign";
import type { Text } from "../../../app/types";
import type { Alias, Objective, Scars } from "../types";

export interface Opened {
  id: string;
  kind: string;
  title: Text;
  text: Text;
  does: Record<string, any>;
}

export interface Played {
  month: number;
  day: string;
  funding: number;
  cast: number[];
  objectives: { title: Text; status: string; debrief: string }[];
  grade: string;
}

export interface Offer {
  upgrade: string;
  cost: number;
  left: number;
  cities: string[] | null;
  pages: { character: number; side: string }[] | null;
}

export interface Year {
  name: string;
  month: number;
  step: string;
  second_try: boolean;
  funding: number;
  funded: number;
  budget: number;
  sides: string[];
  parts: string[];
  events: string[];
  restrictions: string[];
  sealed: string | null;
  opened: Opened[];
  just_opened: string[];
  calendar: Played[];
  characters: Alias[][];
  occupations: Record<string, string[]>;
  objectives: Objective[];
  marked: string[];
  aftermath: { incidents: string[]; outbreaks: string[]; exposed: string[]; set_aside: number };
  world: Scars;
  shop: Offer[];
  score: { lines: { for: string; count: number; points: number }[]; total: number } | null;
}

export type Session = CampaignSession<Year>;
