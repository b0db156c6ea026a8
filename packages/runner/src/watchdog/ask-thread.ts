const PATIENCE_MS = 2000;

/** The value of an expression on a thread that loops, and so hears no message. Undefined if it gives none in time. */
export async function askThread(
  isWanted: (threadId: number) => boolean,
  expression: string,
): Promise<unknown> {
  const session = new (await import('node:inspector')).Session();
  session.connect();
  const message = JSON.stringify({
    id: 1,
    method: 'Runtime.evaluate',
    params: { expression, returnByValue: true },
  });
  let timer: NodeJS.Timeout | undefined;
  return new Promise((resolve) => {
    timer = setTimeout(resolve, PATIENCE_MS);
    session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
      // The inspector numbers threads in its own way, and has their ids only in their titles.
      if (isWanted(Number(/\d+/.exec(workerInfo.title)?.[0])))
        session.post('NodeWorker.sendMessageToWorker', { sessionId, message });
    });
    session.on('NodeWorker.receivedMessageFromWorker', ({ params }) =>
      resolve(JSON.parse(params.message).result?.result?.value),
    );
    session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  }).finally(() => {
    clearTimeout(timer);
    session.disconnect();
  });
}
