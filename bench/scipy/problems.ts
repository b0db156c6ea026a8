import { deriveSeed, identity, Random } from '@x/core';

const { cos, exp, sin, sqrt, E, PI } = Math;
export const BOUND = 5;

/** Of a point that has been shifted and rotated. The least cost is 0, at the origin. */
type Cost = (z: Float64Array) => number;

/** `power` goes evenly from 0 in the first dimension to 1 in the last. */
const graded = (dimensions: number, of: (power: number) => number): Float64Array =>
  Float64Array.from(identity(dimensions), (index) => of(index / (dimensions - 1)));

function weightedSquares(weights: Float64Array): Cost {
  return (z) => {
    let sum = 0;
    for (let i = 0; i < z.length; i++) sum += weights[i] * z[i] * z[i];
    return sum;
  };
}

/** Each has its twin in differential_evolution.py, and the benchmark checks that they agree. */
export const FUNCTIONS: Record<string, (dimensions: number) => Cost> = {
  sphere: (dimensions) => weightedSquares(graded(dimensions, () => 1)),
  ellipsoid: (dimensions) => weightedSquares(graded(dimensions, (power) => 1e6 ** power)),
  'bent cigar': (dimensions) => weightedSquares(graded(dimensions, (power) => (power === 0 ? 1 : 1e6))),
  discus: (dimensions) => weightedSquares(graded(dimensions, (power) => (power === 0 ? 1e6 : 1))),
  'Schwefel 1.2': () => (z) => {
    let [partial, sum] = [0, 0];
    for (let i = 0; i < z.length; i++) sum += (partial += z[i]) * partial;
    return sum;
  },
  Rosenbrock: () => (z) => {
    let sum = 0;
    for (let i = 1; i < z.length; i++) sum += 100 * (z[i] + 1 - (z[i - 1] + 1) ** 2) ** 2 + z[i - 1] ** 2;
    return sum;
  },
  Ackley: () => (z) => {
    let [squares, waves] = [0, 0];
    for (let i = 0; i < z.length; i++) {
      squares += (6.4 * z[i]) ** 2;
      waves += cos(2 * PI * 6.4 * z[i]);
    }
    return 20 + E - 20 * exp(-0.2 * sqrt(squares / z.length)) - exp(waves / z.length);
  },
  Griewank: () => (z) => {
    let [squares, product] = [0, 1];
    for (let i = 0; i < z.length; i++) {
      squares += (120 * z[i]) ** 2;
      product *= cos((120 * z[i]) / sqrt(i + 1));
    }
    return 1 + squares / 4000 - product;
  },
  Levy: () => (z) => {
    const last = z[z.length - 1] / 2;
    let sum = sin((PI * z[0]) / 2) ** 2 + last ** 2 * (1 + sin(2 * PI * last) ** 2);
    for (let i = 0; i < z.length - 1; i++) sum += (z[i] / 2) ** 2 * (1 + 10 * sin((PI * z[i]) / 2 + 1) ** 2);
    return sum;
  },
  Rastrigin: () => (z) => {
    let sum = 0;
    for (let i = 0; i < z.length; i++) sum += z[i] ** 2 + 10 - 10 * cos(2 * PI * z[i]);
    return sum;
  },
};

export interface Problem {
  name: string;
  seed: number;
  shift: number[];
  rotation: number[][];
}

/** Gram and Schmidt's process on rows of normal numbers. */
function randomRotation(dimensions: number, random: Random): number[][] {
  const normal = (): number => sqrt(-2 * Math.log(1 - random.float())) * cos(2 * PI * random.float());
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const rows: number[][] = [];
  while (rows.length < dimensions) {
    const row = rows.reduce((rest, earlier) => {
      const overlap = dot(rest, earlier);
      return rest.map((value, i) => value - overlap * earlier[i]);
    }, identity(dimensions).map(normal));
    rows.push(row.map((value) => value / sqrt(dot(row, row))));
  }
  return rows;
}

export function createProblem(name: string, dimensions: number, seed: number): Problem {
  const random = new Random(deriveSeed(seed, dimensions, Object.keys(FUNCTIONS).indexOf(name)));
  const shift = identity(dimensions).map(() => 0.8 * random.between(-BOUND, BOUND));
  return { name, seed, shift, rotation: randomRotation(dimensions, random) };
}

/** `z = moved × matrix`, five columns at a time so that no sum waits for the one before. Five divides both sizes. */
function rotate(moved: Float64Array, matrix: Float64Array, z: Float64Array): void {
  const size = moved.length;
  for (let column = 0; column < size; column += 5) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0;
    for (let i = 0, at = column; i < size; i++, at += size) {
      const x = moved[i];
      a += matrix[at] * x;
      b += matrix[at + 1] * x;
      c += matrix[at + 2] * x;
      d += matrix[at + 3] * x;
      e += matrix[at + 4] * x;
    }
    z[column] = a;
    z[column + 1] = b;
    z[column + 2] = c;
    z[column + 3] = d;
    z[column + 4] = e;
  }
}

export function costOf({ name, shift, rotation }: Problem): (point: ArrayLike<number>) => number {
  const size = shift.length;
  const [cost, matrix] = [FUNCTIONS[name](size), Float64Array.from(rotation.flat())];
  const [moved, z] = [new Float64Array(size), new Float64Array(size)];
  return (point) => {
    for (let i = 0; i < size; i++) moved[i] = point[i] - shift[i];
    rotate(moved, matrix, z);
    return cost(z);
  };
}
