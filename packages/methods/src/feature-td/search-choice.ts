import { playMatch } from '@x/arena';
import { type Agent, deriveSeed, type Game, identity, OVER, Random } from '@x/core';
import type { AgentFile } from '../agent-file/agent-file';
import type { FileTrainer, TrainingContext } from '../method/method';
import { evaluatorOf } from './loader';
import { readStyle, type SearchStyle, styledAgent, USUAL_STYLE } from './search-style';

const TRIAL_SEED = -11;
const NODES_PER_MOVE = 1500;
/** Trials visit this share of the positions that self-play judges. Each costs about twice as much in a search. */
const SHARE = 0.02;
/** In rules without a kernel, self-play tries about this many moves of a position at most. */
const MOST_HOSTED_MOVES = 10;
const [LEAST_GAMES, GAMES_PER_JOB] = [8, 32];
/** A rival starts with this many games at the score that is usual for its kind, so that a few lucky ones decide nothing. */
const PRESUMED_GAMES = 60;
/** With this many moves to a position alpha-beta stays shallow, and a tree usually does better. */
const WIDE = 20;
const SURVEYED_PLIES = 30;

interface Rival {
  style: SearchStyle;
  games: number;
  /** Against the usual style. */
  points: number;
}

interface Choice {
  width: number;
  rivals: Rival[];
  /** Of self-play: in all, and before the last trial. */
  games: number;
  gamesTried: number;
}

type Trial = { style: SearchStyle; games: number; seed: number };

type Tables = Pick<AgentFile, 'settings' | 'model'>;

/** Each agent holds megabytes of tables, so the jobs of a trial share theirs. */
const makers = new WeakMap<Tables, (style: SearchStyle) => Agent>();

function agentMaker(game: Game, file: Tables): (style: SearchStyle) => Agent {
  const evaluator = evaluatorOf(game, file as AgentFile);
  const agents: Record<string, Agent> = {};
  return (style) =>
    (agents[JSON.stringify(style)] ??= styledAgent(game, evaluator, style, {
      nodes: NODES_PER_MOVE,
      table: 1,
    }));
}

/** A style's points against the usual one, with the same tables and as many nodes. */
export function searchTrialJob(game: Game, file: Tables, { style, games, seed }: Trial): number {
  const agentFor = makers.get(file) ?? agentMaker(game, file);
  makers.set(file, agentFor);
  return games * playMatch(game, agentFor(style), agentFor(USUAL_STYLE), { games, seed }).score;
}

/** The mean number of moves that a search would try, early in a random game. */
function widthOf(game: Game): number {
  const [position, random, moves] = [game.start(), new Random(1), new Int32Array(game.moveRange)];
  let [plies, total] = [0, 0];
  for (; plies < SURVEYED_PLIES && position.turn() !== OVER; plies++) {
    const count = position.candidates?.(moves) ?? position.moves(moves);
    position.play(moves[random.below(count)]);
    total += count;
  }
  return total / Math.max(1, plies);
}

function firstChoice({ game, from }: TrainingContext<Game>): Choice {
  const width = widthOf(game);
  const inherited = from?.model.search === undefined ? undefined : JSON.stringify(readStyle(from));
  function rival(kind: SearchStyle['kind'], margin: number, usualScore: number): Rival {
    const style = { kind, margin };
    const score = !inherited ? usualScore : JSON.stringify(style) === inherited ? 0.55 : 0.45;
    return { style, games: PRESUMED_GAMES, points: PRESUMED_GAMES * score };
  }
  // Only alpha-beta hands over to the solver, whose worth these short searches would not show.
  const other = game.start().movesLeft
    ? rival('alpha-beta', 0.6, 0.45)
    : rival('tree', 1, width >= WIDE ? 0.57 : 0.43);
  return { width, rivals: [rival('alpha-beta', 1.8, 0.47), other], games: 0, gamesTried: 0 };
}

function bestStyle({ rivals }: Choice): SearchStyle {
  const [best] = [...rivals].sort((a, b) => b.points / b.games - a.points / a.games);
  return best.points > best.games / 2 ? best.style : USUAL_STYLE;
}

/**
 * Adds `search` to a trainer's model. Each time that self-play has doubled, other styles of search play the usual one.
 * They play by node counts, so the choice follows from the seed and the steps.
 */
export function choosingSearch(context: TrainingContext<Game>, trainer: FileTrainer): FileTrainer {
  const { game, run, seed, state } = context;
  const choice: Choice = structuredClone(Object(state).search) ?? firstChoice(context);
  const movesTried = game.kernel ? choice.width : Math.min(choice.width, MOST_HOSTED_MOVES);

  async function holdTrial(gamesEach: number): Promise<void> {
    choice.gamesTried = choice.games;
    const jobs = Math.ceil(gamesEach / GAMES_PER_JOB);
    const games = 2 * Math.floor(gamesEach / jobs / 2);
    const trials = choice.rivals.flatMap(({ style }) =>
      identity(jobs).map((job) => ({ style, games, seed: deriveSeed(seed, TRIAL_SEED, choice.games, job) })),
    );
    const points = await run(searchTrialJob, { settings: trainer.settings, model: trainer.model() }, trials);
    points.forEach((won, index) => {
      const rival = choice.rivals[Math.floor(index / jobs)];
      rival.points += won;
      rival.games += games;
    });
  }

  return {
    ...trainer,
    model: () => ({ ...trainer.model(), search: bestStyle(choice) }),
    state: () => ({ ...(trainer.state() as object), search: structuredClone(choice) }),
    async step(number) {
      const outcome = await trainer.step(number);
      choice.games += outcome.games;
      const nodesPerPly = SHARE * (choice.games - choice.gamesTried) * movesTried;
      const gamesEach = nodesPerPly / NODES_PER_MOVE / choice.rivals.length;
      if (gamesEach >= LEAST_GAMES && choice.games >= 2 * choice.gamesTried) await holdTrial(gamesEach);
      return outcome;
    },
  };
}
