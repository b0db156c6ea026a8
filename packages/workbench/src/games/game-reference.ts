import { InputError } from '@x/core';
import { type AnyGame, type GameWithFeatures, parseSpec, readAs } from '@x/core/internal';
import { GAMES } from '@x/games/internal';

/** How a job names its game. A user's module has a fingerprint, and its reading once it has one. An object cannot travel to a thread. */
export type GameReference =
  { spec: string; fingerprint?: string; reading?: object | null } | { game: AnyGame };

type ModuleOpener = (path: string, fingerprint: string) => Promise<AnyGame>;

const builtIns = new Map<string, AnyGame>();
const references = new WeakMap<object, GameReference>();
let openModule: ModuleOpener | undefined;

/** Whoever hosts the jobs says which users' code they may run, and how to load it. A page has none. */
export function openModulesWith(opener: ModuleOpener): void {
  openModule ??= opener;
}

/** Notes where a game came from, so that nobody has to hand that down beside it. */
export function withReference(game: AnyGame, reference: GameReference): AnyGame {
  references.set(game.reading?.rules ?? game, reference);
  return game;
}

export function referenceTo(game: AnyGame): GameReference {
  const reference = references.get(game.reading?.rules ?? game);
  const reading = game.reading?.settled();
  return reference ? { ...reference, ...(reading !== undefined && { reading }) } : { game };
}

export function builtInGame(spec: string): AnyGame | undefined {
  const { name, settings } = parseSpec(spec);
  if (!builtIns.has(spec) && Object.hasOwn(GAMES, name.toLowerCase()))
    builtIns.set(spec, withReference(GAMES[name.toLowerCase()].create(settings), { spec }));
  return builtIns.get(spec);
}

/** A job's game, wherever it runs. */
export async function gameFor<Played extends AnyGame = GameWithFeatures>(
  reference: GameReference,
): Promise<Played> {
  if ('game' in reference) return reference.game as Played;
  const { spec, fingerprint } = reference;
  const game = fingerprint === undefined ? builtInGame(spec) : await openModule?.(spec, fingerprint);
  if (!game) throw new InputError(`the game ${spec} cannot be loaded here`);
  return readAs(game, reference.reading) as Played;
}
