import { identity, legalMoves, quote, squareName } from '@x/core';
import { GOMOCUP_RULES, parsePoint, pointName } from '../protocols';
import { type Connect, START_ANEW } from './client';
import { Forfeit } from './engine-process';

const isAnswer = (line: string): boolean => line !== '' && !/^(MESSAGE|DEBUG)\b/i.test(line);
/** Some engines print a banner first. */
const isStatus = (line: string): boolean => /^(OK|ERROR|UNKNOWN)\b/i.test(line);

/** The manager's side of the Gomocup protocol. */
export const gomocupClient: Connect = (engine, game, { position, moves }, ms) => {
  const size = game.board.cols;
  const names = identity(size * size).map((cell) => squareName(cell, size));
  /** How many of the moves it knows of, once it has been given a board. */
  let known: number | undefined;

  function ask(lines: string[], isWanted = isAnswer): Promise<string> {
    engine.send(lines.map((line) => `${line}\r\n`).join(''));
    return engine.read(isWanted);
  }

  /** In the order of play, which some engines need. */
  function wholeBoard(): string[] {
    const [cells, own] = [position.cells(), position.turn() + 1];
    const stones = identity(cells.length)
      .filter((cell) => cells[cell] !== 0)
      .sort((one, other) => moves.indexOf(names[one]) - moves.indexOf(names[other]))
      .map((cell) => `${pointName(cell, size)},${cells[cell] === own ? 1 : 2}`);
    return stones.length === 0 ? ['BEGIN'] : ['BOARD', ...stones, 'DONE'];
  }

  const hasOnlyReplyToHear = (): boolean => known === moves.length - 1;

  function news(): string[] {
    if (hasOnlyReplyToHear()) return [`TURN ${pointName(names.indexOf(moves[moves.length - 1]), size)}`];
    const rule = GOMOCUP_RULES.indexOf(String(game.settings.rule));
    const limits = [`timeout_turn ${ms}`, 'timeout_match 0', `time_left ${2 ** 31 - 1}`];
    return [...[...limits, `rule ${rule}`].map((fact) => `INFO ${fact}`), ...wholeBoard()];
  }

  return {
    farewell: 'END\r\n',
    async begin() {
      const answer = await ask([`START ${size}`], isStatus);
      if (!/^OK/i.test(answer)) throw new Forfeit(`answered START ${size} with ${quote(answer)}`);
    },
    async move() {
      // Noise has moved for it. RESTART is optional, and a brain without it would keep its old stones.
      if (known !== undefined && !hasOnlyReplyToHear() && !/^OK/i.test(await ask(['RESTART'], isStatus)))
        return START_ANEW;
      const first = await ask(news());
      const answer = /^SUGGEST\b/i.test(first) ? await ask([first.replace(/^SUGGEST/i, 'PLAY')]) : first;
      const cell = parsePoint(answer, size);
      if (cell === undefined || !legalMoves(game, position).includes(cell))
        throw new Forfeit(`answered ${quote(answer)}, which is no legal move`);
      known = moves.length + 1;
      return cell;
    },
  };
};
