import type { match, MatchRequest } from '@x/lab';
import type { Command } from 'commander';
import { type CommonFlags, loadLab, numberOption, onNote, seedOption, withRunOptions } from '../options';
import { columns, interruptSignal, percent, pointsText, print, scoreText, withProgress } from '../terminal';

interface MatchFlags extends CommonFlags {
  games?: number;
  openings?: string;
  openingPlies?: number;
  noise?: number;
  record?: string;
  sprt?: boolean;
  margin?: number;
}

type MatchResult = Awaited<ReturnType<typeof match>>;

function verdictText(
  { verdict, margin }: NonNullable<MatchResult['sprt']>,
  a: string,
  b: string,
  even: number,
): string {
  return {
    stronger: `${a} is stronger than ${b}`,
    weaker: `${a} is weaker than ${b}`,
    equal: `they are about equal, the true score lying between ${percent(even - margin)} and ${percent(even + margin)}`,
    undecided: 'undecided, as the games ran out before the answer was clear',
  }[verdict];
}

/** Ctrl-C reports the games played so far. */
function withMatchProgress<Value>(
  matches: number,
  play: (hooks: Pick<MatchRequest, 'signal' | 'onNote' | 'onGame'>) => Promise<Value>,
): Promise<Value> {
  let played = 0;
  return withProgress(false, (show) =>
    play({
      signal: interruptSignal(),
      onNote,
      onGame: (_record, _aFirst, planned) => show('Playing', ++played / (matches * planned)),
    }),
  );
}

async function runMatch(game: string, a: string, b: string, { json, ...flags }: MatchFlags): Promise<void> {
  const { match } = await loadLab();
  const result = await withMatchProgress(1, (hooks) => match({ ...flags, ...hooks, game, a, b }));
  const { wins, draws, losses, games, distinctGames, sprt, forfeits, msPerMove, seats = 2 } = result;
  const lines = [
    `${a} against ${b}${seats > 2 ? ` in the other ${seats - 1} seats, where an even share is ${percent(1 / seats)}` : ''}`,
    `Score: ${scoreText(result)}, with its 95% interval`,
    `Won ${wins}, drew ${draws} and lost ${losses} of ${games} games, ${distinctGames} of them distinct`,
    ...(result.atPlyLimit ? [`${result.atPlyLimit} of the draws reached the game's limit on moves`] : []),
    ...(forfeits ? [`Forfeits: ${forfeits[0]} by ${a}, ${forfeits[1]} by ${b}`] : []),
    ...(msPerMove ? [`Time a move: ${msPerMove.map((ms) => `${ms.toFixed(1)} ms`).join(' against ')}`] : []),
    ...(sprt ? [`Verdict: ${verdictText(sprt, a, b, 1 / seats)}`] : []),
  ];
  print(json, result, lines.join('\n'));
}

async function runScore(game: string, agent: string, { json, ...flags }: MatchFlags): Promise<void> {
  const { score } = await loadLab();
  const result = await withMatchProgress(1, (hooks) => score({ ...flags, ...hooks, game, agent }));
  const lines = [
    result.games > 0
      ? `Mean score of ${agent}: ${pointsText(result)}, with its 95% interval, over ${result.games} games`
      : 'No game finished',
    ...(result.cutShort
      ? [`${result.cutShort} games were cut short and have no score; raise the game's maxPlies`]
      : []),
  ];
  print(json, result, lines.join('\n'));
}

async function runTournament(game: string, agents: string[], { json, ...flags }: MatchFlags): Promise<void> {
  const { tournament } = await loadLab();
  const result = await withMatchProgress((agents.length * (agents.length - 1)) / 2, (hooks) =>
    tournament({ ...flags, ...hooks, game, agents }),
  );
  const { ratings, table, matches } = result;
  const forfeitsOf = (agent: number): number =>
    matches.reduce((sum, { a, b, result }) => sum + (result.forfeits?.[[a, b].indexOf(agent)] ?? 0), 0);
  const hasEngines = matches.some((meeting) => meeting.result.forfeits);
  const order = [...agents.keys()].sort((a, b) => ratings[b].elo - ratings[a].elo);
  const rows = order.map((agent, rank) => [
    String(rank + 1),
    agents[agent],
    `${Math.round(ratings[agent].elo)} (${ratings[agent].interval.map(Math.round).join(' to ')})`,
    ...order.map((other) => (table[agent][other] === null ? '-' : percent(table[agent][other]))),
    hasEngines ? String(forfeitsOf(agent)) : '',
  ]);
  print(
    json,
    { agents, ...result },
    columns([
      [
        '',
        'Agent',
        'Elo (95% interval)',
        ...order.map((_, rank) => `v ${rank + 1}`),
        hasEngines ? 'Forfeits' : '',
      ],
      ...rows,
    ]),
  );
}

const withMatchOptions = (command: Command): Command =>
  withRunOptions(
    command
      .addOption(
        numberOption(
          '--games <n>',
          'games to play (default: about 100, or one a seat for each opening in the file)',
        ),
      )
      .option('--openings <file>', 'positions, transcripts or Gomocup openings, instead of random ones')
      .addOption(
        numberOption(
          '--opening-plies <n>',
          'random plies before each round of games; 0 is the real start',
        ).conflicts('openings'),
      )
      .addOption(numberOption('--noise <p>', 'the chance that a move of either side is random'))
      .addOption(seedOption()),
  );

export function addMatchCommands(program: Command): void {
  withMatchOptions(
    program
      .command('match')
      .description("play each opening with A in every seat against B, and give A's score"),
  )
    .arguments('<game> <a> <b>')
    .option('--record <file>', 'write the games to a new file, for replay')
    .option('--sprt', 'stop once it is clear that A is stronger, weaker or equal (default cap: 10000 games)')
    .addOption(
      numberOption('--margin <share>', 'with --sprt, the smallest lead that matters (default: 0.05)'),
    )
    .action(runMatch);
  withMatchOptions(
    program.command('score').description("play a game for one, and give the agent's mean score"),
  )
    .arguments('<game> <agent>')
    .option('--record <file>', 'write the games to a new file, for replay')
    .action(runScore);
  withMatchOptions(
    program
      .command('tournament')
      .description('play every agent against every other: a cross table and ratings'),
  )
    .arguments('<game> <agents...>')
    .action(runTournament);
}
