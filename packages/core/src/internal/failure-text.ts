/** The diagnostics channel that is told a run's folder, once there is a checkpoint in it. */
export const RESUMABLE = 'evoplay:resumable';

export const OUT_OF_MEMORY =
  'the program ran out of memory. Look for something in your code that grows without end, or give Node more with NODE_OPTIONS=--max-old-space-size=8192';

/** An error that nobody foresaw, on one line, with the place that threw it. */
export function failureText(error: unknown): string {
  const { message = '', code, stack } = Object(error) as Error & { code?: string };
  if (code === 'ERR_WORKER_OUT_OF_MEMORY') return OUT_OF_MEMORY;
  if (error instanceof RangeError && /allocat|out of memory|WebAssembly\.Memory/i.test(message))
    return `the program ran out of memory (${message}). Use fewer --workers or smaller settings`;
  // A line of a user's bundled module would mean nothing to them.
  const place = /^\s+at (?!.*\bnode:)(.+)$/m.exec(String(stack))?.[1].replace(/ ?\(?evoplay-bundle.*/, '');
  const text = error instanceof Error || typeof error !== 'object' ? String(error) : JSON.stringify(error);
  return `${text.replace(/\s*\n\s*/g, ' ')}${place ? `, thrown in ${place}` : ''}`;
}
