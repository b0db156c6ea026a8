import type { AgentReference } from '@x/methods/internal';
import type { Effort } from '@x/training/internal';
import type { TestResult, Trial } from './trial';

/** What a trial steps and measures, whatever the kind of its arm. */
export interface Trainee {
  /** All that are in force. */
  readonly settings: Record<string, unknown>;
  readonly gameReading?: Trial['gameReading'];
  step(effort: Effort): Promise<{ games: number; stop?: string }>;
  state(): unknown;
  /** One with a game has an agent. One that can be scored with no test games has a score. */
  agent?(): AgentReference;
  score?(): Promise<TestResult>;
  /** What a trial keeps once it has ended. */
  result(effort: Effort): Pick<Trial, 'state' | 'best' | 'file'>;
}
