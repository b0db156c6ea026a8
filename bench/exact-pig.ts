// Pig to 100 in closed tables, written apart from the rules and the solver that it measures.
export const GOAL = 100;
const TOLERANCE = 1e-12;

/** Whether the player holds, with its own banked points, the other's, and the pot. */
export type Policy = (own: number, other: number, pot: number) => boolean;

const at = (own: number, other: number, pot: number): number => (own * GOAL + other) * GOAL + pot;

function choicesOf(
  chances: Float64Array[],
  seat: number,
  own: number,
  other: number,
  pot: number,
): [roll: number, hold: number] {
  const [mine, theirs] = [chances[seat], chances[1 - seat]];
  let roll = 1 - theirs[at(other, own, 0)];
  for (let die = 2; die <= 6; die++) roll += own + pot + die >= GOAL ? 1 : mine[at(own, other, pot + die)];
  return [roll / 6, pot > 0 ? 1 - theirs[at(other, own + pot, 0)] : 0];
}

/** For each seat, its chance of winning wherever it is to move. A seat with no policy plays its best. */
function winningChances(policies: (Policy | undefined)[]): Float64Array[] {
  const chances = policies.map(() => new Float64Array(GOAL ** 3));
  /** Only the turns of one pair of banked scores depend on each other in a cycle. */
  function settle(banked: number[]): void {
    const holds = policies.map((policy, seat) => {
      const [own, other] = [banked[seat], banked[1 - seat]];
      return policy && Array.from({ length: GOAL - own }, (_, pot) => pot > 0 && policy(own, other, pot));
    });
    for (let change = 1; change > TOLERANCE;) {
      change = 0;
      for (const seat of [0, 1]) {
        const [own, other] = [banked[seat], banked[1 - seat]];
        for (let pot = GOAL - 1 - own; pot >= 0; pot--) {
          const [roll, hold] = choicesOf(chances, seat, own, other, pot);
          const chance = (holds[seat]?.[pot] ?? hold > roll) ? hold : roll;
          change = Math.max(change, Math.abs(chance - chances[seat][at(own, other, pot)]));
          chances[seat][at(own, other, pot)] = chance;
        }
      }
    }
  }
  for (let first = GOAL - 1; first >= 0; first--)
    for (let second = GOAL - 1; second >= 0; second--) settle([first, second]);
  return chances;
}

export function perfectPig(): { policy: Policy; firstPlayerWins: number } {
  const chances = winningChances([undefined, undefined]);
  return {
    firstPlayerWins: chances[0][0],
    policy(own, other, pot) {
      const [roll, hold] = choicesOf(chances, 0, own, other, pot);
      return hold > roll;
    },
  };
}

/** The exact share of games that a player wins against another, over both seats. */
export const shareAgainst = (policyIn: (seat: number) => Policy, opponent: Policy): number =>
  (winningChances([policyIn(0), opponent])[0][0] + 1 - winningChances([opponent, policyIn(1)])[0][0]) / 2;
