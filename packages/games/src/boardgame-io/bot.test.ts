import { Random } from '@x/core';
import { searchAgent } from '@x/minimax';
import { describe, expect, test } from 'vitest';
import { defineGame } from '../user-game';
import { boardgameBot, boardgameRules, boardgameWorkerBot } from '.';
import { VERSIONS } from './versions.fixture';

describe.each(VERSIONS)('under boardgame.io $version', ({ part, styled, version }) => {
  /** Whoever takes the last stone wins, so the second player does with best play. The pile is a plugin's. */
  const makeGame = () => ({
    plugins: [
      { name: 'pile', setup: () => ({ left: 6 }), api: ({ data }) => ({ ...data }), flush: ({ api }) => api },
    ],
    setup: () => ({ last: null }),
    turn: { maxMoves: 1 },
    phases: {
      play: {
        start: true,
        moves: {
          take: styled(({ G, pile, playerID }, stones) => {
            if (stones > pile.left) return 'INVALID_MOVE';
            pile.left -= stones;
            G.last = playerID;
          }),
        },
      },
    },
    endIf: styled(({ G, pile }) => pile.left === 0 && { winner: G.last }),
    ai: { enumerate: () => [1, 2].map((stones) => ({ move: 'take', args: [stones] })) },
  });
  const options = { boardgameVersion: version };
  const perfect = (game) => searchAgent(game, { depth: 6 });
  const Bot = boardgameBot(perfect, options);
  const { Client } = part('client');
  const { Simulate, Step } = part('ai');

  async function winnerUnderLocal(bot) {
    const multiplayer = part('multiplayer').Local({ bots: { 1: bot } });
    const client = Client({ game: makeGame(), multiplayer, playerID: '0', debug: false });
    client.start();
    while (!client.getState()?.ctx.gameover) {
      if (client.getState()?.isActive) client.moves.take(1);
      await new Promise((resume) => setTimeout(resume, 10));
    }
    client.stop();
    return client.getState().ctx.gameover.winner;
  }

  test('the bot wins under Local', async () => expect(await winnerUnderLocal(Bot)).toBe('1'));

  test('so does one whose agent is given only text, as in a worker, and never the seed of the dice', async () => {
    const game = defineGame(boardgameRules(makeGame(), options));
    const asked = [];
    async function move(text, given) {
      asked.push([text.includes('seed'), given]);
      const position = game.parse(text);
      return position.moveName(perfect(game).move(position, new Random(1)));
    }
    expect(await winnerUnderLocal(boardgameWorkerBot({ move }, { level: 3 }))).toBe('1');
    expect(asked).toEqual(Array(2).fill([false, { level: 3 }]));
  });

  test('Simulate takes one bot, or one for each player', async () => {
    const game = makeGame();
    const bot = new Bot({ game });
    for (const bots of [bot, { 0: bot, 1: bot }]) {
      const { state } = await Simulate({ game, bots, state: part('internal').InitializeGame({ game }) });
      expect(state.ctx.gameover).toEqual({ winner: '1' });
    }
  });

  test('Step plays the game out, and then does nothing', async () => {
    const { ai, ...game } = makeGame();
    const client = Client({ game, debug: false });
    const bot = new Bot({ game, enumerate: ai.enumerate });
    while (await Step(client, bot));
    expect(client.getState().ctx.gameover).toEqual({ winner: '1' });
  });
});
