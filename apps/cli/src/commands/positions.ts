import {
  ChanceNode,
  type GeneralGame,
  type GeneralPosition,
  InputError,
  legalMoves,
  OVER,
  type Position,
  Random,
  within,
} from '@x/core';
import { perft } from '@x/minimax';
import type { Command } from 'commander';
import { endingOf } from '../terminal/ending';
import { type CommonFlags, jsonOption, loadLab, parseNumber, seedOption } from '../options';
import { inputLines, print } from '../terminal';

/** The most outcomes of a move that `moves` lists, and the samples that stand in for more. */
const [MOST_LISTED, SAMPLES] = [1296, 32];

async function runMove(spec: string, agentSpec: string, { json, seed = 1 }: CommonFlags): Promise<void> {
  const { loadGame, openAgent } = await loadLab();
  const game = await loadGame<GeneralGame>(spec);
  const agent = await openAgent(game, agentSpec);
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

interface Successors {
  move: string;
  outcomes: { position: string; probability: number }[];
  isExact: boolean;
}

function successors(game: GeneralGame, position: GeneralPosition): Successors[] {
  const chance = new ChanceNode(MOST_LISTED, SAMPLES);
  return legalMoves(game, position).map((move) => {
    const odds = new Map<string, number>();
    for (chance.open(1); chance.playNext(position, move); position.undo()) {
      if (chance.covered === 0) odds.clear();
      const text = position.format();
      odds.set(text, (odds.get(text) ?? 0) + chance.probability);
    }
    const outcomes = [...odds].map(([text, probability]) => ({ position: text, probability }));
    return { move: position.moveName(move), outcomes, isExact: chance.isExact };
  });
}

async function runMoves(spec: string, { json }: CommonFlags): Promise<void> {
  const game = await (await loadLab()).loadGame<GeneralGame>(spec);
  for await (const { text, place } of inputLines()) {
    const position = within(place, () => game.parse(text));
    const next = within(place, () => successors(game, position));
    const rolled = next.filter(({ outcomes }) => outcomes.length > 1);
    const { result, scores } = endingOf(game, position);
    print(
      json,
      {
        next: Object.fromEntries(
          next.map(({ move, outcomes }) => [move, outcomes.length > 1 ? null : outcomes[0].position]),
        ),
        ...(rolled.length > 0 && {
          chance: Object.fromEntries(rolled.map(({ move, ...rest }) => [move, rest])),
        }),
        result,
        scores,
      },
      result === null ? next.map(({ move }) => move).join(' ') : `over: ${scores?.join(' ') ?? result}`,
    );
  }
}

async function runPerft(
  spec: string,
  depth: number,
  { json, seed = 1, position: text }: CommonFlags & { position?: string },
): Promise<void> {
  const game = await (await loadLab()).loadGame<GeneralGame>(spec);
  const starts =
    text !== undefined ? [game.parse(text)] : (game.starts?.() ?? [game.start(new Random(seed))]);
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
    .addOption(seedOption())
    .addOption(jsonOption())
    .action(runPerft);
}
