import type { TrainingContext } from './method';

/**
 * A method's settings that the first release lacked, with the values that train as it did. A run which that release
 * began keeps them, as does one from its files, and neither records them, so that each writes the same bytes.
 */
export function laterSettings(
  { from, settings, isFirstRelease }: Pick<TrainingContext, 'from' | 'settings' | 'isFirstRelease'>,
  first: Readonly<Record<string, unknown>>,
): { given: object; recorded<Values extends object>(values: Values): Values } {
  const keys = Object.keys(first);
  const isOld = isFirstRelease || (from !== undefined && keys.every((key) => !(key in from.settings)));
  return {
    given: { ...(isOld && first), ...settings },
    recorded<Values extends object>(values: Values) {
      const entries = Object.entries(values);
      const isSame = isOld && entries.every(([key, value]) => !(key in first) || first[key] === value);
      return isSame ? (Object.fromEntries(entries.filter(([key]) => !(key in first))) as Values) : values;
    },
  };
}
