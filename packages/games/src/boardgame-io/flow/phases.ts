// A game's configuration, with every default filled in and every function ready to call.
import type { ActivePlayers, Config, Ctx, Hook, Moves, PhaseConfig, TurnConfig } from './types';

/** boardgame.io's names for the places from which rules may change `G`. */
export type HookKind =
  | 'MOVE'
  | 'GAME_ON_END'
  | 'PHASE_ON_BEGIN'
  | 'PHASE_ON_END'
  | 'TURN_ON_BEGIN'
  | 'TURN_ON_MOVE'
  | 'TURN_ON_END';

/** A function of the rules that may change `G`. */
export interface Effect {
  kind: HookKind;
  /** As the rules wrote it. */
  own: Hook;
  /** Inside its plugins' wrappers. */
  call: Hook;
  /** How often it was seen to leave `G` alone, or minus infinity once it has not. */
  idleCalls: number;
}

export type Move = Effect & { counts: boolean };
export type MoveTable = Map<string, Move>;

export interface Phase {
  onBegin: Effect | undefined;
  onEnd: Effect | undefined;
  endIf: Hook | undefined;
  next: PhaseConfig['next'];
  moves: MoveTable;
  order: TurnConfig['order'];
  /** 0 for no limit. */
  minMoves: number;
  maxMoves: number;
  onTurnBegin: Effect | undefined;
  onTurnEnd: Effect | undefined;
  onMove: Effect | undefined;
  endTurnIf: Hook | undefined;
  activePlayers: ActivePlayers | undefined;
  stages: Map<string, { moves: MoveTable | undefined; next: string | undefined }>;
  /** Whether its turns go round in order, with no function of the rules to call between them. */
  isQuiet: boolean;
}

export interface Phases {
  /** With `null` for the time outside any phase. */
  byName: Map<string | null, Phase>;
  first: string | null;
  onEnd: Effect | undefined;
}

export function readPhases(config: Config, wrap: (hook: Hook, kind: HookKind) => Hook): Phases {
  const effect = (own: Hook, kind: HookKind): Effect => ({ kind, own, call: wrap(own, kind), idleCalls: 0 });
  // A plugin that wraps hooks also wraps those that the game leaves out.
  const isWrapped = config.plugins?.some((plugin) => plugin.fnWrap);
  const hook = (own: Hook | undefined, kind: HookKind): Effect | undefined =>
    own || isWrapped ? effect(own ?? (() => {}), kind) : undefined;
  const table = (moves: Moves = {}): MoveTable =>
    new Map(
      Object.entries(moves).map(([name, move]) => {
        const isShort = typeof move === 'function';
        return [name, { ...effect(isShort ? move : move?.move, 'MOVE'), counts: isShort || !move?.noLimit }];
      }),
    );

  const readPhase = ({ turn = config.turn ?? {}, ...phase }: PhaseConfig): Phase => ({
    onBegin: hook(phase.onBegin, 'PHASE_ON_BEGIN'),
    onEnd: hook(phase.onEnd, 'PHASE_ON_END'),
    endIf: phase.endIf,
    next: phase.next,
    moves: table(phase.moves ?? config.moves),
    order: turn.order,
    minMoves: turn.moveLimit || turn.minMoves || 0,
    maxMoves: turn.moveLimit || turn.maxMoves || 0,
    onTurnBegin: hook(turn.onBegin, 'TURN_ON_BEGIN'),
    onTurnEnd: hook(turn.onEnd, 'TURN_ON_END'),
    onMove: hook(turn.onMove, 'TURN_ON_MOVE'),
    endTurnIf: turn.endIf,
    activePlayers: turn.activePlayers,
    stages: new Map(
      Object.entries(turn.stages ?? {}).map(([name, stage]) => [
        name,
        { moves: stage?.moves && table(stage.moves), next: stage?.next },
      ]),
    ),
    isQuiet: !(
      config.plugins?.length ||
      phase.endIf ||
      turn.order ||
      turn.onBegin ||
      turn.onEnd ||
      turn.endIf ||
      turn.activePlayers
    ),
  });

  const phases = Object.entries(config.phases ?? {});
  return {
    byName: new Map<string | null, Phase>([
      [null, readPhase({})],
      ...phases.map(([name, phase]) => [name, readPhase(phase)] as const),
    ]),
    first: phases.findLast(([, phase]) => phase.start === true)?.[0] ?? null,
    onEnd: hook(config.onEnd, 'GAME_ON_END'),
  };
}

/** The moves of the player's stage, or else of the phase. */
export function movesOpenTo(phase: Phase, ctx: Ctx, player: string): MoveTable {
  const stage = ctx.activePlayers?.[player];
  return (typeof stage === 'string' && phase.stages.get(stage)?.moves) || phase.moves;
}

/** Every move of a game, by name, wherever it is declared. */
export function declaredMoves(config: Config): Map<string, Hook> {
  const phases = [...readPhases(config, (hook) => hook).byName.values()];
  const tables = phases.flatMap(({ moves, stages }) => [moves, ...[...stages.values()].map((s) => s.moves)]);
  return new Map(tables.flatMap((moves) => [...(moves ?? [])].map(([name, { own }]) => [name, own])));
}

/** Every function that boardgame.io calls with `G` and `ctx`. */
export function declaredFunctions(config: Config): Hook[] {
  const phases = [config, ...Object.values(config.phases ?? {})];
  const owners = phases.flatMap((phase) => [phase, phase.turn, phase.turn?.order]) as Record<
    string,
    unknown
  >[];
  const hooks = owners.flatMap((owner) =>
    ['endIf', 'onBegin', 'onEnd', 'onMove', 'first', 'next', 'playOrder'].map((key) => owner?.[key]),
  );
  return [...declaredMoves(config).values(), ...hooks].filter((hook) => typeof hook === 'function') as Hook[];
}
