// The parts of boardgame.io that the adapter relies on, so that it need not be installed.

/** Who is in which stage, and the counts that end their stages. Never changed in place. */
export interface Stages {
  activePlayers: Record<string, string | null> | null;
  _activePlayersMinMoves: Record<string, number> | null;
  _activePlayersMaxMoves: Record<string, number> | null;
  _activePlayersNumMoves: Record<string, number>;
}

export interface Ctx extends Stages {
  numPlayers: number;
  turn: number;
  currentPlayer: string;
  playOrder: (string | number)[];
  playOrderPos: number;
  phase: string | null;
  _prevActivePlayers: Stages[];
  _nextActivePlayers: ActivePlayers | null;
  numMoves: number;
  gameover?: unknown;
}

export type PluginData = Record<string, { data: unknown }>;

export interface State {
  G: unknown;
  ctx: Ctx;
  /** Only of the plugins that the game itself brings. */
  plugins?: PluginData;
}

export type Action = { move: string; args: unknown[] } | { event: string; args: unknown[] };
/** Takes `(context, ...args)`, or before 0.50 `(G, ctx, ...args)`. */
export type Hook = (...args: unknown[]) => unknown;
export type Moves = Record<string, Hook | { move: Hook; noLimit?: boolean }>;

export interface MoveLimits {
  minMoves?: number;
  maxMoves?: number;
  moveLimit?: number;
}

export type StageChoice = string | null | (MoveLimits & { stage?: string | null });

export interface ActivePlayersByRole extends MoveLimits {
  currentPlayer?: StageChoice;
  others?: StageChoice;
  all?: StageChoice;
  value?: Record<string, StageChoice>;
  revert?: boolean;
  next?: ActivePlayers;
}

export type ActivePlayers = string[] | ActivePlayersByRole;

export interface TurnConfig extends MoveLimits {
  order?: { first: Hook; next: Hook; playOrder?: Hook };
  onBegin?: Hook;
  onEnd?: Hook;
  onMove?: Hook;
  endIf?: Hook;
  activePlayers?: ActivePlayers;
  stages?: Record<string, { moves?: Moves; next?: string }>;
}

export interface PhaseConfig {
  start?: boolean;
  next?: string | Hook;
  moves?: Moves;
  turn?: TurnConfig;
  onBegin?: Hook;
  onEnd?: Hook;
  endIf?: Hook;
}

export interface Plugin {
  name: string;
  setup?(given: object): unknown;
  api?(given: object): unknown;
  flush?(given: object): unknown;
  dangerouslyFlushRawState?(given: object): Required<State>;
  isInvalid?(given: object): unknown;
  playerView?(given: object): unknown;
  fnWrap?(method: Hook, kind: string): Hook;
}

export type Enumerate = (G: unknown, ctx: Ctx, playerID: string) => readonly unknown[];

export interface Config {
  name?: string;
  minPlayers?: number;
  maxPlayers?: number;
  setup?: Hook;
  validateSetupData?(setupData: unknown, numPlayers: number): string | undefined;
  moves?: Moves;
  turn?: TurnConfig;
  phases?: Record<string, PhaseConfig>;
  plugins?: Plugin[];
  endIf?: Hook;
  onEnd?: Hook;
  playerView?: Hook;
  ai?: { enumerate?: Enumerate };
}

/** What plain rules roll their dice with. */
export interface Chance {
  below(count: number): number;
  float(): number;
  shuffle(items: unknown[]): void;
}

export const INVALID_MOVE = 'INVALID_MOVE';
