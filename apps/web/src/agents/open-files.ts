import { keepAgent, keepGame } from '@playground/backstage/library';
import { go, linkTo, notify } from '@playground/kit/shell';
import { counted, listed, messageOf } from '@playground/kit/words';
import { linkAgainst } from '../play/match';

export const MODULE_TYPES = '.js,.mjs,.cjs,.jsx,.ts,.mts,.tsx';
const isModule = ({ name }: File): boolean =>
  MODULE_TYPES.split(',').some((type) => name.toLowerCase().endsWith(type));

/** Opens chosen or dropped rules and agents, the rules first. One that is bad does not stop the others. */
export async function openFiles(files: File[]): Promise<void> {
  const problems: { name: string; reason: string }[] = [];
  async function tryEach<Kept>(some: File[], keep: (file: File) => Promise<Kept>): Promise<Kept[]> {
    const kept: Kept[] = [];
    for (const file of some) {
      await keep(file).then(
        (thing) => kept.push(thing),
        (error) => problems.push({ name: file.name, reason: messageOf(error) }),
      );
    }
    return kept;
  }
  const [game] = await tryEach(files.filter(isModule), keepGame);
  const agents = await tryEach(
    files.filter((file) => !isModule(file)),
    (file) => keepAgent(file, file.name),
  );

  const own = agents.find((agent) => agent.game === game?.spec);
  if (game) go(own ? linkAgainst(game.spec, own.id) : linkTo('play', { game: game.spec }));
  else if (agents.length > 0) go('#/agents');

  if (agents.length > 0) notify(`Opened ${listed(agents.map(({ name }) => `“${name}”`))}.`);
  if (problems.length === 1)
    notify(`${problems[0].name} did not open. ${problems[0].reason}`, { isError: true });
  if (problems.length > 1) {
    const details = problems.map(({ name, reason }) => `${name}: ${reason}`);
    notify(`${counted(problems.length, 'file')} did not open.`, { isError: true, details });
  }
}
