import { type Agent, type Game, InputError, legalMoves, OVER, parseMove, Random, signOf } from '@x/core';
import type { Command } from 'commander';
import { drawBoard, sideName } from '../terminal/board-view';
import { type CommonFlags, loadLab, seedOption } from '../options';
import { inputLines } from '../terminal';

const MAX_LISTED = 30;

/** One game between a person and an agent. */
class Table {
  private readonly position;
  private readonly movers: number[] = [];
  private before: Uint8Array | undefined;

  constructor(
    private readonly game: Game,
    private readonly agent: Agent,
    private readonly person: number,
    private readonly random: Random,
  ) {
    this.position = game.start();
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
    const result = position.turn() === OVER ? position.result() * signOf(this.person) : 0;
    console.log(['You lose.', 'A draw.', 'You win!'][result + 1]);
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
    this.position.play(move);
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
  { second, seed = 1 }: CommonFlags & { second?: boolean },
): Promise<void> {
  const { loadGame, openAgent } = await loadLab();
  const game = await loadGame(spec);
  const table = new Table(game, await openAgent(game, agentSpec), second ? 1 : 0, new Random(seed));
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
    .addOption(seedOption())
    .action(runPlay);
}
