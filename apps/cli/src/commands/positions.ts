import {
  type Agent,
  type Game,
  InputError,
  legalMoves,
  OVER,
  type Position,
  Random,
  randomAgent,
  type SoloGame,
  type SoloPosition,
  within,
} from '@x/core';
import { perft } from '@x/minimax';
import type { Command } from 'commander';
import { type CommonFlags, jsonOption, loadLab, parseNumber, seedOption } from '../options';
import { inputLines, print } from '../terminal';

async function agentOf(game: Game | SoloGame, spec: string): Promise<Agent> {
  if (!('starts' in game)) return (await loadLab()).openAgent(game, spec);
  if (spec !== 'random')
    throw new InputError(`${game.name} is a game for one player, which only the agent random plays`);
  return randomAgent(game);
}

async function runMove(spec: string, agentSpec: string, { json, seed = 1 }: CommonFlags): Promise<void> {
  const game = await (await loadLab()).loadAnyGame(spec);
  const agent = await agentOf(game, agentSpec);
  const random = new Random(seed);
  for await (const { text, place } of inputLines()) {
    const move = within(place, () => {
      const position = game.parse(text) as Position;
      if (position.turn() === OVER) throw new InputError('the game is over, so there is no move');
      return position.moveName(agent.move(position, random));
    });
    print(json, { move }, move);
  }
}

function successors(
  game: Game | SoloGame,
  position: Position | SoloPosition,
): [move: string, position: string][] {
  return legalMoves(game, position).map((move) => {
    const name = position.moveName(move);
    position.play(move);
    const after = position.format();
    position.undo();
    return [name, after];
  });
}

async function runMoves(spec: string, { json }: CommonFlags): Promise<void> {
  const game = await (await loadLab()).loadAnyGame(spec);
  for await (const { text, place } of inputLines()) {
    const position = within(place, () => game.parse(text));
    const next = within(place, () => successors(game, position));
    const result =
      position.turn() !== OVER ? null : 'score' in position ? position.score() : position.result();
    print(
      json,
      { next: Object.fromEntries(next), result },
      result === null ? next.map(([move]) => move).join(' ') : `over: ${result}`,
    );
  }
}

async function runPerft(
  spec: string,
  depth: number,
  { json, position: text }: CommonFlags & { position?: string },
): Promise<void> {
  const game = await (await loadLab()).loadAnyGame(spec);
  const starts = text !== undefined ? [game.parse(text)] : 'starts' in game ? game.starts() : [game.start()];
  const nodes = starts.reduce((sum, position) => sum + perft(game, position, depth), 0);
  print(json, { nodes }, String(nodes));
}

export function addPositionCommands(program: Command): void {
  program
    .command('move')
    .description('read positions, one a line, and answer each with a move')
    .arguments('<game> <agent>')
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(runMove);
  program
    .command('moves')
    .description('read positions, one a line, and list what can follow each')
    .argument('<game>')
    .addOption(jsonOption())
    .action(runMoves);
  program
    .command('perft')
    .description('count the lines of exactly this many moves')
    .argument('<game>')
    .argument('<depth>', '', parseNumber)
    .option('--position <position>', 'count from here instead of the start')
    .addOption(jsonOption())
    .action(runPerft);
}
