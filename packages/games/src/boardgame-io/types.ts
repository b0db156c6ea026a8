// The parts of boardgame.io 0.50 that the adapter relies on, so that it need not be installed for types.
export interface Ctx {
  numPlayers: number;
  playOrder: string[];
  playOrderPos: number;
  currentPlayer: string;
  turn: number;
  numMoves: number;
  phase: string | null;
  activePlayers: Record<string, string | null> | null;
  gameover?: unknown;
}

export interface State {
  G: unknown;
  ctx: Ctx;
  /** Kept only for games that bring plugins of their own. */
  plugins?: Record<string, unknown>;
}

export type Action = { move: string; args: unknown[] } | { event: string; args: unknown[] };
export type Hook = (context: object, ...args: unknown[]) => unknown;

export interface Config {
  name?: string;
  minPlayers?: number;
  maxPlayers?: number;
  setup?: Hook;
  moves?: Record<string, Hook | { move: Hook; noLimit?: boolean }>;
  turn?: {
    order?: { first: Hook; next: Hook; playOrder?: Hook };
    minMoves?: number;
    maxMoves?: number;
    moveLimit?: number;
    onBegin?: Hook;
    onEnd?: Hook;
    onMove?: Hook;
    endIf?: Hook;
    activePlayers?: object;
  };
  phases?: object;
  plugins?: object[];
  endIf?: Hook;
  onEnd?: Hook;
  playerView?: Hook;
  ai?: { enumerate(G: unknown, ctx: Ctx, playerID: string): Record<string, unknown>[] };
}

export const INVALID_MOVE = 'INVALID_MOVE';
export const USES_CHANCE =
  'the game uses `random`. Chance is not supported: a search through it would see the future';
