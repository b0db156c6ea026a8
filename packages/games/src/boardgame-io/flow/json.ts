type Fields = Record<string, unknown>;

/** A deep copy. A row that the board holds twice becomes two rows, as it does in Immer's drafts. */
export function copy<Value>(value: Value): Value {
  return typeof value === 'object' && value !== null ? (copyObject(value) as Value) : value;
}

function copyObject(value: object): object {
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (typeof item === 'object' && item !== null) items[index] = copyObject(item);
    }
    return items;
  }
  const fields: Fields = {};
  for (const key in value) {
    const field = (value as Fields)[key];
    fields[key] = typeof field === 'object' && field !== null ? copyObject(field) : field;
  }
  return fields;
}

/** Whether `whole` holds all that `part` holds, and perhaps more fields. */
export function contains(whole: unknown, part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return Object.is(whole, part);
  if (typeof whole !== 'object' || whole === null) return false;
  if (Array.isArray(part))
    return (
      Array.isArray(whole) &&
      whole.length === part.length &&
      part.every((item, index) => item === whole[index] || contains(whole[index], item))
    );
  for (const key in part) if (!contains((whole as Fields)[key], (part as Fields)[key])) return false;
  return true;
}

export const isSame = (a: unknown, b: unknown): boolean => contains(a, b) && contains(b, a);
