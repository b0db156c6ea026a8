let low = 0;
let high = 0;
const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);
const [OBJECT, ARRAY, TEXT, FRACTION, OTHER] = [0x51ed270b, 0x2c1b3c6d, 0x297a2d39, 0x68e31da4, 0x1b56c4e9];

function mix(word: number): void {
  low = Math.imul(low ^ word, 0x85ebca6b);
  low ^= low >>> 15;
  high = Math.imul(high + word, 0xc2b2ae35);
  high ^= high >>> 13;
}

function walk(value: unknown): void {
  if (typeof value === 'number') {
    if ((value | 0) === value) return mix(value);
    double[0] = value;
    mix(FRACTION + halves[0]);
    mix(halves[1]);
  } else if (typeof value === 'string') {
    mix(TEXT + value.length);
    for (let index = 0; index < value.length; index++) mix(value.charCodeAt(index));
  } else if (typeof value === 'bigint') {
    let rest = value;
    for (; rest > 0n || rest < -1n; rest >>= 32n) mix(Number(BigInt.asIntN(32, rest)));
    mix(FRACTION + Number(rest));
  } else if (typeof value !== 'object' || value === null) {
    mix(OTHER + (value === true ? 1 : value === false ? 2 : 0));
  } else if (Array.isArray(value)) {
    mix(ARRAY + value.length);
    for (let index = 0; index < value.length; index++) {
      const item = value[index];
      // Most of a state is squares, which are spared the call.
      if (item === null) mix(OTHER);
      else if (typeof item === 'number' && (item | 0) === item) mix(item);
      else if (typeof item === 'string' && item.length === 1) mix(TEXT - item.charCodeAt(0));
      else walk(item);
    }
  } else {
    walkFields(value as Record<string, unknown>);
  }
}

/** Fields are summed, so their order does not matter; nor, as in JSON, do undefined ones. */
function walkFields(fields: Record<string, unknown>): void {
  let lowSum = low;
  let highSum = high;
  for (const key in fields) {
    if (fields[key] === undefined) continue;
    low = high = OBJECT;
    walk(key);
    walk(fields[key]);
    mix(OBJECT);
    lowSum = (lowSum + low) | 0;
    highSum = (highSum + high) | 0;
  }
  low = lowSum;
  high = highSum;
  mix(OBJECT);
}

/** 53 bits from a JSON value, without writing it out. */
export function hashJson(value: unknown): number {
  low = 0x243f6a88;
  high = 0x13198a2e;
  walk(value);
  mix(OBJECT);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** 30 bits, which fit a small integer. */
export const digestOf = (value: unknown): number => hashJson(value) & 0x3fffffff;
