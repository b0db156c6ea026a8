import { InputError, isDuel, lookUp, readSettings, unknownName } from '@x/core';
import { type AnyGame, surveyMoves } from '@x/core/internal';
import { NEAT_SETTINGS, type NeatOptions } from '@x/neat';
import { ACTIVATIONS } from '../painting/painter';
import { type Encoding, readEncoding } from '../players/encoding';
import { listsStarts } from '../players/pieces';
import { EVOLUTION_SETTINGS, type EvolvedSettings, PAPER } from './settings';

/** The settings as they are recorded, and what they come to for this game. */
export interface Plan {
  settings: EvolvedSettings;
  encoding: Encoding;
  tuning: Omit<NeatOptions, 'inputs' | 'outputs'>;
  opponents: number;
}

function readActivations(text: string): readonly string[] {
  const names = text
    .toLowerCase()
    .split(/[\s,+]+/)
    .filter(Boolean);
  if (names.length === 0) throw new InputError('activations must name one or more');
  const all = names.flatMap((name) => {
    if (name === 'paper' || name === 'wide') return ACTIVATIONS[name];
    if (ACTIVATIONS.wide.includes(name)) return name;
    throw unknownName('activation', name, [...ACTIVATIONS.wide, 'paper', 'wide']);
  });
  return [...new Set(all)];
}

const METHOD_NAMES = { direct: 'neat', patterns: 'cppn', substrate: 'hyperneat' };

/** A game that lists its starts is scored with no luck, so it needs none of the tuned form. */
function formFor(method: string, game: AnyGame, given: object, inherited?: object): EvolvedSettings['form'] {
  const { form, blueprints } = readSettings(method, EVOLUTION_SETTINGS, given);
  if (blueprints > 0 && !inherited && (given as Partial<EvolvedSettings>).form === 'tuned')
    throw new InputError(`${method}: blueprints need form=paper`);
  return blueprints > 0 || listsStarts(game) ? 'paper' : form;
}

/** Where pieces are only ever added, play is about long rows of them. Where they are captured, it is about neighbours. */
function tunedEncoding(form: Encoding['form'], game: AnyGame): Partial<Encoding> {
  const survey = isDuel(game) ? surveyMoves(game) : undefined;
  const isNear = survey?.hasCaptures ?? true;
  const radius = { patterns: isNear ? 2 : 4, substrate: isNear ? 1 : 2, direct: 1 }[form];
  return { landmarks: true, openSquares: survey?.hasClosedSquares, lines: !isNear, radius };
}

/** `inherited` are the settings of a file that the run starts from. Those of the other form are left behind. */
export function readPlan(
  form: Encoding['form'],
  game: AnyGame,
  given: object,
  inherited?: Readonly<Record<string, unknown>>,
): Plan {
  const method = lookUp('form', form, METHOD_NAMES);
  const recipe = formFor(method, game, given, inherited);
  const isTuned = recipe === 'tuned';
  const stale = (inherited?.form ?? 'paper') === recipe ? undefined : inherited;
  const own = Object.entries(given).filter(([key, value]) => !(key in PAPER && stale?.[key] === value));
  const settings = readSettings(method, EVOLUTION_SETTINGS, {
    ...(!isTuned && PAPER),
    ...Object.fromEntries(own),
    form: recipe,
  });
  const or = <Value, Auto>(value: Value | 'auto', auto: Auto): Value | Auto =>
    value === 'auto' ? auto : value;
  if (method === 'neat' && settings.radius !== 'auto')
    throw new InputError('neat: radius does not apply, since the network reads every cell');
  const isPaperTask = method === 'cppn' && listsStarts(game);
  // Rules in JavaScript, and looking ahead from every start, are tens of times slower.
  const isQuick = isDuel(game) && game.kernel !== undefined;
  const [population, opponents] = isTuned ? [isQuick ? 64 : 32, 1] : isQuick ? [100, 12] : [40, 3];
  const suited = isTuned ? tunedEncoding(form, game) : {};
  const tuning = Object.fromEntries(Object.entries(settings).filter(([key]) => key in NEAT_SETTINGS));
  return {
    settings,
    encoding: readEncoding(game, {
      ...suited,
      form,
      lines: or(settings.lines, suited.lines),
      radius: or(settings.radius, suited.radius),
      symmetry: or(settings.symmetry, undefined),
    }),
    tuning: {
      ...tuning,
      population: or(settings.population, isPaperTask ? 200 : population),
      start: or(settings.start, isPaperTask ? 'one' : 'full'),
      activations: readActivations(
        or(settings.activations, isPaperTask ? 'paper' : method === 'neat' ? 'tanh,relu' : 'wide'),
      ),
      outputActivation: method === 'neat' || isTuned ? 'identity' : undefined,
      ...(isTuned && { noisy: true }),
    },
    opponents: or(settings.opponents, opponents),
  };
}
