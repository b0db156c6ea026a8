// A stage's weights are much like those of the stage before, so a file of grown tables holds the differences.
// Their signs go in the lowest bit, which leaves the high bytes at zero for the compression.
import type { TupleModel } from '@x/feature-td';
import { stageCount } from '@x/feature-td/internal';

export function toDifferences({ layout, weights, growth }: TupleModel): Int16Array {
  if (!growth) return weights;
  const stage = weights.length / stageCount(layout);
  return weights.map((weight, index) => {
    const difference = ((weight - (index < stage ? 0 : weights[index - stage])) << 16) >> 16;
    return (difference << 1) ^ (difference >> 15);
  });
}

/** Works in place. */
export function fromDifferences(model: TupleModel): TupleModel {
  const { layout, weights, growth } = model;
  const stage = weights.length / stageCount(layout);
  for (let index = 0; growth && index < weights.length; index++) {
    const folded = weights[index] & 0xffff;
    weights[index] = ((folded >> 1) ^ -(folded & 1)) + (index < stage ? 0 : weights[index - stage]);
  }
  return model;
}
