import { type Agent, type Game, OVER, type Position, Random } from '@x/core';
import { OWN_MOVE_CHANCE } from './constants';
import type { Wiring } from './encoding';
import { PlainPolicy } from './plain-policy';
import type { Lesson, LessonResult, Pupil } from './player';
import type { Pairing } from './round-robin';

export class PlainPupil implements Pupil {
  private readonly policy: PlainPolicy;
  private networks: Float32Array[] = [];

  constructor(
    private readonly game: Game,
    private readonly wiring: Wiring,
    hidden: number,
    private readonly teacher: Agent,
  ) {
    this.policy = new PlainPolicy(game, wiring, hidden);
  }

  load(networks: readonly Float32Array[]): void {
    this.networks = networks.map((weights) => weights.slice());
  }

  scoreMoves(position: Position): number[] {
    this.policy.layers.weights = this.networks[0];
    this.policy.choose(position);
    return Array.from(this.policy.scores.subarray(0, this.policy.count));
  }

  playPairings(pairings: readonly Pairing[]): number[] {
    return pairings.flatMap(({ a, b, seed }) => [
      this.playGame([a, b], seed),
      -this.playGame([b, a], seed) | 0,
    ]);
  }

  imitate({ examples, rate, loss, seed }: Lesson): LessonResult {
    const { policy, game } = this;
    const random = new Random(seed);
    const result = { weights: this.networks[0], error: 0, games: 0 };
    policy.layers.weights = result.weights;
    for (let left = examples; left > 0 && result.games < examples; result.games++) {
      const position = game.start();
      // Most games are played well, and some badly, so that the network also learns to punish bad play.
      const carelessness = [0, 1].map(() => random.float() * random.float() * random.float());
      for (let ply = 0; ply < game.plyLimit && left > 0 && position.turn() !== OVER; ply++) {
        policy.listMoves(position);
        let move = policy.moves[0];
        if (policy.count > 1) {
          const image = random.below(this.wiring.imageCount);
          const taught = this.teacher.move(position, new Random(random.bits()));
          policy.addScores(position, image);
          const own = policy.moves[policy.best()];
          result.error += policy.learn(position, image, taught, rate, loss === 'softmax');
          left--;
          if (ply < game.openingPlies || random.float() < carelessness[position.turn()])
            move = policy.moves[random.below(policy.count)];
          else move = rate > 0 && random.float() < OWN_MOVE_CHANCE ? own : taught;
        }
        position.play(move);
      }
    }
    return { ...result, error: result.error / examples };
  }

  private playGame(seats: number[], seed: number): number {
    const { policy, game } = this;
    const random = new Random(seed);
    const position = game.start();
    for (let ply = 0; ply < game.plyLimit && position.turn() !== OVER; ply++) {
      policy.layers.weights = this.networks[seats[position.turn()]];
      position.play(
        ply < game.openingPlies
          ? policy.moves[random.below(position.moves(policy.moves))]
          : policy.choose(position),
      );
    }
    return position.turn() === OVER ? position.result() : 0;
  }
}
