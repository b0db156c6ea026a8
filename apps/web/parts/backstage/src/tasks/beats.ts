// A worker that is stuck can say nothing, so it says all along that it is not.
const BEAT_MS = 250;
export const RULES = ['start', 'turn', 'moves', 'play', 'result', 'cells', 'evaluate'];

let nextBeatAt = 0;

export function beat(news: unknown = null): void {
  nextBeatAt = performance.now() + BEAT_MS;
  postMessage({ beat: news });
}

type Call = (...inputs: unknown[]) => unknown;

/** A copy with its functions of these names wrapped. The user's own object may be frozen. */
export function wrapped<Owner extends object>(
  owner: Owner,
  names: string[],
  wrap: (call: Call, name: string) => Call,
): Owner {
  const copy = Object.assign(Object.create(Object.getPrototypeOf(owner)), owner);
  for (const name of names) {
    const call: unknown = Reflect.get(owner, name);
    // How many parameters `play` names tells whether it rolls dice.
    if (typeof call === 'function')
      copy[name] = Object.defineProperty(wrap(call.bind(owner), name), 'length', { value: call.length });
  }
  return copy;
}

/** Reading the clock costs more than many rules do, so quick ones read it seldom. */
export function beating(call: Call): Call {
  let [stride, left, readAt] = [1, 0, 0];
  return (...inputs) => {
    if (--left <= 0) {
      const now = performance.now();
      left = stride = now - readAt < 2 ? Math.min(2 * stride, 64) : 1;
      readAt = now;
      if (now >= nextBeatAt) beat();
    }
    return call(...inputs);
  };
}
