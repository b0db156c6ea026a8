import { identity } from '@x/core';
import type { Scale, Table } from './layout';

/** The knots of a quantity that has a table to itself, to a pair, or to a triple. */
const KNOTS = [24, 10, 7];
/** Up to so many quantities, every pair of them has a table, and every triple. */
const [MAX_PAIRED, MAX_TRIPLED] = [12, 5];

/** What random play showed of a quantity, in order. */
export interface Quantity {
  amount: number;
  values: number[];
}

/** Knots halfway between even steps and the quantiles, and one far out for what only good play reaches. */
export function scaleOf({ amount, values }: Quantity, count: number): Scale {
  const [least, most] = [values[0], values[values.length - 1]];
  const isWhole = values.every(Number.isInteger);
  const knots = identity(count).map((knot) => {
    const share = knot / (count - 1);
    const even = least + share * (most - least);
    const value = (even + values[Math.round(share * (values.length - 1))]) / 2;
    return isWhole ? Math.round(most - least < count ? even : value) : Math.fround(value);
  });
  return { amount, knots: [...new Set(knots), most + 2 * (most - least)] };
}

export const tableOfScales = (scales: Scale[]): Table => ({ places: [[]], alphabets: [], scales });

/** Counters alone and together, so that what is learned of one value holds for those near it. */
export function counterTables(counters: readonly Quantity[]): Table[] {
  const grown = (groups: Quantity[][]): Quantity[][] =>
    groups.flatMap((group) =>
      counters.slice(counters.indexOf(group[group.length - 1]) + 1).map((next) => [...group, next]),
    );
  const singles = counters.map((counter) => [counter]);
  const pairs = counters.length <= MAX_PAIRED ? grown(singles) : [];
  const triples = counters.length <= MAX_TRIPLED ? grown(pairs) : [];
  return [...singles, ...pairs, ...triples].map((group) =>
    tableOfScales(group.map((counter) => scaleOf(counter, KNOTS[group.length - 1]))),
  );
}

/** Each tally's lead: as a straight line, which a handful of games can teach, and by the stage of the game. */
export function tallyTables(leads: readonly Quantity[], total: Quantity | undefined): Table[] {
  return leads.flatMap((lead) => {
    const reach = Math.fround(
      Math.max(...[lead.values[0], lead.values[lead.values.length - 1]].map(Math.abs)),
    );
    const line = { amount: lead.amount, knots: [-reach, reach] };
    return [tableOfScales([line]), ...(total ? [tableOfScales([scaleOf(lead, 5), scaleOf(total, 6)])] : [])];
  });
}
