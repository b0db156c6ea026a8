/**
 * Frees arrays now, and leaves them empty. A step uses megabytes of them, and left to the collector they make
 * it mark the program's whole heap several times a second, on a core that self-play needs.
 */
export function release(arrays: readonly ArrayBufferView[]): void {
  // Something else may be using the rest of a larger buffer.
  const whole = arrays.filter(({ buffer, byteLength }) => byteLength === buffer.byteLength);
  // A closed port takes what is transferred to it, and drops it.
  const { port1 } = new MessageChannel();
  port1.close();
  port1.postMessage(
    null,
    whole.map(({ buffer }) => buffer as ArrayBuffer),
  );
}
