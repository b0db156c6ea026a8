// Who may sit at a game, and who does when the one that was asked for cannot.
import { capitalised, messageOf } from '@playground/kit/words';
import { signal } from '@preact/signals';
import { InputError, quote } from '@x/core';
import { boardOf, familyOf, fullSpec, titleOf } from '../games/names';
import { agentShelf, type FileAgent, filesFor, GIVEN } from './agents';
import { type ReadyGame, versionOf } from './games';

export type Choice = FileAgent | { id: string; name: string };

const NAMES: Record<string, string> = {
  search: 'Alpha-beta search',
  mcts: 'Monte Carlo search',
  ga: 'Genetic search',
  highest: 'Highest die',
};

/** Why a file would not load for a game. Only trying can tell, since some methods cross to other boards. */
const misfits = signal<Record<string, string>>({});
const misfitKey = (spec: string, id: string): string => `${versionOf(spec)} ${id}`;

/** Takes note of an error that says that the agent cannot play this game, and passes any other on. */
export function noteMisfit(spec: string, { id }: Choice, error: unknown): never {
  if (Object(error).name !== 'MisfitError') throw error;
  misfits.value = { ...misfits.value, [misfitKey(spec, id)]: messageOf(error) };
  throw new DOMException('another agent takes its place', 'AbortError');
}

function misfitOf(spec: string, agent: FileAgent): string | undefined {
  const reason = misfits.value[misfitKey(spec, agent.id)];
  const isElsewhere = fullSpec(agent.game) !== fullSpec(spec);
  if (isElsewhere && (reason || (agent.url && !agent.crosses)))
    return `“${agent.name}” was trained on another board, ${boardOf(agent.game).replaceAll(' × ', '\u00a0×\u00a0')}.`;
  return reason && `“${agent.name}” cannot play this game. ${reason}`;
}

export const choicesFor = ({ spec, info }: ReadyGame): Choice[] => [
  ...filesFor(spec).filter((agent) => !misfitOf(spec, agent)),
  ...info.agents.map((id) => ({
    id,
    name:
      id === 'search' && (info.seats !== 2 || info.hasChance)
        ? 'Tree search'
        : (NAMES[id] ?? capitalised(id)),
  })),
];

/** The opponent by default, and the one that gives hints. It is the same on every device. */
export const houseAgent = (game: ReadyGame): Choice =>
  choicesFor(game).find((choice) => !('addedAt' in choice)) as Choice;

function whyNot(spec: string, id: string): string {
  const file = filesFor(spec).find((agent) => agent.id === id);
  if (file) return misfitOf(spec, file) as string;
  const kept = agentShelf.find(id);
  if (kept && familyOf(kept.game) !== familyOf(spec))
    return `“${kept.name}” plays ${titleOf(kept.game)}, not this game.`;
  if (kept) return `“${kept.name}” was removed, and can be brought back under Agents.`;
  if (id.startsWith('file-')) return 'This link’s agent is a file that has not been opened in this browser.';
  if (id === 'trained' || id === GIVEN) return 'This game has no trained agent here.';
  throw new InputError(`this game has no agent called ${quote(id)}`);
}

/** The agent of this id, or a stand-in and the reason. */
export function chooseAgent(game: ReadyGame, id: string): { agent: Choice; excuse?: string } {
  const agent = choicesFor(game).find((choice) => choice.id === id);
  if (agent) return { agent };
  const standIn = houseAgent(game);
  return { agent: standIn, excuse: `${whyNot(game.spec, id)} ${standIn.name} plays instead.` };
}
