// Made by `npm run types` from the types in Python. Do not edit.

export type Command =
  | Move
  | Draw
  | Correct
  | CorrectFirst
  | Undo
  | Pass
  | Hold
  | Pause
  | SkipSand
  | Answer
  | Withdraw
  | Sit
  | Vacate
  | SeatBot
  | TakeBack
  | Claim
  | Admit
  | Nudge
  | Here
  | Adjust
  | NoteSite
  | SetPassword
  | Unlock
  | Tempo
  | Agree
  | Subscribe
  | Unsubscribe
  | Choose
  | Configure
  | Consent
  | Start
  | Rematch
  | Rename
  | Say
  | Point
  | Ask
  | NeverMind
  | Reading
  | Watching
  | Shown
  | Ping;
export type Pace = "always" | "key" | "epidemic" | "never";
export type ServerMessage = State | Reply | Notice | Pointing | Closed;
export type Strength = "random" | "casual" | "steady" | "expert";
export type Feature = "hints" | "odds" | "bots" | "record" | "rematch" | "review" | "watching" | "deleting";
export type Verdict = "solved" | "failed";
export type Entry = DealEntry | MoveEntry | UndoEntry | NoteEntry | IntentEntry | ChatEntry;
export type Call = "turn" | "answer" | "event" | "start";
export type Grade = "easy" | "medium" | "hard";
export type SeenHolder = "here" | "elsewhere" | "friend" | "bot" | "absent";

export interface Wire {
  sent: Hello | Command;
  received: ServerMessage;
  results: Results;
  posted: NewLobby | NewBox | Tracked | NewCampaign | CampaignStep | Assignment | Held | KeyringChange;
  about_tables:
    | Refused
    | ServerData
    | PushKey
    | Site
    | Turns
    | MissedMove
    | ListedGame
    | Opened
    | ListedTable
    | OwnedTable
    | Keyring;
  about_coaching: Hint | NextTurn | Verdicts | ReviewProgress | ReplayStep;
  about_modes: DailyDeal | DailyResult | PuzzleData | OpenedRace | RaceData;
  posted_to_modes: NewDailyTry | NewPuzzleTry | NewRace | RaceEntry;
  about_decks: Tracking;
  about_campaigns: OpenedCampaign | ListedCampaign | OwnedCampaign | Versioned | CampaignState | StepTaken;
}
/**
 * A socket's first message. Every later one is a `Command`, with an `id` for its reply.
 */
