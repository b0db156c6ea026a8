import { InputError, OVER, type Position, quote, type Random } from '@x/core';
import { version } from '../../package.json';
import { GOMOCUP_RULES, parsePoint, pointName } from '../protocols';
import { refuse } from './refuse';
import type { TimedAgent } from './timed-agent';

/** As `BOARD` numbers them. */
const [EMPTY, OWN, THEIRS] = [0, 1, 2];
/** A move may take this share of the time that is left for the game. */
const CLOCK_SHARE = 1 / 20;
const UNLIMITED_MS = 2 ** 31 - 1;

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

/** The brain's side of the Gomocup protocol. */
export class GomocupServer {
  hasEnded = false;
  private stones?: Uint8Array;
  /** The lines since `BOARD`, until `DONE`. */
  private listed?: string[];
  /** By `INFO rule`: the agent on this board, or why it cannot play that rule. */
  private players: (TimedAgent | InputError)[] = [];
  private rule: number;
  private turnMs = Infinity;
  private gameMs = Infinity;
  private leftMs = Infinity;

  private readonly commands: Record<string, (rest: string) => string | undefined> = {
    START: (size) => this.start(size),
    RESTART: () => this.start(String(Math.sqrt(this.board().length))),
    RECTSTART: () => refuse('the board must be square: use START'),
    BEGIN: () => this.move(this.board()),
    TURN: (point) => this.move(this.place(this.board().slice(), point, THEIRS)),
    BOARD: () => void (this.listed = []),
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
    if (this.listed && name === 'DONE') return this.setUp(this.listed);
    if (this.listed && name !== 'END' && name !== 'INFO') return void this.listed.push(text);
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
    this.leftMs = this.gameMs;
    return 'OK';
  }

  /** `INFO` has no answer, so what makes no sense is passed over, and a rule is refused at the next move. */
  private note(key?: string, text = ''): void {
    if (!/^-?\d+$/.test(text)) return;
    const value = Number(text);
    if (key === 'rule') this.rule = value;
    if (key === 'timeout_turn') this.turnMs = value;
    if (key === 'timeout_match') this.leftMs = this.gameMs = value > 0 ? value : Infinity;
    if (key === 'time_left') this.leftMs = value < UNLIMITED_MS ? value : Infinity;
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
    this.listed = undefined;
    const stones = new Uint8Array(this.board().length);
    for (const line of lines) {
      const [, point, owner] =
        /^(.*),\s*([12])$/.exec(line) ?? refuse(`${quote(line)} is not x,y,1 or x,y,2`);
      this.place(stones, point, Number(owner));
    }
    return this.move(stones);
  }

  /** The protocol has no colours. Whoever is to move with fewer stones must be the second player. */
  private position(): Position {
    const [{ game }, stones] = [this.player, [...this.board()]];
    const [own, theirs] = [OWN, THEIRS].map((owner) => stones.filter((stone) => stone === owner).length);
    const marks = own < theirs ? '.ox' : '.xo';
    const cells = stones.map(
      (stone, cell) => (cell > 0 && cell % game.board.cols === 0 ? '/' : '') + marks[stone],
    );
    return game.parse(`${cells.join('')} ${marks[OWN]}`);
  }

  private move(stones: Uint8Array): string {
    const started = performance.now();
    this.followRule();
    this.stones = stones;
    const position = this.position();
    if (position.turn() === OVER) refuse('the game is over');
    const allowed = Math.min(this.turnMs, this.leftMs * CLOCK_SHARE) - (performance.now() - started);
    const cell = this.player.move(position, this.random, allowed);
    stones[cell] = OWN;
    this.leftMs -= performance.now() - started;
    return pointName(cell, this.player.game.board.cols);
  }
}
