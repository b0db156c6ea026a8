function words(value: unknown): string {
  if (Array.isArray(value)) return value.map(words).join(value.every(Number.isFinite) ? ',' : ' ');
  if (typeof value !== 'object' || value === null) return String(value);
  const { move, event, args = [] } = value as Record<string, unknown>;
  const name = move ?? event;
  if (typeof name === 'string' && 'args' in value)
    return words([name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`), args]).trim();
  return Object.entries(value)
    .map(([key, part]) => `${key} ${words(part)}`)
    .join(', ');
}

/** A user's move is named by its JSON. This is the same for people: `sow 3` for `{"move":"sow","args":[3]}`. */
export function moveLabel(name: string): string {
  try {
    return words(JSON.parse(name)) || name;
  } catch {
    return name;
  }
}
