import type { AnyGame } from '@x/core/internal';
import { pictureMaker, shapeOf } from '@x/cppn';
import { type Genome, type ScoredGenome, toSvg } from '@x/neat';
import { type Figure, percent, type Section } from '@x/reports/internal';
import { encode } from 'js-base64';
import type { AgentFile } from '../agent-file/agent-file';
import { gallery } from '../method/gallery';
import { type Population, readPopulation } from './library';
import { readModel } from './loader';

const GALLERY_SIZE = 100;
const PAGE_WIDTH = 820;

const hiddenIn = (genome: Genome): number => genome.nodes.length - genome.outputs;
const linksIn = (genome: Genome): number => genome.connections.filter(({ enabled }) => enabled).length;

/** The paper's figure: 100 networks from all through the population, best first. There is one for each thing drawn. */
export function populationGalleries(
  game: AnyGame,
  file: AgentFile,
  members: readonly ScoredGenome[],
  title: string = '',
): Figure[] {
  const picturesOf = pictureMaker(game, readModel(file).encoding);
  const count = Math.min(GALLERY_SIZE, members.length);
  const drawn = Array.from({ length: count }, (_, index) =>
    picturesOf(members[Math.floor((index * members.length) / count)].genome),
  );
  const shown = drawn[0].slice(0, 4);
  return shown.map(({ name }, kind) =>
    gallery(
      title || (shown.length > 1 ? name : `${count} of ${members.length}, by fitness`),
      drawn.map((pictures) => pictures[kind]),
      Math.min(10, count),
      shown.length > 1 || title ? 396 : 520,
    ),
  );
}

function speciesSection(members: readonly ScoredGenome[], isExact: boolean): Section {
  const rows = [...new Set(members.map(({ species }) => species))].map((id) => {
    const family = members.filter(({ species }) => species === id);
    const [{ fitness, genome }] = family;
    return [id, family.length, percent(fitness), hiddenIn(genome), linksIn(genome)];
  });
  return {
    title: 'Species',
    text: `The last generation had ${rows.length} species, numbered as they arose.${isExact ? '' : " Scores are against that generation's opponents."}`,
    table: [['Species', 'Networks', 'Best score', 'Its hidden nodes', 'Its connections'], ...rows],
  };
}

function librarySection({ library, trial }: Population): Section {
  const best = trial.map(({ score }) => score).lastIndexOf(Math.max(...trial.map(({ score }) => score)));
  if (trial.length === 0) {
    const rows = library.map(({ game, genomes }) => [game, genomes.length]);
    return {
      title: 'Library',
      text: 'The earlier tasks, kept for the next one to choose from.',
      table: [['Task', 'Networks kept'], ...rows],
    };
  }
  return {
    title: 'Library',
    text: 'Each source had a short trial on this game, and the run carried on from the best. All are kept for the next task.',
    table: [
      ['Source', 'Score after its trial', ''],
      ...trial.map(({ game, score }, index) => [game, percent(score), index === best ? 'chosen' : '']),
    ],
  };
}

export function explainNetworks(game: AnyGame, file: AgentFile): Section[] {
  const { encoding, genome } = readModel(file);
  const population = readPopulation(file);
  const { members, library } = population;
  const svg = toSvg(genome, shapeOf(game, encoding));
  const best: Section = {
    title: 'The best network',
    text: `It has ${hiddenIn(genome)} hidden nodes and ${linksIn(genome)} connections, blue if positive and orange if negative. In what it draws, brighter is higher.`,
    figures: [
      ...pictureMaker(
        game,
        encoding,
      )(genome).map((picture) =>
        gallery(picture.name === 'theirs' && game.starts ? 'Its pattern' : picture.name, [picture], 1, 184),
      ),
      {
        kind: 'image',
        caption: 'Its nodes and connections',
        source: `data:image/svg+xml;base64,${encode(svg)}`,
        width: Math.min(PAGE_WIDTH, Number(/width="(\d+)"/.exec(svg)?.[1])),
      },
    ],
  };
  if (members.length === 0) return [best];
  return [
    {
      title: 'Pattern gallery',
      text: 'The last generation, from the best at the top left. Brighter is higher, and networks of a species look alike.',
      figures: populationGalleries(game, file, members),
    },
    speciesSection(members, game.starts !== undefined),
    best,
    ...(library.length > 0 ? [librarySection(population)] : []),
  ];
}