export interface Hello {
  /**
   * @maxItems 16
   */
  tokens?: string[];
  name?: string;
  log_from?: number;
  paced?: boolean;
  legal_data?: boolean;
}
export interface Move {
  version: number;
  type: "move";
  /**
   * @minItems 1
   * @maxItems 16
   */
  moves: string[];
}
export interface Draw {
  version: number;
  move: string;
  type: "draw";
  /**
   * @maxItems 40
   */
  cards?: string[];
}
export interface Correct {
  version: number;
  type: "correct";
  entry: number;
  place: number;
  card: string;
  cards?: string[] | null;
  take_back?: boolean;
}
export interface CorrectFirst {
  version: number;
  type: "correct-first";
  seat: string;
}
export interface Undo {
  version: number;
  type: "undo";
  steps?: number;
}
export interface Pass {
  version: number;
  type: "pass";
  for_others?: boolean;
  until_epidemic?: boolean;
}
export interface Hold {
  version: number;
  type: "hold";
}
export interface Pause {
  paused: boolean;
  type: "pause";
}
export interface SkipSand {
  version: number;
  type: "skip-sand";
}
export interface Answer {
  request: number;
  agree: boolean;
  choice?: string | null;
  type: "answer";
}
export interface Withdraw {
  request: number;
  type: "withdraw";
}
export interface Sit {
  seat: string;
  type: "sit";
  name?: string;
}
export interface Vacate {
  seat: string;
  type: "vacate";
}
export interface SeatBot {
  seat: string;
  type: "seat-bot";
  strength?: "random" | "casual" | "steady" | "expert";
}
export interface TakeBack {
  seat: string;
  type: "take-back";
}
export interface Claim {
  seat: string;
  type: "claim";
  name?: string;
}
export interface Admit {
  type: "admit";
  claim: number;
  agree: boolean;
}
export interface Nudge {
  type: "nudge";
  seat?: string | null;
}
export interface Here {
  type: "here";
}
export interface Adjust {
  seat: string;
  type: "adjust";
  name?: string | null;
  pace?: Pace | null;
}
export interface NoteSite {
  type: "note-site";
}
export interface SetPassword {
  password: string;
  type: "set-password";
}
export interface Unlock {
  password: string;
  seat: string;
  type: "unlock";
}
export interface Tempo {
  type: "tempo";
  over_days: boolean;
}
export interface Agree {
  seat: string;
  type: "agree";
  /**
   * @maxItems 40
   */
  gives?: string[];
  receives?: boolean;
  moved?: boolean;
}
export interface Subscribe {
  endpoint: string;
  type: "subscribe";
  keys: SubscriptionKeys;
  language?: string;
}
export interface SubscriptionKeys {
  p256dh: string;
  auth: string;
}
export interface Unsubscribe {
  endpoint: string;
  type: "unsubscribe";
}
export interface Choose {
  seat: string;
  type: "choose";
  option: string;
  choice: string;
}
export interface Configure {
  type: "configure";
  options: {
    [k: string]: unknown;
  };
}
export interface Consent {
  type: "consent";
  asking: boolean;
}
export interface Start {
  type: "start";
}
export interface Rematch {
  type: "rematch";
}
export interface Rename {
  type: "rename";
  name: string;
}
export interface Say {
  type: "say";
  text: string;
}
export interface Point {
  type: "point";
  /**
   * @minItems 1
   * @maxItems 12
   */
  places: string[];
}
export interface Ask {
  seat: string;
  kind: "go" | "treat" | "build" | "meet" | "collect" | "keep";
  about: string;
  type: "ask";
  asker?: string | null;
}
export interface NeverMind {
  seat: string;
  kind: "go" | "treat" | "build" | "meet" | "collect" | "keep";
  about: string;
  type: "never-mind";
}
export interface Reading {
  type: "reading";
  reading: boolean;
}
export interface Watching {
  type: "watching";
  watching: boolean;
}
export interface Shown {
  type: "seen";
  log: number;
}
export interface Ping {
  type: "ping";
  again_within?: number | null;
}
export interface State {
  version: number;
  view: {
    [k: string]: unknown;
  } | null;
  legal: string[];
  result: string | null;
  type: "state";
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  seed: string | null;
  seats: {
    [k: string]: SeatData;
  };
  host: PresenceData;
  spectators: string[];
  consent: boolean;
  over_days: OverDays | null;
  box: boolean;
  campaign: string | null;
  mode: ModeData | null;
  moment: MomentData | null;
  preparing: number | null;
  waiting: string[];
  favours: FavourData[];
  no_undo: MessageData | null;
  rematch: string | null;
  legal_data: MoveData[];
  guide: {
    [k: string]: unknown;
  } | null;
  you: You;
  rights: Rights;
  claims: ClaimData[];
  ways_back: {
    [k: string]: WayBack;
  };
  timer: TimerData | null;
  invitation: string | null;
  reach: ReachData | null;
  request: RequestData | null;
  log_from: number;
  log: Entry[];
}
export interface SeatData {
  connected: boolean;
  absent: boolean;
  nudged: number | null;
  name: string;
  open: boolean;
  bot: boolean;
  strength: Strength | null;
  pace: Pace;
  kept_for: string | null;
  notified: boolean;
  agreement: AgreementData | null;
}
/**
 * What a player lets the others do without asking.
 */
export interface AgreementData {
  gives: string[];
  receives: boolean;
  moved: boolean;
}
export interface PresenceData {
  connected: boolean;
  absent: boolean;
  nudged: number | null;
}
export interface OverDays {
  since: number;
  patient: boolean;
  away_days: number;
}
export interface ModeData {
  kind: "daily" | "puzzle" | "race";
  id: string;
  forbids: Feature[];
  verdict: Verdict | null;
  ready: boolean;
}
/**
 * The table has stopped between two steps, or after a cure, so that an event can be played.
 */
