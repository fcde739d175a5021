// Made by `npm run types` from the types in Python. Do not edit.

export type Effect =
  | TurnBegan
  | PawnDispatched
  | PawnMoved
  | CardsSpent
  | StationBuilt
  | StationRemoved
  | CubesTreated
  | CubesCleared
  | KnowledgeShared
  | CardReceived
  | CureDiscovered
  | DiseaseEradicated
  | EventStored
  | EventPlayed
  | EventRemoved
  | CardDiscarded
  | CardsDrawn
  | CardDrawn
  | EpidemicDrawn
  | RateIncreased
  | EpidemicStruck
  | Intensified
  | InfectionTurned
  | NoInfectionCard
  | CubesPlaced
  | CubeBlocked
  | Outbreak
  | SupplyEmpty
  | ForecastShown
  | ForecastOrdered
  | InfectionRemoved
  | QuietNightPassed
  | GameEnded
  | CubeRemoved
  | SamplesReturned
  | CardRecovered
  | RoleChanged
  | ActionsAdded
  | PawnOrdered
  | EventEnded
  | OutbreakCancelled
  | InfectionSeen
  | InfectionDismissed
  | PlayerCardSeen
  | PlayerCardsOrdered
  | SpecialDrawn
  | SpecialBegan
  | SpecialEnded
  | StrainNamed
  | EradicationUndone
  | CubesLost
  | InfectionAdded
  | InfectionsRepeated
  | MutationTurned
  | BottomTurned
  | MarkerPlaced
  | MarkerLifted
  | MarkerChanged
  | CdcTurnBegan;

export interface Wire {
  view: View;
  guide: Guide;
  summary: Summary;
  effect: Effect;
  odds: Odds;
}
export interface View {
  strain?: string | null;
  in_force?: string[];
  quarantines?: {
    [k: string]: number;
  };
  samples?: {
    [k: string]: number;
  };
  cubes_lost?: number;
  lasting?: LastingEvent[];
  choice?: PendingChoice | null;
  known_cards?: number;
  unresolved?: string[];
  resolved?: string[];
  powers_used?: string[];
  special_orders?: string[];
  mobile_hospital?: boolean;
  treated?: string[];
  just_cured?: string | null;
  epidemic_city?: string | null;
  responded?: boolean;
  infections_turned?: number;
  extra_infection?: boolean;
  second_infections?: boolean;
  patient_zero?: string | null;
  patient_due?: boolean;
  retired?: string[];
  cdc?: Cdc | null;
  turn: string;
  step: "actions" | "intensify" | "epidemic" | "infect" | "draw" | "cdc";
  actions_left: number;
  infections_left: number;
  epidemics_pending: number;
  deployed: boolean;
  quiet_night: boolean;
  forecasting: string | null;
  cubes: {
    [k: string]: {
      [k: string]: number;
    };
  };
  stations: string[];
  cured: string[];
  outbreaks: number;
  rate_step: number;
  player_discard: string[];
  infection_discard: string[];
  player_removed: string[];
  infection_removed: string[];
  hands: "open" | "hidden";
  players: Player[];
  discarding: string[];
  forecast: string[] | null;
  supply: {
    [k: string]: number;
  };
  eradicated: string[];
  rate: number;
  player_piles: Pile[];
  infection_layers: string[][];
  result: string | null;
  events?: number;
  next_cards?: string[];
  hand_limits?: {
    [k: string]: number;
  };
  cards_per_draw?: number;
}
export interface LastingEvent {
  event: string;
  until: string | null;
  stored: boolean;
}
export interface PendingChoice {
  kind:
    | "resource-planning"
    | "infection-rumor"
    | "remote-treatment"
    | "rapid-vaccine-deployment"
    | "mobile-hospital"
    | "drawn-cards";
  seat: string;
  cubes_left: number;
  cities: string[];
}
export interface Cdc {
  hand: string[];
  acting: boolean;
}
export interface Player {
  role: string;
  city: string;
  hand: string[];
  stored: string | null;
  seat: string;
  hand_size: number;
}
export interface Pile {
  cards: number;
  epidemics: number;
  emergencies?: number;
}
export interface Guide {
  routes: {
    [k: string]: {
      [k: string]: Route[];
    };
  };
  asks: MoveData[];
  next: string[];
  in_reach: string[];
  at_risk: string[];
  cards_for_a_cure: {
    [k: string]: number;
  };
  refusals: {
    [k: string]: MessageData;
  };
  modifiers?: Modifiers;
}
export interface Route {
  moves: string[];
  verbs: string[];
  path: string[];
  card: string | null;
  passenger?: string;
}
/**
 * A move in canonical spelling, with its parts, so that a page need not take the text apart.
 */
