import { InputError, legalMoves, OVER, type Position, type Random } from '@x/core';
import { version } from '../../package.json';
import { GTP_COLOURS, GTP_SET_UP } from '../protocols';
import { GtpClock } from './gtp-clock';
import { refuse } from './refuse';
import type { TimedAgent } from './timed-agent';

const SIZE = 8;

const matching = (pattern: RegExp, word = ''): string => (pattern.test(word) ? word : refuse('syntax error'));
const whole = (word?: string): number => Number(matching(/^\d+$/, word));
const sideOf = (word?: string): number => Number(matching(/^(b|black|w|white)$/, word).startsWith('w'));

/** The engine's side of GTP 2, for Othello as GRhino speaks it: a1 is at the top left, and passes may go unsaid. */
export class GtpServer {
  hasEnded = false;
  private position: Position;
  /** How many plies each `play` and `genmove` made, for `undo`. */
  private history: number[] = [];
  private timeSettings: number[] = [];
  private clocks = [new GtpClock(), new GtpClock()];

  private readonly commands: Record<string, (...words: string[]) => unknown> = {
    protocol_version: () => '2',
    name: () => 'evoplay',
    version: () => version,
    known_command: (name) => String(Object.hasOwn(this.commands, name)),
    list_commands: () => Object.keys(this.commands).join('\n'),
    quit: () => (this.hasEnded = true),
    boardsize: (size) => (whole(size) === SIZE ? this.setUp() : refuse('unacceptable size')),
    clear_board: () => this.setUp(),
    komi: (komi) => Number.isFinite(Number(komi)) || refuse('syntax error'),
    play: (colour, vertex) => this.play(sideOf(colour), matching(/^(pass|[a-z]\d+)$/, vertex)),
    genmove: (colour) => this.generate(sideOf(colour)),
    reg_genmove: (colour) => {
      const vertex = this.generate(sideOf(colour));
      this.undo();
      return vertex;
    },
    undo: () => this.undo(),
    time_settings: (main, period, stones) => {
      this.timeSettings = [main, period, stones].map(whole);
      this.resetClocks();
    },
    time_left: (colour, seconds, stones) => this.clocks[sideOf(colour)].set(whole(seconds), whole(stones)),
    final_score: () => this.score(),
    showboard: () => this.diagram(),
    list_games: () => 'Othello',
    set_game: (name) => name === 'othello' || refuse('unsupported game'),
    [GTP_SET_UP]: (cells, side = 'x') => {
      const rows = matching(/^[-.xo]{64}$/, cells)
        .replaceAll('-', '.')
        .match(/.{8}/g) as string[];
      this.setUp(`${rows.join('/')} ${matching(/^[xo]$/, side)}`);
    },
  };

  constructor(
    private readonly player: TimedAgent,
    private readonly random: Random,
  ) {
    this.position = player.game.start();
  }

  answer(line: string): string | undefined {
    const [text] = line
      .replaceAll('\t', ' ')
      .replace(/\p{Cc}/gu, '')
      .split('#', 1);
    const words = text.toLowerCase().match(/\S+/g);
    if (!words) return undefined;
    const id = /^\d+$/.test(words[0]) ? words.shift() : '';
    const [name, ...rest] = words;
    try {
      if (!Object.hasOwn(this.commands, name)) refuse('unknown command');
      const result = this.commands[name](rest[0], rest[1], rest[2]);
      return `=${id} ${typeof result === 'string' ? result : ''}\n\n`;
    } catch (error) {
      if (error instanceof InputError) return `?${id} ${error.message}\n\n`;
      throw error;
    }
  }

  private setUp(text?: string): void {
    const { game } = this.player;
    this.position = text === undefined ? game.start() : game.parse(text);
    this.history = [];
    this.resetClocks();
  }

  private resetClocks(): void {
    this.clocks = this.clocks.map(() => new GtpClock(...this.timeSettings));
  }

  private moveNamed(name: string): number | undefined {
    return legalMoves(this.player.game, this.position).find((move) => this.position.moveName(move) === name);
  }

  /** Starts a turn for `side`, with the other's pass if that went unsaid. Says whether `side` is now to move. */
  private beginTurn(side: number): boolean {
    const pass = this.position.turn() === side ? undefined : this.moveNamed('pass');
    if (pass !== undefined) this.position.play(pass);
    this.history.push(Number(pass !== undefined));
    return this.position.turn() === side;
  }

  private finishTurn(move: number): void {
    this.position.play(move);
    this.history[this.history.length - 1]++;
  }

  private play(side: number, vertex: string): void {
    const move = this.beginTurn(side) ? this.moveNamed(vertex) : undefined;
    if (move !== undefined) return this.finishTurn(move);
    if (vertex === 'pass' && this.position.turn() === OVER) return;
    this.undo();
    refuse('illegal move');
  }

  /** It may never fail, so a side that is not to move passes, and nothing changes. */
  private generate(side: number): string {
    if (!this.beginTurn(side)) return 'pass';
    const [{ position }, clock, started] = [this, this.clocks[side], performance.now()];
    const move = this.player.move(position, this.random, clock.allowedMs((position.movesLeft?.() ?? 0) / 2));
    const name = position.moveName(move);
    this.finishTurn(move);
    clock.spend(performance.now() - started);
    return name === 'pass' ? name : name.toUpperCase();
  }

  private undo(): void {
    for (let plies = this.history.pop() ?? refuse('cannot undo'); plies > 0; plies--) this.position.undo();
  }

  private score(): string {
    const margin = this.position.turn() === OVER ? (this.position.margin?.() ?? 0) : refuse('cannot score');
    return margin === 0 ? '0' : `${margin > 0 ? 'B' : 'W'}+${Math.abs(margin)}`;
  }

  private diagram(): string {
    const [[cells], turn] = [this.position.format().toUpperCase().split(' '), this.position.turn()];
    return [
      turn === OVER ? 'The game is over' : `${GTP_COLOURS[turn]} (${'XO'[turn]}) to move`,
      '  a b c d e f g h',
      ...cells.split('/').map((row, index) => [index + 1, ...row].join(' ')),
    ].join('\n');
  }
}
