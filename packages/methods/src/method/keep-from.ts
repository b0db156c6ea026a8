import { InputError } from '@x/core';
import type { AgentFile } from '../agent-file/agent-file';

/** Refuses to change a setting that shaped the model which a run carries on from. */
export function keepFrom(from: AgentFile | undefined, shaping: AgentFile['settings']): void {
  const changed = Object.keys(shaping).find((key) => from && from.settings[key] !== shaping[key]);
  if (changed)
    throw new InputError(
      `${changed} cannot change when carrying on from an agent, whose model has ${changed}=${from?.settings[changed]}`,
    );
}