export interface MoveData {
  text: string;
  seat: string;
  verb: string;
  args: string[];
  cards: string[];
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
/**
 * What the expansions' roles and cards have made of the rules. Hands include the CDC's.
 */
export interface Modifiers {
  recipes: {
    [k: string]: {
      [k: string]: Recipe[];
    };
  };
  actions_to_treat: {
    [k: string]: number;
  };
  markers_left: number | null;
  pinning: string[];
}
/**
 * One way to pay for a cure.
 */
export interface Recipe {
  needed: number;
  groups: CardGroup[];
}
/**
 * Cards that count towards a cure. A card counts in the first group that it fits.
 */
export interface CardGroup {
  of: string;
  most?: number;
  pairs?: boolean;
}
export interface Summary {
  roles: string[];
  cured: string[];
  outbreaks: number;
  cards: number;
}
export interface TurnBegan {
  type: "turn-began";
  seat: string;
  seen_by?: string[];
}
export interface PawnDispatched {
  type: "pawn-dispatched";
  seat: string;
  pawn: string;
  seen_by?: string[];
}
export interface PawnMoved {
  type: "pawn-moved";
  pawn: string;
  origin: string;
  city: string;
  verb: string;
  seen_by?: string[];
}
export interface CardsSpent {
  type: "cards-spent";
  seat: string;
  cards: string[];
  seen_by?: string[];
}
export interface StationBuilt {
  type: "station-built";
  city: string;
  seen_by?: string[];
}
export interface StationRemoved {
  type: "station-removed";
  city: string;
  seen_by?: string[];
}
export interface CubesTreated {
  type: "cubes-treated";
  seat: string;
  city: string;
  colour: string;
  number: number;
  cubes: number;
  seen_by?: string[];
}
export interface CubesCleared {
  type: "cubes-cleared";
  seat: string;
  city: string;
  colour: string;
  number: number;
  cubes: number;
  seen_by?: string[];
}
export interface KnowledgeShared {
  type: "knowledge-shared";
  giver: string;
  seat: string;
  seen_by?: string[];
}
export interface CardReceived {
  type: "card-received";
  giver: string;
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface CureDiscovered {
  type: "cure-discovered";
  seat: string;
  colour: string;
  seen_by?: string[];
}
export interface DiseaseEradicated {
  type: "disease-eradicated";
  colour: string;
  seen_by?: string[];
}
export interface EventStored {
  type: "event-stored";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface EventPlayed {
  type: "event-played";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface EventRemoved {
  type: "event-removed";
  card: string;
  seen_by?: string[];
}
export interface CardDiscarded {
  type: "card-discarded";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface CardsDrawn {
  type: "cards-drawn";
  seat: string;
  seen_by?: string[];
}
export interface CardDrawn {
  type: "card-drawn";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface EpidemicDrawn {
  type: "epidemic-drawn";
  seat: string;
  seen_by?: string[];
}
export interface RateIncreased {
  type: "rate-increased";
  rate_step: number;
  rate: number;
  seen_by?: string[];
}
export interface EpidemicStruck {
  type: "epidemic-struck";
  city: string;
  colour: string;
  seen_by?: string[];
}
export interface Intensified {
  type: "intensified";
  number: number;
  seen_by?: string[];
}
export interface InfectionTurned {
  type: "infection-turned";
  city: string;
  colour: string;
  seen_by?: string[];
}
export interface NoInfectionCard {
  type: "no-infection-card";
  seen_by?: string[];
}
export interface CubesPlaced {
  type: "cubes-placed";
  city: string;
  colour: string;
  number: number;
  cubes: number;
  cause: "set-up" | "infection" | "epidemic" | "outbreak" | "mutation" | "strain" | "emergency" | "patient-zero";
  origin: string;
  seen_by?: string[];
}
export interface CubeBlocked {
  type: "cube-blocked";
  city: string;
  colour: string;
  shield: "eradicated" | "quarantine" | "medic" | "already-broke-out" | "marker" | "zone-ban";
  origin: string;
  seen_by?: string[];
}
export interface Outbreak {
  type: "outbreak";
  city: string;
  colour: string;
  outbreaks: number;
  seen_by?: string[];
}
export interface SupplyEmpty {
  type: "supply-empty";
  city: string;
  colour: string;
  seen_by?: string[];
}
export interface ForecastShown {
  type: "forecast-shown";
  cards: string[];
  seen_by?: string[];
}
export interface ForecastOrdered {
  type: "forecast-ordered";
  seat: string;
  seen_by?: string[];
}
export interface InfectionRemoved {
  type: "infection-removed";
  city: string;
  seen_by?: string[];
}
export interface QuietNightPassed {
  type: "quiet-night-passed";
  seen_by?: string[];
}
export interface GameEnded {
  type: "game-ended";
  result: string;
  seen_by?: string[];
}
export interface CubeRemoved {
  type: "cube-removed";
  city: string;
  colour: string;
  cubes: number;
  by: string;
  seen_by?: string[];
}
export interface SamplesReturned {
  type: "samples-returned";
  seat: string;
  colour: string;
  number: number;
  seen_by?: string[];
}
export interface CardRecovered {
  type: "card-recovered";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface RoleChanged {
  type: "role-changed";
  seat: string;
  role: string;
  former: string;
  seen_by?: string[];
}
export interface ActionsAdded {
  type: "actions-added";
  seat: string;
  number: number;
  seen_by?: string[];
}
export interface PawnOrdered {
  type: "pawn-ordered";
  seat: string;
  pawn: string;
  seen_by?: string[];
}
export interface EventEnded {
  type: "event-ended";
  card: string;
  seen_by?: string[];
}
export interface OutbreakCancelled {
  type: "outbreak-cancelled";
  city: string;
  colour: string;
  seen_by?: string[];
}
export interface InfectionSeen {
  type: "infection-seen";
  card: string;
  depth: number;
  seen_by?: string[];
}
export interface InfectionDismissed {
  type: "infection-dismissed";
  card: string;
  seen_by?: string[];
}
export interface PlayerCardSeen {
  type: "player-card-seen";
  card: string;
  depth: number;
  seen_by?: string[];
}
export interface PlayerCardsOrdered {
  type: "player-cards-ordered";
  seat: string;
  seen_by?: string[];
}
export interface SpecialDrawn {
  type: "special-drawn";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface SpecialBegan {
  type: "special-began";
  card: string;
  seen_by?: string[];
}
export interface SpecialEnded {
  type: "special-ended";
  card: string;
  seen_by?: string[];
}
export interface StrainNamed {
  type: "strain-named";
  colour: string;
  seen_by?: string[];
}
export interface EradicationUndone {
  type: "eradication-undone";
  colour: string;
  seen_by?: string[];
}
export interface CubesLost {
  type: "cubes-lost";
  colour: string;
  number: number;
  seen_by?: string[];
}
export interface InfectionAdded {
  type: "infection-added";
  seen_by?: string[];
}
export interface InfectionsRepeated {
  type: "infections-repeated";
  seen_by?: string[];
}
export interface MutationTurned {
  type: "mutation-turned";
  seen_by?: string[];
}
export interface BottomTurned {
  type: "bottom-turned";
  card: string;
  seen_by?: string[];
}
export interface MarkerPlaced {
  type: "marker-placed";
  city: string;
  seen_by?: string[];
}
export interface MarkerLifted {
  type: "marker-lifted";
  city: string;
  seen_by?: string[];
}
export interface MarkerChanged {
  type: "marker-changed";
  city: string;
  strength: number;
  seen_by?: string[];
}
export interface CdcTurnBegan {
  type: "cdc-turn-began";
  seen_by?: string[];
}
export interface Odds {
  epidemic: number;
  infection: {
    [k: string]: number;
  };
  drawn: {
    [k: string]: number;
  };
  estimated?: number;
  outbreak: {
    [k: string]: number;
  };
}
