import { type GeneralGame, type GeneralPosition, OVER, Random } from '@x/core';
import { type GeneralModel, tableForecaster } from '@x/forecast-td';
import { searchAgent } from '@x/minimax';
import { percent, type Section } from '@x/reports/internal';

const MAX_PLIES = 300;
const MAX_NODES = 200;
const ROWS = 12;

/** What the tables hold, and what they expect as one of their own games goes on. */
export function explainGeneralModel(game: GeneralGame, model: GeneralModel): Section[] {
  const { layout, weights } = model;
  const isSolo = game.sides.length === 1;
  const blended = layout.tables.filter(({ scales }) => scales.length > 0).length;
  const facts = [
    `${layout.tables.length} tables hold ${weights.length.toLocaleString('en')} weights.`,
    blended > 0 && `${blended} of them read quantities, and blend the weights of near values.`,
    !isSolo &&
      (layout.byTurn ? 'Each seat has tables of its own.' : 'All seats share them, each from its own side.'),
    layout.undecided && 'They judge the board after a move and before its chance.',
    layout.running && 'They learn what is still to be added to the score so far.',
  ];

  const agent = searchAgent(game, { depth: 1, nodes: MAX_NODES, forecaster: tableForecaster(game, model) });
  const random = new Random(1);
  const position: GeneralPosition = game.start(random);
  const rows: (string | number)[][] = [];
  while (position.turn() !== OVER && rows.length < Math.min(MAX_PLIES, game.plyLimit)) {
    const { move, values = [] } = agent.analyse(position, random);
    const shown = values.map((value) => (isSolo ? Number(value.toPrecision(4)) : percent(value)));
    rows.push([rows.length + 1, game.sides[position.turn()], position.moveName(move), ...shown]);
    position.play(move, random);
  }
  return [
    { title: 'What was learned', text: facts.filter(Boolean).join(' ') },
    {
      title: 'One game, as the tables see it',
      text: `Some moves of self-play, each with ${isSolo ? 'the final score' : 'the shares of the win'} that the tables then expect.`,
      table: [
        ['Ply', 'Seat', 'Move', ...game.sides.map((side) => (isSolo ? 'Expected score' : `Seat ${side}`))],
        ...rows.filter((_, ply) => ply % Math.ceil(rows.length / ROWS) === 0),
      ],
    },
  ];
}
