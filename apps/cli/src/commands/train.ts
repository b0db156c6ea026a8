import { join } from 'node:path';
import type { TrainProgress, TrainResult } from '@x/lab';
import { type Command, InvalidArgumentError } from 'commander';
import { METHOD_NAMES } from '../lists';
import {
  collect,
  type CommonFlags,
  isModule,
  jsonOption,
  loadLab,
  numberOption,
  onNote,
  outOption,
  seedOption,
  withRunOptions,
} from '../options';
import {
  columns,
  interruptSignal,
  percent,
  pointsText,
  print,
  programName,
  scoreText,
  shellWord,
  type ShowProgress,
  withProgress,
} from '../terminal';

interface TrainFlags extends CommonFlags {
  method?: string;
  seconds?: number;
  steps?: number;
  set?: [string, string][];
  from?: string[];
  tune?: boolean;
  testEvery?: number;
  testAgainst?: string;
  tests: boolean;
  out?: string;
}

function collectSetting(text: string, earlier: [string, string][] = []): [string, string][] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('A setting is written KEY=VALUE.');
  return [...earlier, [text.slice(0, equals).trim(), text.slice(equals + 1).trim()]];
}

type CurvePoint = TrainResult['curve'][number];

/** Only a game that lists its starts has a score with no doubt, and that is a share. */
const isExact = ({ score, interval }: CurvePoint): boolean =>
  interval[0] === interval[1] && score >= 0 && score <= 1;

function curveText(point: CurvePoint): string {
  if (point.opponent) return `${percent(point.score)} against ${point.opponent}`;
  if (Number.isNaN(point.score)) return 'no game finished';
  return isExact(point) ? percent(point.score) : pointsText(point);
}

export const showTraining = (
  show: ShowProgress,
  { phase, done, games = 0, latest }: Partial<TrainProgress> & { done: number },
): void =>
  show(
    phase === 'training' ? 'Training' : 'Testing ',
    done,
    `${games.toLocaleString('en')} games${latest ? `, ${curveText(latest)}` : ''}`,
  );

function summary(game: string, result: TrainResult, agentPath: string, reportPath: string): string {
  const { agent, steps, games, seconds, stopped, baselines, verdicts, curve, folder = '.' } = result;
  const last = curve.at(-1);
  const tuned = Object.entries(agent.model.tuned ?? {});
  const rows = baselines.map(({ budget, opponent, fromStart, ...score }) => {
    const own = Object.entries(budget).map((pair) => pair.join('='));
    const atStart = fromStart
      ? [scoreText(fromStart), `${fromStart.distinctGames} of ${fromStart.games}`]
      : ['', ''];
    return [own.join(',') || 'no search', opponent, scoreText(score), String(score.games), ...atStart];
  });
  return [
    `Trained ${agent.method} for ${steps} steps, ${games.toLocaleString('en')} games and ${seconds.toFixed(1)} s${stopped === 'budget' ? '' : ` (stopped: ${stopped})`}.`,
    tuned.length > 0 && `Evolution chose ${tuned.map((pair) => pair.join('=')).join(', ')}.`,
    rows.length > 0 &&
      columns([
        ['Agent', 'Opponent', 'Score (95% interval)', 'Games', 'From the real start', 'Distinct games'],
        ...rows,
      ]),
    last?.opponent === '' &&
      `Score: ${curveText(last)}, ${isExact(last) ? "over all the game's starts" : 'with no search beyond one move'}.`,
    verdicts.join('\n'),
    columns([
      ['Agent:', agentPath],
      ['Report:', reportPath],
      ...(last?.opponent === ''
        ? isExact(last)
          ? []
          : [['Measure it:', `${programName()} score ${shellWord(game)} ${shellWord(agentPath)}`]]
        : [['Play it:', `${programName()} play ${shellWord(game)} ${shellWord(agentPath)}`]]),
      ...(stopped === 'interrupted' ? [['Carry on:', `${programName()} resume ${shellWord(folder)}`]] : []),
      ['In a browser:', `${programName()} web ${shellWord(game)} --agent ${shellWord(agentPath)}`],
    ]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function printTraining(json: boolean | undefined, game: string, result: TrainResult): void {
  const { agent: file, folder = '.', steps, games, seconds, stopped, baselines, curve } = result;
  const [agent, report] = [join(folder, 'agent.json'), join(folder, 'report.html')];
  print(
    json,
    {
      agent,
      steps,
      games,
      seconds,
      method: file.method,
      stopped,
      score: curve.at(-1)?.score,
      report,
      baselines,
    },
    summary(game, result, agent, report),
  );
}

async function runTrain(game: string, { json, set = [], out, ...flags }: TrainFlags): Promise<void> {
  if (isModule(game)) onNote('Checking the rules, and reading the board from random games...');
  const { train } = await loadLab();
  const result = await withProgress(true, (show) =>
    train({
      ...flags,
      game,
      settings: Object.fromEntries(set),
      out: out ?? true,
      signal: interruptSignal(),
      onNote,
      onProgress: (progress) => showTraining(show, progress),
    }),
  );
  printTraining(json, game, result);
}

async function listMethods({ json }: CommonFlags): Promise<void> {
  const methods = (await loadLab()).describeMethods();
  const tables = Object.entries(methods).map(
    ([name, settings]) =>
      `${name}\n${columns(Object.entries(settings).map(([key, { initial = 'none', about }]) => [`  ${key}=${initial}`, about]))}`,
  );
  print(json, methods, tables.join('\n\n'));
}

export function addTrainCommand(program: Command): void {
  withRunOptions(program.command('train'))
    .description('train an agent, then play it against the baselines')
    .argument('<game>')
    .option('--method <name>', `one of ${METHOD_NAMES.join(', ')} (default: feature-td)`)
    .addOption(numberOption('--seconds <s>', 'train for this long (default: 30)').conflicts('steps'))
    .addOption(numberOption('--steps <n>', 'train for this many steps, with the same result every time'))
    .option('--set <key=value>', 'a setting of the method; `evoplay methods` lists them', collectSetting)
    .option(
      '--from <file>',
      'carry on from an agent file or a population.json; among several, a short trial chooses',
      collect,
    )
    .option('--tune', 'let evolution choose the tuples, and the settings that you do not set')
    .addOption(numberOption('--test-every <games>', 'games between points of the learning curve'))
    .option('--test-against <agent>', "the learning curve's opponent (default: search:depth=2)")
    .option('--no-tests', 'measure no curve and play no baseline')
    .addOption(outOption())
    .addOption(seedOption())
    .action(runTrain);
  program
    .command('methods')
    .description("list each method's settings and their defaults")
    .addOption(jsonOption())
    .action(listMethods);
}
