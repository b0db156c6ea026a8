import { InputError, legalMoves, parseMove, type Player, quote } from '@x/core';
import { GTP_COLOURS, GTP_SET_UP } from '../protocols';
import type { Connect } from './client';
import { Forfeit } from './engine-process';

/** The controller's side of GTP 2, for Othello. */
export const gtpClient: Connect = (engine, game, { position, moves, opening }, ms) => {
  /** The game as the engine knows it. */
  const known = opening.position === undefined ? game.start() : game.parse(opening.position);
  const seconds = Math.max(1, Math.ceil(ms / 1000));
  let plies = 0;
  let takesTimeLeft = true;

  /** An answer runs from its sign to an empty line. Some engines print their thoughts before it. */
  async function ask(command: string): Promise<string> {
    engine.send(`${command}\n`);
    const answer = await engine.read((line) => /^[=?]/.test(line));
    await engine.read((line) => line === '');
    return answer;
  }

  async function demand(command: string): Promise<string> {
    const answer = await ask(command);
    if (answer.startsWith('?')) throw new Forfeit(`answered ${quote(command)} with ${quote(answer)}`);
    return answer.slice(1).trim();
  }

  const colour = (): string => GTP_COLOURS[known.turn() as Player];

  function note(move: number): number {
    known.play(move);
    plies++;
    return move;
  }

  return {
    farewell: 'quit\n',
    async begin() {
      await ask('set_game Othello');
      await demand(`boardsize ${game.board.cols}`);
      await demand('clear_board');
      // Edax takes the main time for its time a move, so there must be some. `time_left` then tells others that
      // it is used up, but would make Edax forget the level that it was started with.
      await ask(`time_settings ${seconds} ${seconds} 1`);
      takesTimeLeft = !/^=\s*edax/i.test(await ask('name'));
      if (opening.position === undefined) return;
      const cells = known.format().toUpperCase().replaceAll('/', '').replaceAll('.', '-');
      if ((await ask(`${GTP_SET_UP} ${cells}`)).startsWith('?'))
        throw new InputError(`a GTP engine without ${GTP_SET_UP} needs openings as moves, not as positions`);
    },
    async move() {
      const legal = legalMoves(game, position);
      // Some engines want to hear of passes and others, such as GRhino, refuse them. So none is asked for
      // a forced pass, and any may refuse to be told of one.
      if (position.moveName(legal[0]) === 'pass') return legal[0];
      for (const name of moves.slice(plies)) {
        await (name === 'pass' ? ask : demand)(`play ${colour()} ${name}`);
        note(parseMove(game, known, name));
      }
      if (takesTimeLeft) await ask(`time_left ${colour()} ${seconds} 1`);
      const answer = await demand(`genmove ${colour()}`);
      const move = legal.find((option) => position.moveName(option) === answer.toLowerCase());
      if (move !== undefined) return note(move);
      throw new Forfeit(
        /^resign$/i.test(answer) ? 'resigned' : `answered ${quote(answer)}, which is no legal move`,
      );
    },
  };
};
