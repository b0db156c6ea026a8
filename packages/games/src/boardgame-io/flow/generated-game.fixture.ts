import { Random } from '@x/core';

const PHASES = ['a', 'b', 'c'];
const STAGES = ['s', 't'];
export const MOVE_NAMES = ['m0', 'm1', 'm2', 'm3'];

/** A game that mixes phases, stages, orders, events, plugins and dice. Every call leaves its mark in `G`. */
export function generatedGame(seed, { styled, part, isOldStyle }) {
  const random = new Random(seed);
  const pick = (...items) => items[random.below(items.length)];
  const sometimes = (chance, make) => (random.float() < chance ? make() : undefined);
  const defined = (fields) => Object.fromEntries(Object.entries(fields).filter(([, v]) => v !== undefined));
  const numPlayers = pick(1, 2, 2, 3, 4);
  const ids = Array.from({ length: numPlayers }, (_, id) => `${id}`);
  const [hasPlugins, hasDice] = [random.float() < 0.3, random.float() < 0.3];
  const phaseNames = PHASES.slice(0, random.below(4));

  const limits = () =>
    pick({}, {}, { maxMoves: 1 }, { minMoves: 1, maxMoves: 2 }, { moveLimit: 2 }, { minMoves: 2 });
  const stage = () => pick(pick(...STAGES), null, { stage: pick(...STAGES), ...limits() });
  const active = (depth = 0) =>
    sometimes(0.1, () => [pick(...ids)]) ??
    defined({
      ...pick(
        { currentPlayer: stage() },
        { value: { [pick(...ids)]: stage() } },
        numPlayers === 2 ? { others: stage() } : {},
      ),
      ...sometimes(0.03, () => ({ all: stage() })),
      ...limits(),
      revert: sometimes(0.3, () => true),
      next: depth === 0 ? sometimes(0.2, () => active(1)) : undefined,
    });
  const event = () =>
    pick(
      ['endTurn'],
      ['endTurn'],
      ['endTurn', { next: pick(...ids) }],
      pick(['pass'], ['pass', { remove: true }], ['endTurn', { remove: true }]),
      pick(['endPhase'], ['setPhase', pick(...phaseNames, 'unknown')]),
      pick(['setStage', stage()], ['endStage']),
      ['setActivePlayers', active()],
      sometimes(0.1, () => ['endGame', pick(undefined, { winner: '0' })]) ?? ['endStage'],
    );

  const mix = (mark, text) =>
    [...text].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 9973, mark);
  const seen = ({ ctx, playerID, player }) =>
    JSON.stringify([
      ctx.turn,
      ctx.currentPlayer,
      ctx.numMoves ?? 0,
      ctx.phase,
      ctx.activePlayers,
      playerID,
      player?.state,
    ]);

  function effect(label, eventChance, mayRefuse = false) {
    const events = [event(), event()].filter(() => random.float() < eventChance);
    const [period, returns, rolls, refusesLate] = [
      pick(1, 2, 3, 5),
      pick(false, true),
      pick(false, hasDice),
      pick(false, true),
    ];
    return styled((context, amount = 0) => {
      const { G, random: dice, player } = context;
      const refuses = mayRefuse && (G.mark + amount) % 4 === 0;
      if (refuses && !refusesLate) return 'INVALID_MOVE';
      const roll = rolls ? `${dice.D6()} ${dice.Die(3, 2)} ${dice.Shuffle([1, 2, 3])} ${dice.Number()}` : '';
      const mark = mix(G.mark + amount, label + seen(context) + roll);
      if (mark % period === 0)
        for (const [name, argument] of events) context.events[name](structuredClone(argument));
      if (!refuses) player?.set({ points: (player.get().points + mark) % 7 });
      // One row held twice, which a later change must not treat as one.
      if (returns && !refuses) return { ...G, mark, rows: new Array(2).fill([mark % 3]) };
      G.mark = mark;
      G.rows[mark % 2][0]++;
      return refuses ? 'INVALID_MOVE' : undefined;
    });
  }
  const hook = (label) => sometimes(0.4, () => effect(label, 0.12));
  const trigger = (period, value) => styled((context) => context.G.mark % period === 0 && value);
  const moves = (label) =>
    Object.fromEntries(
      MOVE_NAMES.filter(() => random.float() < 0.8).map((name) => {
        const move = effect(label + name, 0.5, true);
        return [name, pick(move, move, { move }, { move, noLimit: true })];
      }),
    );

  const { TurnOrder } = part('core');
  const order = () =>
    pick(
      TurnOrder.DEFAULT,
      TurnOrder.RESET,
      TurnOrder.CONTINUE,
      TurnOrder.ONCE,
      TurnOrder.CUSTOM([...ids, ...ids.toReversed()]),
      TurnOrder.CUSTOM_FROM('order'),
      {
        first: styled(({ G }) => G.mark % numPlayers),
        next: styled(({ G, ctx }) => G.mark % ctx.playOrder.length),
      },
    );
  const turn = (label) =>
    defined({
      ...limits(),
      order: sometimes(0.5, order),
      onBegin: hook(`${label} begins turn`),
      onEnd: hook(`${label} ends turn`),
      onMove: hook(`${label} moved`),
      endIf: sometimes(0.3, () => trigger(3, pick(true, { next: pick(...ids) }))),
      activePlayers: sometimes(0.2, active),
      stages: sometimes(0.7, () =>
        Object.fromEntries(
          STAGES.map((name) => [
            name,
            defined({
              moves: sometimes(0.6, () => moves(name)),
              next: sometimes(0.4, () => pick(...STAGES)),
            }),
          ]),
        ),
      ),
    });
  const phase = (name) =>
    defined({
      start: name === 'a' && pick(true, true, false),
      next: pick(
        undefined,
        pick(...phaseNames),
        styled(({ G }) => phaseNames[G.mark % 3]),
      ),
      moves: sometimes(0.5, () => moves(name)),
      turn: sometimes(0.6, () => turn(name)),
      onBegin: hook(`${name} begins`),
      onEnd: hook(`${name} ends`),
      endIf: sometimes(0.5, () => trigger(5, pick(true, { next: pick(...phaseNames) }))),
    });

  const plugins = [
    part('plugins').PluginPlayer({ setup: (id) => ({ points: Number(id) }) }),
    { name: 'unflushed', setup: () => ({ size: 3 }), api: ({ data }) => data },
    { name: 'referee', isInvalid: ({ G, ctx }) => ctx.turn > 1 && G.mark % 97 === 0 && 'no' },
    {
      name: 'wrapper',
      fnWrap:
        (method, kind) =>
        (...args) => {
          const G = method(...args);
          return G === 'INVALID_MOVE' ? G : { ...G, mark: mix(G.mark, kind) };
        },
    },
  ];
  const setup = ({ random: dice }, { mark }) => ({
    mark: mark + (hasDice ? dice.D20() : 0),
    rows: new Array(2).fill([0]),
    order: ids.map(Number).toReversed(),
  });
  const endsBy = pick('currentPlayer', 'turn', 'phase', 'numMoves');
  const game = defined({
    seed,
    setup,
    moves: moves(''),
    turn: sometimes(0.8, () => turn('')),
    phases: Object.fromEntries(phaseNames.map((name) => [name, phase(name)])),
    plugins: hasPlugins ? plugins.filter((_, index) => index === 0 || pick(true, false)) : undefined,
    endIf: styled(
      ({ G, ctx, player, unflushed }) =>
        mix(G.mark + (unflushed?.size ?? 0), `${ctx[endsBy] || ''}${player?.state[0].points}`) % 150 ===
          0 && { winner: ctx.currentPlayer },
    ),
    onEnd: hook('over'),
  });
  return { game, match: { numPlayers, setupData: { mark: 1 + random.below(100) }, isOldStyle } };
}