export interface MomentData {
  key: boolean;
  go_on: string;
  draws: boolean;
  counting: string[];
}
export interface FavourData {
  seat: string;
  kind: "go" | "treat" | "build" | "meet" | "collect" | "keep";
  about: string;
  goal: MessageData;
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
 * A move in canonical spelling, with its parts, so that a page need not take the text apart.
 */
export interface MoveData {
  text: string;
  seat: string;
  verb: string;
  args: string[];
  cards: string[];
}
export interface You {
  seats: string[];
  host: boolean;
  invited: boolean;
}
/**
 * What the caller may do beyond playing their own seats.
 */
export interface Rights {
  in_charge: boolean;
  hand_on: string[];
  take_back: string[];
}
/**
 * Someone asks for a seat.
 */
export interface ClaimData {
  number: number;
  seat: string;
  name: string;
  yours: boolean;
}
/**
 * How a seat's player can get it back without asking anyone.
 */
export interface WayBack {
  site: string | null;
  password: boolean;
}
export interface TimerData {
  left: number;
  running: boolean;
  paused: ("loaded" | "asked" | "dropped") | "request" | null;
  by_the_clock: boolean;
}
export interface ReachData {
  who: "device" | "network" | "public";
  urls: string[];
  tunnel?: "opening" | "open";
}
/**
 * Moves, or an undo, that wait for consent.
 */
export interface RequestData {
  number: number;
  seat: string;
  undo: boolean;
  steps: number;
  moves: string[];
  moves_data: MoveData[];
  choices: MoveData[] | null;
  waiting: string[];
}
export interface DealEntry {
  kind: "deal";
  effects: {
    [k: string]: unknown;
  }[];
  named?: string[][];
}
export interface MoveEntry {
  kind: "move";
  seat: string;
  effects: {
    [k: string]: unknown;
  }[];
  step?: boolean;
  named?: string[][];
}
export interface UndoEntry {
  kind: "undo";
  seat: string;
}
export interface NoteEntry {
  kind: "note";
  message: MessageData;
  predecessor?: Predecessor;
}
export interface Predecessor {
  seat: string;
  name: string;
}
/**
 * What a bot says that it will do.
 */
export interface IntentEntry {
  kind: "intent";
  seat: string;
  message: MessageData;
}
export interface ChatEntry {
  seat: string | null;
  name: string;
  kind: "chat";
  text: string;
}
/**
 * To the command with this `id`. Some commands add a result: see `Results`.
 */
export interface Reply {
  type: "reply";
  id: number | null;
  status: number;
  message?: MessageData;
}
export interface Notice {
  type: "notice";
  message: MessageData;
}
export interface Pointing {
  seat: string | null;
  name: string;
  type: "pointing";
  places: string[];
}
export interface Closed {
  type: "closed";
  status: number;
  message: MessageData;
}
/**
 * By a command's type, what its reply adds unless it is refused. The other commands add nothing.
 */
export interface Results {
  move: Played;
  undo: Played;
  draw: CardWanted;
  correct: CardWanted;
  sit: NewToken;
  claim: NewToken;
  unlock: NewToken;
  rematch: NextTable;
}
export interface Played {
  played: boolean;
}
export interface CardWanted {
  wanted: WantedData | null;
}
export interface WantedData {
  deck: string;
  prompt: MessageData;
  possible: string[];
}
export interface NewToken {
  token: string;
}
export interface NextTable {
  table: string;
}
export interface NewLobby {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  over_days?: boolean;
  name?: string;
}
export interface NewBox {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  /**
   * @maxItems 40
   */
  cards?: string[];
}
export interface Tracked {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  player_cards?: number | null;
  /**
   * @maxItems 300
   */
  entries?: TrackerEntry[];
}
export interface TrackerEntry {
  action: "draw" | "epidemic" | "skip" | "remove" | "discard" | "shuffle-in" | "top";
  card?: string;
}
export interface NewCampaign {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  over_days?: boolean;
  seed?: number | null;
}
export interface CampaignStep {
  version: number;
  move: {
    [k: string]: unknown;
  };
  /**
   * @maxItems 5
   */
  seats?: (("here" | "friend" | "bot") | Strength)[];
}
export interface Assignment {
  character: number;
  holder: ("here" | "friend" | "bot") | Strength | "absent";
}
export interface Held {
  /**
   * @maxItems 40
   */
  tables: Keeping[];
}
export interface Keeping {
  id: string;
  /**
   * @maxItems 16
   */
  tokens: string[];
}
export interface KeyringChange {
  /**
   * @maxItems 40
   */
  keep?: Keeping[];
  /**
   * @maxItems 40
   */
  forget?: string[];
}
/**
 * The body of any refusal over HTTP.
 */
export interface Refused {
  detail: string;
  message: MessageData;
}
export interface ServerData {
  may_start: boolean;
}
export interface PushKey {
  key: string;
}
/**
 * The server's public address, and its proof to a page of a former one that this is the same server.
 */
export interface Site {
  site: string;
  key: string;
  signature: string;
  former: string[];
}
export interface Turns {
  calls: {
    [k: string]: Call;
  };
}
export interface MissedMove {
  entry: number;
  before: {
    [k: string]: unknown;
  };
}
export interface ListedGame {
  id: string;
  over_days: boolean;
  options: OptionData[];
  conflicts: Conflict[];
  mixes: {
    [k: string]: {
      [k: string]: string[];
    };
  };
  odds: boolean;
  tracker: boolean;
  box: boolean;
  campaign: boolean;
  modes: string[];
}
export interface OptionData {
  kind: "one-of" | "some-of" | "one-each" | "seat" | "file";
  choices: (string | number | boolean)[];
  or_file?: boolean;
  later?: boolean;
  narrowed?: {
    [k: string]: {
      [k: string]: string[];
    };
  };
  needs?: {
    [k: string]: {
      [k: string]: string;
    };
  };
  name: string;
  default: string | number | boolean | string[] | null;
}
/**
 * Two choices that the rules forbid together.
 */
export interface Conflict {
  between: Chosen[];
  reason: MessageData;
}
export interface Chosen {
  option: string;
  choice: string | number | boolean;
}
/**
 * A new table's id and tokens.
 */
export interface Opened {
  id: string;
  host: string;
  seats: {
    [k: string]: string;
  };
}
/**
 * The public facts about a table.
 */
export interface ListedTable {
  id: string;
  game: string;
  result: string | null;
  updated: number;
  names: string[];
  played_here: boolean;
  over_days: boolean;
  awaited: {
    [k: string]: Call;
  };
  mode: string | null;
  options: {
    [k: string]: unknown;
  };
  summary: {
    [k: string]: unknown;
  } | null;
}
export interface OwnedTable {
  id: string;
  game: string;
  result: string | null;
  updated: number;
  names: string[];
  played_here: boolean;
  over_days: boolean;
  awaited: {
    [k: string]: Call;
  };
  mode: string | null;
  options: {
    [k: string]: unknown;
  };
  summary: {
    [k: string]: unknown;
  } | null;
  host: string;
}
export interface Keyring {
  keys: {
    [k: string]: string[];
  };
}
export interface Hint {
  version: number;
  plan: string[];
  plan_data: MoveData[];
  reason: MessageData | null;
  win_chance: number | null;
  margin: number | null;
}
/**
 * A bot's, as things stand. The plan is empty in the middle of a step or a choice.
 */
export interface NextTurn {
  version: number;
  seat: string;
  plan_data: MoveData[];
  intent: MessageData | null;
}
export interface Verdicts {
  turns: ReviewedTurn[];
  end: number;
  costliest: number[];
  sand: {
    [k: string]: {
      [k: string]: number;
    };
  };
}
export interface ReviewedTurn {
  seat: string;
  start: number;
  chance: number;
  decisions: number;
  luck: number;
  better: Better | null;
  stretches: ReviewedStretch[];
}
/**
 * The bot's plan, beside what was played from the same view.
 */
export interface Better {
  at: number;
  played: string[];
  played_data: MoveData[];
  plan: string[];
  plan_data: MoveData[];
  reason: MessageData | null;
  chances: Chances;
}
export interface Chances {
  played: number;
  plan: number;
}
export interface ReviewedStretch {
  start: number;
  chance: number;
  played: number;
  margin: number | null;
  better: Better | null;
}
export interface ReviewProgress {
  share: number;
}
/**
 * The deal or a move of a finished game, and the team's view after it.
 */
export interface ReplayStep {
  effects: {
    [k: string]: unknown;
  }[];
  view: {
    [k: string]: unknown;
  };
}
export interface DailyDeal {
  day: string;
  options: {
    [k: string]: unknown;
  };
  roles: string[];
}
export interface DailyResult {
  yours: Score;
  bots: Score;
  bots_game: {
    [k: string]: unknown;
  };
}
/**
 * How a game went, without anything that would tell of its cards.
 */
export interface Score {
  won: boolean;
  turns: number;
  cures: number;
  outbreaks: number;
}
export interface PuzzleData {
  id: string;
  goal: string;
  grade: Grade;
  roles: string[];
  turn: string;
  idea: string;
  solution: MoveData[];
}
export interface OpenedRace {
  id: string;
  host: string;
}
export interface RaceData {
  id: string;
  game: string;
  options: {
    [k: string]: unknown;
  };
  seconds: number;
  roles: {
    [k: string]: string;
  };
  stage: "lobby" | "running" | "over";
  clock: ClockData | null;
  teams: TeamData[];
  host: boolean;
  invitation: string | null;
  reach: ReachData | null;
  token: string | null;
}
export interface ClockData {
  turn: number;
  acting: boolean;
  left: number;
  running: boolean;
}
export interface TeamData {
  number: number;
  seats: {
    [k: string]: RaceSeat;
  };
  status: "entered" | "thinking" | "ready" | "won" | "out";
  turn: number;
  figures: {
    [k: string]: number;
  };
  place: number | null;
  table: string | null;
}
export interface RaceSeat {
  name: string;
  open: boolean;
  strength: Strength | null;
  yours: boolean;
  absent: boolean;
}
export interface NewDailyTry {
  game: string;
  day?: string | null;
  practice?: boolean;
}
export interface NewPuzzleTry {
  game: string;
  id: string;
}
export interface NewRace {
  game: string;
  options?: {
    [k: string]: unknown;
  };
  seconds?: number;
}
export interface RaceEntry {
  team: number;
  seat: string;
  holder?: ("me" | "open") | Strength;
  name?: string;
}
export interface Tracking {
  stage: "set-up" | "draw" | "infect" | "over";
  to_turn: number;
  epidemic: number;
  epidemics_left: number;
  player_cards: number;
  draws_left: number;
  layers: TrackedCard[][];
  discards: TrackedCard[];
  outside: TrackedCard[];
}
export interface TrackedCard {
  card: string;
  city: string;
  suit: string;
  chance: number;
}
export interface OpenedCampaign {
  id: string;
  host: string;
}
export interface ListedCampaign {
  id: string;
  game: string;
  updated: number;
  summary: {
    [k: string]: unknown;
  };
}
export interface OwnedCampaign {
  id: string;
  game: string;
  updated: number;
  summary: {
    [k: string]: unknown;
  };
  host: string;
}
/**
 * Alone, it answers for a campaign that has not changed. With a game's own fields, it is the odds.
 */
export interface Versioned {
  version: number;
}
export interface CampaignState {
  version: number;
  id: string;
  game: string;
  view: {
    [k: string]: unknown;
  };
  table: string | null;
  last_table: string | null;
  host: boolean;
  invitation: string;
  reach: ReachData;
  line_up: {
    [k: string]: SeenHolder;
  };
  strengths: {
    [k: string]: Strength;
  };
}
export interface StepTaken {
  version: number;
  id: string;
  game: string;
  view: {
    [k: string]: unknown;
  };
  table: string | null;
  last_table: string | null;
  host: boolean;
  invitation: string;
  reach: ReachData;
  line_up: {
    [k: string]: SeenHolder;
  };
  strengths: {
    [k: string]: Strength;
  };
  seat: string | null;
}
