import { useEffect, useState } from 'preact/hooks';
import { isAbort } from './notice';

export interface Answer<Value> {
  value?: Value;
  error?: unknown;
  /** The last value that came, to whatever question. */
  latest?: Value;
}

/** Asks whenever `question` changes, and never gives an old question's answer for a new one's. */
export function useAnswer<Value>(
  question: string | undefined,
  ask: (signal: AbortSignal) => Promise<Value>,
): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value> & { question?: string }>({});
  useEffect(() => {
    if (question === undefined) return undefined;
    const asking = new AbortController();
    ask(asking.signal).then(
      (value) => asking.signal.aborted || setAnswer({ question, value, latest: value }),
      (error) =>
        asking.signal.aborted || isAbort(error) || setAnswer(({ latest }) => ({ question, error, latest })),
    );
    return () => {
      asking.abort();
      // A failure is asked about afresh if its question comes back.
      setAnswer((last) => (last.error ? { latest: last.latest } : last));
    };
  }, [question]);
  return question !== undefined && answer.question === question ? answer : { latest: answer.latest };
}
