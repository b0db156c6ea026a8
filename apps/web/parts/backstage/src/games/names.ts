// A game goes by its spec: that of a built-in game, the name of an example, or `own/` and the name of a user's.
import { GAMES } from '@x/games/internal';
import { formatSpec, gameNamed } from '@x/lab/browser';
import { type Look, LOOKS } from './looks';

const OWN = 'own/';
/** Modules of `examples/games`, which the site carries. */
export const EXAMPLES = ['pig', 'four-colours'];
/** Every game that comes with the site. */
export const LISTED = [...new Set([...Object.keys(LOOKS), ...Object.keys(GAMES)])];
const COLOURS = ['Red', 'Blue', 'Yellow', 'Green', 'Purple', 'Orange', 'Teal', 'Pink'];

export const ownSpec = (name: string): string => OWN + name;
export const isOwn = (spec: string): boolean => spec.startsWith(OWN);
export const isModule = (spec: string): boolean => isOwn(spec) || EXAMPLES.includes(spec);

/** The same for all of a game's boards. */
export const familyOf = (spec: string): string => (isModule(spec) ? spec : gameNamed(spec).name);

/** As its agent files have it. */
export const nameOf = (spec: string): string => (isOwn(spec) ? spec.slice(OWN.length) : familyOf(spec));

/** The same for every spelling of one game. */
export const fullSpec = (spec: string): string => (isModule(spec) ? spec : formatSpec(gameNamed(spec)));

export function lookOf(spec: string): Look & { style: string } {
  const family = familyOf(spec);
  if (Object.hasOwn(LOOKS, family)) return { style: family, ...LOOKS[family] };
  const { title = nameOf(spec).replace(/^./, (letter) => letter.toUpperCase()), summary = '' } =
    GAMES[family] ?? {};
  return {
    title,
    teaser: summary,
    rules: summary,
    goal: '',
    picture: '',
    sides: COLOURS,
    style: 'plain',
    variants: { '': '' },
  };
}

/** A game's boards by their full specs, with its own among them. */
export function variantsOf(spec: string): Record<string, string> {
  const family = familyOf(spec);
  const variants = Object.fromEntries(
    Object.entries(lookOf(spec).variants).map(([key, label]) => [
      fullSpec(key ? `${family}:${key}` : family),
      label,
    ]),
  );
  variants[fullSpec(spec)] ??= fullSpec(spec).slice(family.length + 1);
  return variants;
}

export const boardOf = (spec: string): string => variantsOf(spec)[fullSpec(spec)];

export const titleOf = (spec: string): string =>
  [lookOf(spec).title, boardOf(spec)].filter(Boolean).join(', ');
