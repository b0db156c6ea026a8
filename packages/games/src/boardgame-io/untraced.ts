/**
 * Makes a call with no stack traces. Some rules find the edge of the board by catching errors, and spend a fifth of
 * their time on those. A call that fails is made again, so that its error has a trace.
 */
export function untraced<Value>(call: () => Value): Value {
  const limit: unknown = Reflect.get(Error, 'stackTraceLimit');
  Reflect.set(Error, 'stackTraceLimit', 0);
  try {
    return call();
  } catch (error) {
    Reflect.set(Error, 'stackTraceLimit', limit);
    call();
    throw error;
  } finally {
    Reflect.set(Error, 'stackTraceLimit', limit);
  }
}
