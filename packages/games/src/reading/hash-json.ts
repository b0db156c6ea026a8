/** The low and the high word. In a variable, a browser would allocate for each value past 31 bits. */
const words = new Int32Array(2);
const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);
const [OBJECT, ARRAY, TEXT, FRACTION, OTHER] = [0x51ed270b, 0x2c1b3c6d, 0x297a2d39, 0x68e31da4, 0x1b56c4e9];

function mixLow(low: number, word: number): number {
  const product = Math.imul(low ^ word, 0x85ebca6b);
  return product ^ (product >>> 15);
}

function mixHigh(high: number, word: number): number {
  const product = Math.imul(high + word, 0xc2b2ae35);
  return product ^ (product >>> 13);
}

function mix(word: number): void {
  words[0] = mixLow(words[0], word);
  words[1] = mixHigh(words[1], word);
}

function walkText(text: string): void {
  let low = mixLow(words[0], TEXT + text.length);
  let high = mixHigh(words[1], TEXT + text.length);
  for (let index = 0; index < text.length; index++) {
    low = mixLow(low, text.charCodeAt(index));
    high = mixHigh(high, text.charCodeAt(index));
  }
  words[0] = low;
  words[1] = high;
}

function walk(value: unknown): void {
  if (typeof value === 'number') {
    if ((value | 0) === value) return mix(value);
    double[0] = value;
    mix(FRACTION + halves[0]);
    mix(halves[1]);
  } else if (typeof value === 'string') {
    walkText(value);
  } else if (typeof value === 'bigint') {
    let rest = value;
    for (; rest > 0n || rest < -1n; rest >>= 32n) mix(Number(BigInt.asIntN(32, rest)));
    mix(FRACTION + Number(rest));
  } else if (typeof value !== 'object' || value === null) {
    mix(OTHER + (value === true ? 1 : value === false ? 2 : 0));
  } else if (Array.isArray(value)) {
    walkItems(value);
  } else {
    walkFields(value as Record<string, unknown>);
  }
}

/** Most of a state is squares, which are spared the call. */
function walkItems(items: unknown[]): void {
  let low = mixLow(words[0], ARRAY + items.length);
  let high = mixHigh(words[1], ARRAY + items.length);
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    let word: number;
    if (typeof item === 'number' && (item | 0) === item) word = item;
    else if (item === null) word = OTHER;
    else if (typeof item === 'string' && item.length === 1) word = TEXT - item.charCodeAt(0);
    else {
      words[0] = low;
      words[1] = high;
      walk(item);
      low = words[0];
      high = words[1];
      continue;
    }
    low = mixLow(low, word);
    high = mixHigh(high, word);
  }
  words[0] = low;
  words[1] = high;
}

/** Fields are summed, so their order does not matter; nor, as in JSON, do undefined ones. */
function walkFields(fields: Record<string, unknown>): void {
  let lowSum = words[0];
  let highSum = words[1];
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined) continue;
    words[0] = words[1] = OBJECT;
    walkText(key);
    walk(field);
    lowSum = (lowSum + mixLow(words[0], OBJECT)) | 0;
    highSum = (highSum + mixHigh(words[1], OBJECT)) | 0;
  }
  words[0] = lowSum;
  words[1] = highSum;
  mix(OBJECT);
}

/** 53 bits from a JSON value, without writing it out. */
export function hashJson(value: unknown): number {
  words[0] = 0x243f6a88;
  words[1] = 0x13198a2e;
  walk(value);
  mix(OBJECT);
  return (words[1] >>> 11) * 2 ** 32 + (words[0] >>> 0);
}

/** 30 bits, which fit a small integer. */
export const digestOf = (value: unknown): number => hashJson(value) & 0x3fffffff;
