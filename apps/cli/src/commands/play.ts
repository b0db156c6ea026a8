import { randomInt } from 'node:crypto';
import {
  deriveSeed,
  type GeneralAgent,
  type GeneralGame,
  InputError,
  legalMoves,
  notedLuck,
  OVER,
  parseMove,
  Random,
  resultFor,
  scoresOf,
} from '@x/core';
import type { Command } from 'commander';
import { drawBoard, sideName } from '../terminal/board-view';
import { type CommonFlags, loadLab, numberOption, seedOption } from '../options';
import { inputLines } from '../terminal';

const MAX_LISTED = 30;
const LUCK = -1;

/** One game between a person and an agent, which takes every other seat. */
class Table {
  private readonly position;
  private readonly random: Random;
  private readonly luck: Random;
  private readonly movers: number[] = [];
  private before: Uint8Array | undefined;

  constructor(
    private readonly game: GeneralGame,
    private readonly agent: GeneralAgent,
    private readonly person: number,
    seed: number,
  ) {
    this.random = new Random(seed);
    this.luck = new Random(deriveSeed(seed, LUCK));
    this.position = game.start(this.luck);
  }

  get isOver(): boolean {
    return this.position.turn() === OVER || this.movers.length >= this.game.plyLimit;
  }

  /** Lets the agent move until it is the person's turn, and shows where that leaves the game. */
  advance(): void {
    const { game, position } = this;
    while (!this.isOver && position.turn() !== this.person) {
      const move = this.agent.move(position, this.random);
      console.log(`${sideName(game, position.turn())} plays ${position.moveName(move)}`);
      this.play(move);
    }
    console.log(`\n${drawBoard(game, position, this.before)}\n`);
    if (!this.isOver) return this.prompt();
    console.log(this.ending());
  }

  private ending(): string {
    const { game, position } = this;
    if (position.turn() !== OVER)
      return game.sides.length > 1 ? 'A draw.' : `Cut short after ${game.plyLimit} moves.`;
    const scores = scoresOf(position);
    if (scores.length === 1) return `You score ${scores[0]}.`;
    const verdict = ['You lose.', 'A draw.', 'You win!'][resultFor(this.person, scores) + 1];
    return scores.length > 2 ? `${verdict} Scores: ${scores.join(', ')}.` : verdict;
  }

  obey(text: string): void {
    try {
      if (text.toLowerCase() === 'hint')
        return this.prompt(`Try ${this.position.moveName(this.agent.move(this.position, this.random))}.`);
      if (text.toLowerCase() === 'undo') this.undo();
      else this.play(parseMove(this.game, this.position, this.menu()?.[Number(text) - 1] ?? text));
    } catch (error) {
      if (!(error instanceof InputError) || error.name !== 'InputError') throw error;
      return this.prompt(error.message);
    }
    this.advance();
  }

  private moveNames(): string[] {
    return legalMoves(this.game, this.position).map((move) => this.position.moveName(move));
  }

  /** JSON objects are a chore to type, so such moves are chosen by number. */
  private menu(): string[] | undefined {
    const names = this.moveNames();
    return names.every((name) => name.startsWith('{')) ? names : undefined;
  }

  private prompt(remark?: string): void {
    const [names, menu] = [this.moveNames(), this.menu()];
    if (remark) console.log(remark);
    if (menu) console.log(menu.map((name, index) => `${index + 1}: ${name}`).join('\n'));
    const choices = menu ? ', by number' : names.length <= MAX_LISTED ? ` (${names.join(' ')})` : '';
    process.stdout.write(`Your move as ${sideName(this.game, this.person)}${choices}: `);
  }

  private play(move: number): void {
    this.before = this.position.cells().slice();
    this.movers.push(this.position.turn());
    const rolls: number[] = [];
    this.position.play(move, notedLuck(this.luck, rolls));
    // The rules alone know what a roll means, so it is shown by what it led to.
    if (rolls.length > 0 && this.position.turn() !== this.person && !this.isOver)
      console.log(`  ${this.position.format()}`);
  }

  private undo(): void {
    if (!this.movers.includes(this.person)) throw new InputError('There is no move of yours to take back.');
    do this.position.undo();
    while (this.movers.pop() !== this.person);
    this.before = undefined;
  }
}

async function runPlay(
  spec: string,
  agentSpec: string,
  { second, seat = second ? 1 : 0, seed: given }: CommonFlags & { second?: boolean; seat?: number },
): Promise<void> {
  const { loadGame, openAgent } = await loadLab();
  const game = await loadGame<GeneralGame>(spec);
  if (!(seat in game.sides))
    throw new InputError(
      `there is no seat ${seat}: ${game.name} has ${game.sides.length > 1 ? `seats 0 to ${game.sides.length - 1}` : 'only seat 0'}`,
    );
  const seed = given ?? (game.hasChance ? randomInt(2 ** 32) : 1);
  const table = new Table(game, await openAgent(game, agentSpec), seat, seed);
  if (game.hasChance && given === undefined) console.log(`For the same luck again, add --seed ${seed}.`);
  console.log('Type a move, or hint, undo or quit.');
  table.advance();
  if (table.isOver) return;
  for await (const { text } of inputLines()) {
    if (/^(q|quit|exit)$/i.test(text)) return;
    table.obey(text);
    if (table.isOver) return;
  }
  console.log();
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play against an agent in the terminal')
    .argument('<game>')
    .argument('[agent]', 'your opponent', 'search')
    .option('--second', 'let the agent move first')
    .addOption(
      numberOption('--seat <n>', 'your seat, from 0; the agent takes all the others').conflicts('second'),
    )
    .addOption(seedOption())
    .action(runPlay);
}
