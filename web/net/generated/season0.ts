// Made by `npm run types` from the types in Python. Do not edit.

export type Effect =
  | TurnBegan
  | PawnMoved
  | TeamAssembled
  | TeamMoved
  | TeamRecalled
  | CardDrawn
  | CardDiscarded
  | CardSpent
  | CardRecovered
  | EventPlayed
  | CardGiven
  | CardsShown
  | SafehouseBuilt
  | SafehouseClosed
  | AgentsPlaced
  | AgentsRemoved
  | EscalationDrawn
  | ThreatRaised
  | EscalationStruck
  | Intensified
  | ThreatTurned
  | ThreatsOrdered
  | ThreatsSkipped
  | ThreatDeckEmpty
  | ThreatSeen
  | ThreatRemoved
  | Incident
  | IncidentTurned
  | IncidentHarmless
  | IncidentWithoutEffect
  | CoverLost
  | CoverKept
  | CoverScratched
  | CoverBought
  | AliasAssumed
  | AliasChanged
  | LiabilityGained
  | Blackmailed
  | RestrictionLifted
  | TokensGained
  | TokensDiscarded
  | TokenSpent
  | Acquiring
  | TargetRevealed
  | ObjectiveEnded
  | TrialDisrupted
  | CityExposed
  | InfectionTurned
  | CubesPlaced
  | CubeRemoved
  | Outbreak
  | SymptomsTaken
  | SymptomsShed
  | PursuitSpread
  | PursuitRemoved
  | FugitiveEscaped
  | CheckpointCreated
  | CheckpointRemoved
  | SiteEntered
  | SiteLeft
  | PutOut
  | RoomEntered
  | HatchwayUnlocked
  | AreaDiscovered
  | SecurityRevealed
  | SatelliteDrawn
  | SatelliteDisabled
  | BugPlanted
  | GameEnded;

