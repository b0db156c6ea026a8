/** Every thread gets the whole batch, so the shared input is copied once a thread, not once a job. */
export interface Batch {
  module: string;
  task: string;
  shared: unknown;
  items: readonly unknown[];
  /** The next item that nobody has claimed. */
  next: Int32Array;
}

export interface BatchShare {
  outputs: [index: number, output: unknown][];
  /** An error's class does not survive the trip, so its name travels beside it. */
  failure?: { name: string; error: unknown };
}
