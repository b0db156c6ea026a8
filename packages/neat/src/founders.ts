import { identity, InputError, within } from '@x/core';
import { activationNamed } from './activations';
import { type Genome, MAX_CONNECTIONS, parseGenome, withGenes } from './genome';
import { minimalGenome, mutate, type Nursery } from './mutation';
import { twinsOf } from './noisy-breeding';
import type { NeatOptions, NeatSettings } from './settings';

export function readFounders({ from, custom }: NeatOptions, settings: NeatSettings): Genome[] {
  if (from === undefined) return [];
  if (!Array.isArray(from) || from.length === 0)
    throw new InputError('neat: from must be a list of one genome or more');
  return from.slice(0, settings.population).map((given, index) =>
    within(`neat: from[${index}]`, () => {
      const genome = parseGenome(given);
      if (genome.inputs !== settings.inputs || genome.outputs !== settings.outputs) {
        throw new InputError(
          `it has ${genome.inputs} inputs and ${genome.outputs} outputs, not ${settings.inputs} and ${settings.outputs}`,
        );
      }
      if (genome.recurrent && !settings.recurrent)
        throw new InputError('it is recurrent, so set recurrent: true');
      for (const { activation } of genome.nodes) activationNamed(activation, custom);
      return withGenes(settings, genome.nodes, genome.connections);
    }),
  );
}

export function firstGeneration(founders: readonly Genome[], nursery: Nursery): Genome[] {
  const { population, start, inputs, outputs } = nursery.settings;
  if (founders.length === 0 && start === 'full' && (inputs + 1) * outputs > MAX_CONNECTIONS)
    throw new InputError(
      `neat: a full start would have over ${MAX_CONNECTIONS} connections; set start: 'one'`,
    );
  const adopted = founders.map((genome) => nursery.innovations.adopt(genome));
  if (nursery.settings.noisy) {
    // A mean of unrelated networks would be none of theirs, so all come of one.
    const parents = adopted.length > 0 ? adopted : [minimalGenome(nursery)];
    return identity(Math.ceil(population / 2))
      .flatMap((index) => twinsOf(parents[index % parents.length], nursery))
      .slice(0, population);
  }
  return identity(population).map((index) =>
    adopted.length === 0
      ? minimalGenome(nursery)
      : (adopted[index] ?? mutate(adopted[index % adopted.length], nursery)),
  );
}