export interface Wire {
  view: View;
  guide: Guide;
  summary: Summary;
  effect: Effect;
  odds: Odds;
  campaign_view: CampaignView;
  campaign_summary: CampaignSummary;
}
export interface View {
  parts: string[];
  events: string[];
  turn: string;
  step: "surveillance" | "actions" | "draw" | "intensify" | "escalation" | "threat";
  actions_left: number;
  threats_left: number;
  escalations: number;
  escalations_pending: number;
  pending: Pending[];
  used: string[];
  lasting: string[];
  came_from: string | null;
  agents: {
    [k: string]: number;
  };
  incidents: {
    [k: string]: number;
  };
  cubes: {
    [k: string]: number;
  };
  outbreaks: {
    [k: string]: number;
  };
  surveillance: {
    [k: string]: number;
  };
  exposed: {
    [k: string]: number;
  };
  teams: {
    [k: string]: string;
  };
  restrictions: string[];
  checkpoints: string[][];
  safehouses: string[];
  contaminated: string[];
  control_centres: string[];
  bugs: string[];
  pursuit: string[];
  satellites: string[];
  player_discard: string[];
  threat_discard: string[];
  game_end: string[];
  result: string | null;
  mission: Mission;
  players: Player[];
  objectives: (OneCity | TwoCities | UnknownCity | Trial | Pursuit | Infiltration)[];
  discarding: string[];
  watched: {
    [k: string]: number;
  };
  threat_level: number;
  supply: Supply;
  player_piles: Pile[];
  threat_layers: string[][];
  grade: string | null;
  links: string[][] | null;
  keypad: {
    [k: string]: number;
  };
}
export interface Pending {
  task: string;
  seat: string;
  about: string | null;
}
export interface Mission {
  title: {
    [k: string]: string;
  };
  briefing: {
    [k: string]: string;
  } | null;
}
export interface Player {
  alias: string | null;
  city: string;
  hand: string[];
  symptoms: number;
  action_tokens: number;
  room: number | null;
  seat: string;
  passport: Alias[];
  powers: string[];
}
export interface Alias {
  occupation: string;
  side: string;
  name: string;
  portrait: number[] | null;
  specialised: boolean;
  assets: Asset[];
  liabilities: Liability[];
  cover: string[];
  scratched: number;
  burned: boolean;
}
export interface Asset {
  kind: string;
  city: string | null;
}
export interface Liability {
  kind: string;
  where: string | null;
}
export interface OneCity {
  status: "open" | "completed" | "failed";
  title: {
    [k: string]: string;
  } | null;
  debrief: {
    [k: string]: string;
  } | null;
  places: string[];
  kind: "known-city" | "two-teams";
  city: string;
}
export interface TwoCities {
  status: "open" | "completed" | "failed";
  title: {
    [k: string]: string;
  } | null;
  debrief: {
    [k: string]: string;
  } | null;
  places: string[];
  kind: "two-cities";
  cities: string[];
}
export interface UnknownCity {
  status: "open" | "completed" | "failed";
  title: {
    [k: string]: string;
  } | null;
  debrief: {
    [k: string]: string;
  } | null;
  places: string[];
  kind: "unknown-city";
  region: string;
  target: string | null;
  identified: boolean;
  chance: number;
}
export interface Trial {
  status: "open" | "completed" | "failed";
  title: {
    [k: string]: string;
  } | null;
  debrief: {
    [k: string]: string;
  } | null;
  places: string[];
  kind: "trial";
  cities: string[];
  intensity: number;
  covered: string[];
}
export interface Pursuit {
  status: "open" | "completed" | "failed";
  title: {
    [k: string]: string;
  } | null;
  debrief: {
    [k: string]: string;
  } | null;
  places: string[];
  kind: "pursuit";
  city: string;
  spread: string[];
  escapes: boolean;
}
export interface Infiltration {
  status: "open" | "completed" | "failed";
  title: {
    [k: string]: string;
  } | null;
  debrief: {
    [k: string]: string;
  } | null;
  places: string[];
  kind: "infiltration";
  city: string;
  rooms: Room[];
  passages: Passage[];
  goal: number;
  cards_needed: number;
  showing: string;
  discovered: string[];
}
export interface Room {
  column: number;
  row: number;
  name: {
    [k: string]: string;
  } | null;
  text: {
    [k: string]: string;
  } | null;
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
export interface Supply {
  agents: number;
  tokens: number;
}
export interface Pile {
  cards: number;
  escalations: number;
  satellites: number;
}
/**
 * Empty for a spectator.
 */
export interface Guide {
  usage?: {
    [k: string]: string[];
  };
  actions?: string[];
  refusals?: {
    [k: string]: MessageData;
  };
  routes?: {
    [k: string]: {
      [k: string]: Route[];
    };
  };
  cover_at_stake?: number;
  stickers?: {
    [k: string]: string | null;
  };
  rooms?: {
    [k: string]: MessageData;
  };
  completing?: string | null;
  cards_for_a_team?: {
    [k: string]: number;
  };
  next?: string[];
  in_reach?: string[];
  at_risk?: string[];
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
export interface Route {
  moves: string[];
  verbs: string[];
  path: string[];
  card: string | null;
  at_once: number;
  symptoms: number;
}
export interface Summary {
  title: {
    [k: string]: string;
  };
  roles: string[];
  objectives: string[];
  cards: number;
}
export interface TurnBegan {
  type: "turn-began";
  seat: string;
  seen_by?: string[];
}
export interface PawnMoved {
  type: "pawn-moved";
  seat: string;
  origin: string;
  city: string;
  verb: string;
  seen_by?: string[];
}
export interface TeamAssembled {
  type: "team-assembled";
  team: string;
  side: string;
  origin: string;
  city: string;
  active: string;
  seen_by?: string[];
}
export interface TeamMoved {
  type: "team-moved";
  team: string;
  side: string;
  origin: string;
  city: string;
  active: string;
  seen_by?: string[];
}
export interface TeamRecalled {
  type: "team-recalled";
  team: string;
  side: string;
  origin: string;
  city: string;
  active: string;
  seen_by?: string[];
}
export interface CardDrawn {
  type: "card-drawn";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface CardDiscarded {
  type: "card-discarded";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface CardSpent {
  type: "card-spent";
  seat: string;
  card: string;
  seen_by?: string[];
}
export interface CardRecovered {
  type: "card-recovered";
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
export interface CardGiven {
  type: "card-given";
  seat: string;
  card: string;
  other: string;
  seen_by?: string[];
}
export interface CardsShown {
  type: "cards-shown";
  seat: string;
  cards: string[];
  seen_by?: string[];
}
export interface SafehouseBuilt {
  type: "safehouse-built";
  city: string;
  seen_by?: string[];
}
export interface SafehouseClosed {
  type: "safehouse-closed";
  city: string;
  seen_by?: string[];
}
export interface AgentsPlaced {
  type: "agents-placed";
  city: string;
  number: number;
  now: number;
  by: string;
  seen_by?: string[];
}
export interface AgentsRemoved {
  type: "agents-removed";
  city: string;
  number: number;
  left: number;
  by: string;
  seen_by?: string[];
}
export interface EscalationDrawn {
  type: "escalation-drawn";
  seat: string;
  seen_by?: string[];
}
export interface ThreatRaised {
  type: "threat-raised";
  level: number;
  seen_by?: string[];
}
export interface EscalationStruck {
  type: "escalation-struck";
  city: string;
  seen_by?: string[];
}
export interface Intensified {
  type: "intensified";
  cards: number;
  seen_by?: string[];
}
export interface ThreatTurned {
  type: "threat-turned";
  city: string;
  seen_by?: string[];
}
export interface ThreatsOrdered {
  type: "threats-ordered";
  seat: string;
  seen_by?: string[];
}
export interface ThreatsSkipped {
  type: "threats-skipped";
  seen_by?: string[];
}
export interface ThreatDeckEmpty {
  type: "threat-deck-empty";
  seen_by?: string[];
}
export interface ThreatSeen {
  type: "threat-seen";
  seat: string;
  place: number;
  card: string;
  kind: string;
  seen_by?: string[];
}
export interface ThreatRemoved {
  type: "threat-removed";
  card: string;
  kind: string;
  seen_by?: string[];
}
export interface Incident {
  type: "incident";
  city: string;
  left: number;
  seen_by?: string[];
}
export interface IncidentTurned {
  type: "incident-turned";
  card: string;
  kind: string;
  regions: string[];
  seen_by?: string[];
}
export interface IncidentHarmless {
  type: "incident-harmless";
  kind: string;
  seen_by?: string[];
}
export interface IncidentWithoutEffect {
  type: "incident-without-effect";
  card: string;
  kind: string;
  seen_by?: string[];
}
export interface CoverLost {
  type: "cover-lost";
  seat: string;
  number: number;
  by: string;
  city: string;
  seen_by?: string[];
}
export interface CoverKept {
  type: "cover-kept";
  seat: string;
  city: string;
  seen_by?: string[];
}
export interface CoverScratched {
  type: "cover-scratched";
  seat: string;
  space: number;
  symbol: string;
  seen_by?: string[];
}
export interface CoverBought {
  type: "cover-bought";
  seat: string;
  seen_by?: string[];
}
export interface AliasAssumed {
  type: "alias-assumed";
  seat: string;
  occupation: string;
  seen_by?: string[];
}
export interface AliasChanged {
  type: "alias-changed";
  seat: string;
  side: string;
  occupation: string;
  seen_by?: string[];
}
export interface LiabilityGained {
  type: "liability-gained";
  seat: string;
  thing: string;
  seen_by?: string[];
}
export interface Blackmailed {
  type: "blackmailed";
  seat: string;
  seen_by?: string[];
}
export interface RestrictionLifted {
  type: "restriction-lifted";
  thing: string;
  seen_by?: string[];
}
export interface TokensGained {
  type: "tokens-gained";
  seat: string;
  number: number;
  seen_by?: string[];
}
export interface TokensDiscarded {
  type: "tokens-discarded";
  seat: string;
  number: number;
  seen_by?: string[];
}
export interface TokenSpent {
  type: "token-spent";
  seat: string;
  seen_by?: string[];
}
export interface Acquiring {
  type: "acquiring";
  seat: string;
  number: number;
  seen_by?: string[];
}
export interface TargetRevealed {
  type: "target-revealed";
  number: number;
  city: string;
  seen_by?: string[];
}
export interface ObjectiveEnded {
  type: "objective-ended";
  number: number;
  status: string;
  seen_by?: string[];
}
export interface TrialDisrupted {
  type: "trial-disrupted";
  seat: string;
  cities: string[];
  seen_by?: string[];
}
export interface CityExposed {
  type: "city-exposed";
  city: string;
  intensity: number;
  seen_by?: string[];
}
export interface InfectionTurned {
  type: "infection-turned";
  city: string;
  seen_by?: string[];
}
export interface CubesPlaced {
  type: "cubes-placed";
  city: string;
  number: number;
  now: number;
  origin: string;
  by: string;
  seen_by?: string[];
}
export interface CubeRemoved {
  type: "cube-removed";
  city: string;
  left: number;
  seen_by?: string[];
}
export interface Outbreak {
  type: "outbreak";
  city: string;
  left: number;
  seen_by?: string[];
}
export interface SymptomsTaken {
  type: "symptoms-taken";
  seat: string;
  number: number;
  city: string;
  seen_by?: string[];
}
export interface SymptomsShed {
  type: "symptoms-shed";
  seat: string;
  number: number;
  seen_by?: string[];
}
export interface PursuitSpread {
  type: "pursuit-spread";
  cities: string[];
  seen_by?: string[];
}
export interface PursuitRemoved {
  type: "pursuit-removed";
  city: string;
  left: number;
  seen_by?: string[];
}
export interface FugitiveEscaped {
  type: "fugitive-escaped";
  city: string;
  by: string;
  seen_by?: string[];
}
export interface CheckpointCreated {
  type: "checkpoint-created";
  origin: string;
  city: string;
  seen_by?: string[];
}
export interface CheckpointRemoved {
  type: "checkpoint-removed";
  origin: string;
  city: string;
  seen_by?: string[];
}
export interface SiteEntered {
  type: "site-entered";
  seat: string;
  city: string;
  seen_by?: string[];
}
export interface SiteLeft {
  type: "site-left";
  seat: string;
  city: string;
  seen_by?: string[];
}
export interface PutOut {
  type: "put-out";
  seat: string;
  city: string;
  seen_by?: string[];
}
export interface RoomEntered {
  type: "room-entered";
  seat: string;
  room: number;
  seen_by?: string[];
}
export interface HatchwayUnlocked {
  type: "hatchway-unlocked";
  seat: string;
  room: number;
  seen_by?: string[];
}
export interface AreaDiscovered {
  type: "area-discovered";
  room: number;
  seen_by?: string[];
}
export interface SecurityRevealed {
  type: "security-revealed";
  room: number;
  tokens: number;
  seen_by?: string[];
}
export interface SatelliteDrawn {
  type: "satellite-drawn";
  seat: string;
  region: string;
  seen_by?: string[];
}
export interface SatelliteDisabled {
  type: "satellite-disabled";
  seat: string;
  region: string;
  seen_by?: string[];
}
export interface BugPlanted {
  type: "bug-planted";
  city: string;
  seen_by?: string[];
}
export interface GameEnded {
  type: "game-ended";
  result: string;
  grade: string;
  seen_by?: string[];
}
/**
 * Of the rest of this turn. `docs/programming.md` explains the fields.
 */
export interface Odds {
  escalation: number;
  incident: number;
  threat: {
    [k: string]: number;
  };
  drawn: {
    [k: string]: number;
  };
  infection: {
    [k: string]: number;
  };
}
export interface CampaignView {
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
  calendar: PlayedGame[];
  characters: Alias[][];
  occupations: {
    [k: string]: string[];
  };
  objectives: ObjectiveCard[];
  marked: string[];
  aftermath: Aftermath;
  world: World;
  shop: Offer[];
  score: Score | null;
  set_up?: SetUp;
  most_funding?: number;
}
export interface Opened {
  id: string;
  kind: string;
  title: {
    [k: string]: string;
  };
  text: {
    [k: string]: string;
  };
  does: Changes;
}
/**
 * What opening something did. `story.Changes` explains the fields.
 */
export interface Changes {
  parts?: string[];
  events?: string[];
  sides?: string[];
  specialisations?: boolean;
  upgrades?: string[];
  restrict?: string[];
  lift?: string[];
  control_centres?: string[];
  watch?: string[];
  expose?: {
    [k: string]: number;
  };
  intensify?: number;
  teams?: {
    [k: string]: string;
  };
  action_tokens?: number;
  extra_cards?: number;
  budget?: number;
}
export interface PlayedGame {
  month: number;
  day: string;
  funding: number;
  cast: number[];
  objectives: PlayedObjective[];
  grade: string;
}
export interface PlayedObjective {
  title: {
    [k: string]: string;
  };
  status: string;
  debrief: string;
}
/**
 * The face of the card, before its game is set up.
 */
export interface ObjectiveCard {
  kind: string;
  status: string;
  title: {
    [k: string]: string;
  } | null;
  city?: string;
  cities?: string[];
  region?: string;
  goal?: number;
  cards_needed?: number;
  showing?: string;
}
export interface Aftermath {
  incidents: string[];
  outbreaks: string[];
  safehouses: string[];
  exposed: string[];
  set_aside: number;
}
/**
 * What of the board lasts from game to game.
 */
export interface World {
  watched: {
    [k: string]: number;
  };
  exposed: {
    [k: string]: number;
  };
  safehouses: string[];
  contaminated: string[];
  control_centres: string[];
  bugs: string[];
  tunnels: number[][];
}
export interface Offer {
  upgrade: string;
  cost: number;
  left: number;
  cities: string[] | null;
  pages: PassportPage[] | null;
}
export interface PassportPage {
  character: number;
  side: string;
}
export interface Score {
  lines: ScoreLine[];
  total: number;
}
export interface ScoreLine {
  for: string;
  count: number;
  points: number;
}
/**
 * The next game, as far as it has been laid out. `events` and `hands` are null until the deal.
 */
export interface SetUp {
  agents: {
    [k: string]: number;
  };
  cubes: {
    [k: string]: number;
  };
  events: string[] | null;
  hands: string[][] | null;
}
export interface CampaignSummary {
  name: string;
  month: number;
  step: string;
  names: string[];
}
