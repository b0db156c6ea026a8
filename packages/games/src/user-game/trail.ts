/** What is calling the rules at this moment. If a call never returns, this is all that is left to say where it was. */
export const trail: { at?: { line(): readonly string[] } } = {};

/** The moves that led to a call of the rules that was broken off, each as its JSON. */
export function lineOfBrokenCall(): readonly string[] | undefined {
  const line = trail.at?.line();
  trail.at = undefined;
  return line;
}
