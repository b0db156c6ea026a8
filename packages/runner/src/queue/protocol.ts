const PREFIX = 'evoplay';
/** What a coordinator stores lapses this long after it last renewed it, so a killed one leaves nothing behind. */
export const EXPIRY_SECONDS = 60;

/** A BullMQ job's data. Its name is that of its task. */
export interface JobData {
  batch: number;
  index: number;
  /** V8's structured-clone format, in base 64. */
  item: string;
}

/** Answers go to a list, not through BullMQ, whose event log would keep each one as JSON long after. */
export interface Answer extends Pick<JobData, 'batch' | 'index'> {
  output?: unknown;
  /** Why there is no output. */
  failure?: string;
}

export interface RunCard {
  version: string;
}

export interface WorkerCard extends RunCard {
  host: string;
  threads: number;
  /** Why it cannot do a run's jobs, by run. */
  refusals: Record<string, string>;
}

/** Each run has a queue of its own, so that a worker which is unfit for one never holds up its jobs. */
export const queueName = (run: string): string => `${PREFIX}-${run}`;
export const queueKey = (run: string, name: string): string => `bull:${queueName(run)}:${name}`;
/** The keys that BullMQ keeps for a queue, besides one for each job. It gives none of them an expiry. */
export const queueKeys = (run: string): string[] =>
  ['wait', 'active', 'stalled', 'marker', 'meta', 'id', 'events'].map((name) => queueKey(run, name));

export const sharedKey = (run: string, batch: number): string => `${PREFIX}:${run}:shared:${batch}`;
export const answersKey = (run: string): string => `${PREFIX}:${run}:answers`;
export const RUNS = `${PREFIX}:runs`;
export const WORKERS = `${PREFIX}:workers`;
