import { type Game, InputError, legalMoves, OVER, type Position, quote, type Random } from '@x/core';
import { version } from '../../package.json';
import { GOMOCUP_RULES, parsePoint, pointName } from '../protocols';
import { GomocupLimits } from './gomocup-limits';
import { roomForTable } from './memory-limit';
import { refuse } from './refuse';
import { OpeningJudge } from './swap2';
import { thinkingMs, type TimedAgent } from './timed-agent';

/** As `BOARD` numbers them. */
const [EMPTY, OWN, THEIRS] = [0, 1, 2];

/** The rule may come after `START`, when the clock is running, so the agent is made ready for both. */
const forEachRule = (player: TimedAgent): (TimedAgent | InputError)[] =>
  GOMOCUP_RULES.map((rule) => {
    try {
      return player.playing({ rule });
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });

/** The protocol has no colours. Whoever is to move with fewer stones must be the second player. */
function positionOf(game: Game, stones: Uint8Array): Position {
  const [own, theirs] = [OWN, THEIRS].map((owner) => stones.filter((stone) => stone === owner).length);
  const marks = own < theirs ? '.ox' : '.xo';
  const cells = [...stones].map(
    (stone, cell) => (cell > 0 && cell % game.board.cols === 0 ? '/' : '') + marks[stone],
  );
  return game.parse(`${cells.join('')} ${marks[OWN]}`);
}

/** The brain's side of the Gomocup protocol. */
export class GomocupServer {
  hasEnded = false;
  private stones?: Uint8Array;
  /** The lines since `BOARD` or `SWAP2BOARD`, and what `DONE` does with them. */
  private list?: { lines: string[]; use(lines: string[]): string };
  /** By `INFO rule`: the agent on this board, or why it cannot play that rule. */
  private players: (TimedAgent | InputError)[] = [];
  private rule: number;
  private readonly limits = new GomocupLimits();

  private readonly commands: Record<string, (rest: string) => string | undefined> = {
    START: (size) => this.start(size),
    RESTART: () => this.start(String(Math.sqrt(this.board().length))),
    RECTSTART: () => refuse('the board must be square: use START'),
    BEGIN: () => this.move(this.board()),
    TURN: (point) => this.move(this.place(this.board().slice(), point, THEIRS)),
    BOARD: () => void (this.list = { lines: [], use: (lines) => this.setUp(lines) }),
    SWAP2BOARD: () => void (this.list = { lines: [], use: (lines) => this.swap2(lines) }),
    TAKEBACK: (point) => {
      const cell = this.cellAt(point);
      if (this.board()[cell] === EMPTY) refuse(`there is no stone on ${point}`);
      this.board()[cell] = EMPTY;
      return 'OK';
    },
    INFO: (rest) => void this.note(...rest.toLowerCase().split(/\s+/, 2)),
    ABOUT: () => `name="evoplay", version="${version}"`,
    END: () => void (this.hasEnded = true),
  };

  constructor(
    private player: TimedAgent,
    private readonly random: Random,
  ) {
    this.rule = GOMOCUP_RULES.indexOf(String(player.game.settings.rule));
  }

  answer(line: string): string | undefined {
    const text = line.trim();
    if (text === '') return undefined;
    try {
      const answer = this.obey(text);
      return answer && `${answer}\r\n`;
    } catch (error) {
      if (error instanceof InputError) return `ERROR ${error.message}\r\n`;
      throw error;
    }
  }

  private obey(text: string): string | undefined {
    const [word] = text.split(/\s/, 1);
    const name = word.toUpperCase();
    const { list } = this;
    if (list && name === 'DONE') {
      this.list = undefined;
      return list.use(list.lines);
    }
    if (list && name !== 'END' && name !== 'INFO') return void list.lines.push(text);
    return Object.hasOwn(this.commands, name)
      ? this.commands[name](text.slice(word.length).trim())
      : `UNKNOWN command ${quote(word)}`;
  }

  private board(): Uint8Array {
    return this.stones ?? refuse('there is no board yet: send START first');
  }

  private start(size: string): string {
    const player = this.player.playing({ size: /^\d+$/.test(size) ? Number(size) : size });
    if (player !== this.player || !this.stones) this.players = forEachRule(player);
    this.player = player;
    this.stones = new Uint8Array(this.player.game.moveRange);
    this.limits.startGame();
    return 'OK';
  }

  /** `INFO` has no answer, so what makes no sense is passed over, and what cannot be met is refused at the next move. */
  private note(key?: string, text = ''): void {
    if (!/^-?\d+$/.test(text)) return;
    if (key === 'rule') this.rule = Number(text);
    this.limits.note(key, Number(text));
  }

  private followRule(): void {
    const player =
      this.players[this.rule] ??
      refuse(`rule ${this.rule} is not supported, only 0 (five or more) and 1 (exactly five)`);
    if (player instanceof InputError) throw player;
    this.player = player;
  }

  private cellAt(point: string): number {
    const size = Math.sqrt(this.board().length);
    return parsePoint(point, size) ?? refuse(`${quote(point)} is not x,y with each from 0 to ${size - 1}`);
  }

  private place(stones: Uint8Array, point: string, owner: number): Uint8Array {
    const cell = this.cellAt(point);
    if (stones[cell] !== EMPTY) refuse(`${quote(point)} is taken`);
    stones[cell] = owner;
    return stones;
  }

  private setUp(lines: string[]): string {
    const stones = new Uint8Array(this.board().length);
    for (const line of lines) {
      const [, point, owner] =
        /^(.*),\s*([12])$/.exec(line) ?? refuse(`${quote(line)} is not x,y,1 or x,y,2`);
      this.place(stones, point, Number(owner));
    }
    return this.move(stones);
  }

  private play(stones: Uint8Array, msLeft: () => number): string {
    const position = positionOf(this.player.game, stones);
    if (position.turn() === OVER) {
      this.stones = stones;
      refuse('the game is over');
    }
    const cell = this.player.move(position, this.random, msLeft(), this.limits.maxBytes);
    this.stones = stones;
    stones[cell] = OWN;
    return pointName(cell, this.player.game.board.cols);
  }

  private move(stones: Uint8Array): string {
    this.followRule();
    return this.limits.turn((msLeft) => this.play(stones, msLeft));
  }

  /** It offers three stones; or, shown three or five, it takes the side that it likes better. */
  private swap2(points: string[]): string {
    if (![0, 3, 5].includes(points.length)) refuse(`SWAP2BOARD takes 0, 3 or 5 stones, not ${points.length}`);
    this.followRule();
    const { game } = this.player;
    const [given, position] = [points.map((point) => this.cellAt(point)), game.start()];
    for (const [index, cell] of given.entries()) {
      if (!legalMoves(game, position).includes(cell)) refuse(`${quote(points[index])} is not a legal move`);
      position.play(cell);
    }
    const boardOf = (cells: number[], owners: number[]): Uint8Array =>
      this.board().map((_, cell) => (cells.includes(cell) ? owners[cells.indexOf(cell) % 2] : EMPTY));
    return this.limits.turn((msLeft) => {
      roomForTable(this.limits.maxBytes);
      // Half of the time is kept for the move that may follow.
      const judge = new OpeningJudge(game, this.random, performance.now() + thinkingMs(msLeft()) / 2);
      if (given.length > 0 && !judge.favoursFirst(given))
        return this.play(boardOf(given, [THEIRS, OWN]), msLeft);
      const cells = given.length > 0 ? given : judge.evenOpening();
      this.stones = boardOf(cells, [OWN, THEIRS]);
      return given.length > 0 ? 'SWAP' : cells.map((cell) => pointName(cell, game.board.cols)).join(' ');
    });
  }
}
