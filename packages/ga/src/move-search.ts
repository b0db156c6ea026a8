import {
  type Agent,
  type Game,
  InputError,
  type Position,
  type Random,
  readSettings,
  setting,
  type SettingValues,
} from '@x/core';
import { createAssessor } from './assessor';
import { startEvolution } from './evolution';
import { LineTree } from './line-tree';
import { lineFitness, moveLines, NO_MOVE } from './move-lines';
import { createOutlook, OUTLOOK_SETTINGS, type OutlookOptions } from './outlook';
import { SETTINGS as EVOLUTION_SETTINGS } from './settings';

const PAPER_ITERATIONS = 20;
const PAPER_PREDICTION = 3;
const OPPOSED_PREDICTION = 4;
/** Of the opposed form's tree, which bounds its memory. */
const MAX_POSITIONS = 100_000;

const SETTINGS = {
  form: setting.optional(
    setting.choice(
      ['opposed', 'paper'],
      "The other side's genes oppose the fitness, or add to it as in the paper",
    ),
  ),
  genes: setting.integer(20, 1, 1000, 'Moves in a chromosome'),
  population: setting.integer(20, 2, 10_000, 'Chromosomes'),
  crossover: setting.real(0.5, 0, 1, 'The chance that a child has two parents'),
  mutation: setting.real(0.3, 0, 1, 'The chance that a gene is drawn afresh'),
  iterations: setting.optional(
    setting.integer(PAPER_ITERATIONS, 1, 1e9, 'Generations; with `ms`, no limit by default'),
  ),
  prediction: setting.optional(
    setting.integer(PAPER_PREDICTION, 1, 1000, "How many of its first genes make up a chromosome's fitness"),
  ),
  ms: setting.optional(setting.real(1, 0.01, 86_400_000, 'Milliseconds to think')),
  ...OUTLOOK_SETTINGS,
};

export type MoveSearchOptions = Partial<SettingValues<typeof SETTINGS>> & OutlookOptions;

export interface GeneticAgent extends Agent {
  /** The fittest chromosome, as far as the game lasts. Its first move is the agent's. */
  evolve(position: Position, random: Random): { line: number[]; fitness: number; iterations: number };
}

/** Evolves lines of play for both sides, and plays the first move of the fittest. */
export function geneticAgent(game: Game, { evaluator, ...options }: MoveSearchOptions = {}): GeneticAgent {
  const settings = readSettings('ga', SETTINGS, options);
  const { genes, ms, iterations = ms === undefined ? PAPER_ITERATIONS : Infinity } = settings;
  // The bare player is the paper's.
  const { form = settings.guard ? 'opposed' : 'paper' } = settings;
  const { prediction = form === 'paper' ? PAPER_PREDICTION : Math.min(genes, OPPOSED_PREDICTION) } = settings;
  if (prediction > genes)
    throw new InputError(`ga: prediction must be at most the ${genes} genes, not ${prediction}`);
  const outlookOf = createOutlook(game, { ...settings, evaluator });
  const assessorFor = createAssessor(game, { ...settings, evaluator });
  const rules = readSettings('ga', EVOLUTION_SETTINGS, {
    population: settings.population,
    crossover: 'one-point',
    crossoverRate: settings.crossover,
    mutationRate: settings.mutation,
    // The best line always scores 0, which is no sign of stagnation.
    ...(form === 'opposed' && { relative: true, stagnation: 0 }),
  });

  function search(
    position: Position,
    random: Random,
    skipForced: boolean,
  ): ReturnType<GeneticAgent['evolve']> {
    const deadline = ms === undefined ? Infinity : performance.now() + ms;
    const isLate = (): boolean => deadline < Infinity && performance.now() >= deadline;
    const outlook = outlookOf(position);
    if (skipForced && outlook.forced.length === 1) return { line: outlook.forced, fitness: 0, iterations: 0 };
    const tree = form === 'opposed' ? new LineTree(position, assessorFor(outlook.forced), isLate) : undefined;
    const genome = tree?.genome(prediction) ?? moveLines(position, outlook, genes, isLate);
    const score = (line: number[]): number =>
      tree?.fitness(line) ?? lineFitness(position, outlook, line, prediction);
    const evolution = startEvolution(genome, rules, random.bits());
    let done = 0;
    do evolution.tell(evolution.ask().map(score));
    while (++done < iterations && !isLate() && (tree?.size ?? 0) < MAX_POSITIONS);
    if (tree) return { ...tree.best(), iterations: done };
    const { candidate, fitness } = evolution.best();
    return { line: candidate.filter((move) => move !== NO_MOVE), fitness, iterations: done };
  }

  return {
    settings: { ...settings, form, prediction, ...(iterations < Infinity && { iterations }) },
    evolve: (position, random) => search(position, random, false),
    move: (position, random) => search(position, random, true).line[0],
  };
}
