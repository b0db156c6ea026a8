import { type Game, OVER, type Position, Random, randomAgent } from '@x/core';
import { explainLines, explainTuples, type LineModel, tupleEvaluator, type TupleModel } from '@x/feature-td';
import { searchAgent } from '@x/minimax';
import type { Figure, Section, Square } from '@x/reports/internal';

const PATTERNS_EACH_WAY = 8;
const NOISE = 0.15;
/** Positions times cells squared, which is about what the heat map costs. */
const EFFORT = 3_000_000;
/** A user's rules may take minutes for so many, and the picture is not worth that. */
const MAX_MS = 4000;

function samplePositions(game: Game, model: TupleModel): Position[] {
  const wanted = Math.max(30, Math.min(1000, EFFORT / game.board.coordinates.length ** 2));
  const [agent, explorer] = [
    searchAgent(game, { evaluator: tupleEvaluator(game.board, model), depth: 1 }),
    randomAgent(game),
  ];
  const random = new Random(1);
  const positions: Position[] = [];
  const deadline = game.kernel ? Infinity : performance.now() + MAX_MS;
  const isEnough = (): boolean =>
    positions.length >= wanted || (positions.length > 0 && performance.now() > deadline);
  for (let position = game.start(); !isEnough();) {
    if (random.float() < 0.3) positions.push(game.parse(position.format()));
    position.play((random.float() < NOISE ? explorer : agent).move(position, random));
    if (position.turn() === OVER) position = game.start();
  }
  return positions;
}

export function explainModel(game: Game, model: TupleModel): Section[] {
  const { rows, cols, coordinates, states } = game.board;
  const { cellWorth, isOwnership, patterns } = explainTuples(game, model, samplePositions(game, model));
  const patternFigures = patterns.map((pattern): Figure => ({
    kind: 'pattern',
    rows,
    cols,
    caption: `${pattern.weight > 0 ? '+' : ''}${pattern.weight.toFixed(2)} for ${game.sides[pattern.turn]} to move`,
    squares: pattern.cells.map((cell, place) => {
      const { name, owner } = states[pattern.states[place]];
      return { ...(coordinates[cell] as Square), owner, name: name === 'null' ? '.' : name };
    }),
  }));
  const measure = isOwnership
    ? 'What it is worth to own each square instead of the other side'
    : 'How much each cell sways the value';
  return [
    {
      title: 'What was learned',
      text: `${model.layout.tuples.length} tuples share ${model.weights.length.toLocaleString('en')} weights. ${measure}, on average over positions from self-play. A value of 1 is an expected score of 85%.`,
      figures: [
        {
          kind: 'heat-map',
          rows,
          cols,
          squares: coordinates.flatMap((at, cell) => (at ? { ...at, value: cellWorth[cell] } : [])),
        },
      ],
    },
    {
      title: 'The strongest patterns',
      text: 'The largest weights among the patterns that recur in those positions: first the best, then the worst.',
      figures: patternFigures,
    },
  ];
}

export function explainLineModel({ board, sides }: Game, model: LineModel): Section[] {
  const patterns = explainLines(board, model);
  const shown = patterns.filter(
    (_, rank) => rank < PATTERNS_EACH_WAY || rank >= patterns.length - PATTERNS_EACH_WAY,
  );
  return [
    {
      title: 'The strongest patterns',
      text: `Every ${model.window} cells along a line share one table, wherever they lie. These are its largest weights with ${sides[0]} to move: first the best, then the worst. A sum of 1 is an expected score of 85%.`,
      figures: shown.map(({ states, weight }) => ({
        kind: 'pattern',
        rows: 1,
        cols: model.window,
        caption: `${weight > 0 ? '+' : ''}${weight.toFixed(2)}`,
        squares: states.map((state, col) => ({
          row: 0,
          col,
          name: board.states[state].name,
          owner: board.states[state].owner,
        })),
      })),
    },
  ];
}
