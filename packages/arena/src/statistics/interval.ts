export const Z_95 = 1.959964;

/** How many pairs' worth of doubt is added, so that a run of equal pairs never gives an interval of no width. */
const DOUBT = 0.5;

/**
 * A 95% interval for the mean score. The games of one opening are not independent, so each group of
 * them counts as one sample. Wilson's interval is then taken at the number of coin flips that would
 * vary as much as the groups do, which keeps it honest at 0% and 100% too.
 *
 * @param independentShare The share of the groups that are not mere repeats of another.
 */
export function scoreInterval(
  groups: readonly (readonly number[])[],
  independentShare = 1,
): [number, number] {
  const scores = groups.flat();
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const size = scores.length / groups.length;
  const squares = groups.reduce(
    (sum, group) => sum + (group.reduce((gap, score) => gap + score - mean, 0) / size) ** 2,
    0,
  );
  const spread = (squares + DOUBT) / (groups.length * mean * (1 - mean) + DOUBT);
  const flips = (groups.length * independentShare) / spread;

  const pull = Z_95 ** 2 / flips;
  const centre = (mean + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * mean * (1 - mean) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, Math.min(mean, centre - half)), Math.min(1, Math.max(mean, centre + half))];
}
