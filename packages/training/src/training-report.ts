import { join } from 'node:path';
import { type AnyGame, formatSpec, isSolo } from '@x/core/internal';
import { explainAgent } from '@x/methods/internal';
import { renderReport } from '@x/reports';
import { percent, percentRange, type Section } from '@x/reports/internal';
import { writeCsv, writeOutput } from '@x/workbench/internal/node';
import { START_NOISE } from './baselines';
import type { TrainResult } from './train';

function baselineSection({ baselines, verdicts }: TrainResult, seats: number): Section {
  if (baselines.length === 0)
    return { title: 'Against the baselines', text: 'The baselines were not played.' };
  const labelled = baselines.flatMap(({ budget, opponent, fromStart, ...score }) => {
    const label = `${formatSpec({ name: 'agent', settings: budget })} v ${opponent}`;
    return [{ ...score, label }, ...(fromStart ? [{ ...fromStart, label: `${label}, real start` }] : [])];
  });
  return {
    title: 'Against the baselines',
    verdicts,
    text: `A match is from random openings, or from the real start with ${100 * START_NOISE}% random moves. Each opening is played ${seats > 2 ? `with the agent in each seat in turn, so equals score ${percent(1 / seats)}` : 'in both colours'}, on a seed that training never saw. Whiskers are 95% intervals.`,
    figures: [{ kind: 'scores', scores: labelled, even: 1 / seats }],
    table: [
      ['Match', 'Score', '95% interval', 'Won', 'Drawn', 'Lost', 'Distinct games'],
      ...labelled.map((row) => [
        row.label,
        percent(row.score),
        percentRange(row.interval),
        row.wins,
        row.draws,
        row.losses,
        row.distinctGames,
      ]),
    ],
  };
}

export async function writeTrainingReport(folder: string, game: AnyGame, result: TrainResult): Promise<void> {
  const { agent, curve, steps, games, seconds, stopped } = result;

  const rows = curve.map(({ interval: [low, high], ...point }) => ({ ...point, low, high }));
  await writeCsv(
    join(folder, 'curve.csv'),
    ['steps', 'games', 'seconds', 'opponent', 'score', 'low', 'high'],
    rows,
  );
  const learningCurve: Section = {
    title: 'Learning curve',
    text: game.starts
      ? "The best model's score, over all the game's starts."
      : isSolo(game)
        ? "The mean score of the model's own judgement, with its 95% band."
        : `The model's own judgement against ${curve[0]?.opponent}, with its 95% band.`,
    figures: [
      {
        kind: 'curves',
        xLabel: 'Training games',
        ...(isSolo(game) && !game.starts && { yLabel: 'Score' }),
        points: curve
          .filter(({ score }) => !Number.isNaN(score))
          .map((point) => ({ ...point, x: point.games, series: 'agent' })),
      },
    ],
  };
  const page = await renderReport({
    title: `${agent.method} on ${formatSpec(game)}`,
    summary: `${steps} steps and ${games.toLocaleString('en')} games in ${seconds.toFixed(1)} seconds, with seed ${agent.seed}. Stopped by: ${stopped}.`,
    sections: [
      ...(isSolo(game) ? [] : [baselineSection(result, game.sides.length)]),
      ...(curve.length > 0 ? [learningCurve] : []),
      ...explainAgent(game, agent),
      {
        title: 'Settings',
        text: Object.entries(agent.settings)
          .map(([key, value]) => `${key}=${value}`)
          .join(', '),
      },
    ],
  });
  await writeOutput(join(folder, 'report.html'), page);
}
