// A thread that loops hears no message, so only the inspector can reach the main one.

/** V8 ends the whole process when the main heap is full, so it must be stopped well before. */
const FULL_SHARE = 0.7;

async function askMainThread(method: string): Promise<unknown> {
  const session = new (await import('node:inspector/promises')).Session();
  const awake = setInterval(() => undefined, 1000);
  session.connectToMainThread();
  try {
    return await session.post(method);
  } finally {
    session.disconnect();
    clearInterval(awake);
  }
}

export const interruptMainThread = (): Promise<unknown> => askMainThread('Runtime.terminateExecution');

export async function isMainHeapFull(heapBytes: number): Promise<boolean> {
  const full = FULL_SHARE * heapBytes;
  // The heap is part of the process, whose size costs nothing to ask.
  if (process.memoryUsage.rss() < full) return false;
  return ((await askMainThread('Runtime.getHeapUsage')) as { usedSize: number }).usedSize > full;
}
