import {
  type Agent,
  type Game,
  hostRules,
  KernelMemory,
  type Position,
  Random,
  type RulesKernel,
} from '@x/core';
import type { Chooser } from '@x/core/internal';
import { paddedShape } from '../network/padding';
import { weightCount } from '../network/perceptron';
import type { Wiring } from './encoding';
import kernel from './kernel.wasm';
import type { Lesson, LessonResult, Pupil } from './player';
import type { Pairing } from './round-robin';

interface PlayerKernel {
  count: WebAssembly.Global;
  games: WebAssembly.Global;
  layerBytes(inputs: number, hidden: number): number;
  initLayers(heap: number, inputs: number, hidden: number, outputs: number): void;
  initBoard(cells: number, states: number, moveRange: number, list: number, scores: number): void;
  initWiring(images: number, secondSign: number, inputOf: number, valueOf: number, outputOf: number): void;
  initOpenSquares(openInputOf: number, list: number): void;
  initGame(plyLimit: number, openingPlies: number): void;
  useWeights(address: number): void;
  choose(): number;
  chooseIn(image: number): number;
  playPairings(pairings: number, count: number): void;
  imitate(examples: number, rate: number, softmax: boolean, seed: number): number;
}

const PAIRINGS_PER_CALL = 1024;

/** The game's own kernel, unless the teacher needs a position in JavaScript to look at. */
function joinTeacher(
  game: Game,
  teacher: Agent | undefined,
  memory: KernelMemory,
): { rules: RulesKernel; teach(seed: number): number } {
  if (game.kernel && (!teacher || teacher.kernel)) {
    const rules = game.kernel(memory);
    return { rules, teach: teacher?.kernel?.(rules, memory).bestMove ?? (() => -1) };
  }
  const rules = hostRules(game, memory);
  return { rules, teach: (seed) => teacher?.move(rules.position(), new Random(seed)) ?? -1 };
}

export class KernelPupil implements Pupil {
  readonly memory = new KernelMemory();
  private readonly kernel: PlayerKernel;
  readonly rules: RulesKernel;
  private readonly addresses: number[] = [];
  private readonly weightCount: number;
  private readonly scores: number;
  private readonly pairings = this.memory.allocate(12 * PAIRINGS_PER_CALL);

  constructor(
    private readonly game: Game,
    private readonly wiring: Wiring,
    hidden: number,
    teacher: Agent | undefined,
  ) {
    const { memory } = this;
    const { rules, teach } = joinTeacher(game, teacher, memory);
    const shape = paddedShape({ ...wiring, hidden });
    const linked = memory.link<PlayerKernel>(kernel, { ...rules.functions, teach });
    const outputOf = wiring.outputOf.length > 0 ? memory.store(wiring.outputOf) : 0;
    this.scores = memory.allocate(8 * game.moveRange);
    linked.initLayers(
      memory.allocate(linked.layerBytes(shape.inputs, shape.hidden)),
      shape.inputs,
      shape.hidden,
      shape.outputs,
    );
    linked.initBoard(
      game.board.coordinates.length,
      game.board.states.length,
      game.moveRange,
      memory.allocate(4 * game.moveRange),
      this.scores,
    );
    linked.initWiring(
      wiring.imageCount,
      wiring.secondSign,
      memory.store(wiring.inputOf),
      memory.store(wiring.valueOf),
      outputOf,
    );
    if (wiring.openInputOf.length > 0)
      linked.initOpenSquares(memory.store(wiring.openInputOf), memory.allocate(4 * game.moveRange));
    linked.initGame(game.plyLimit, game.openingPlies);
    this.kernel = linked;
    this.rules = rules;
    this.weightCount = weightCount(shape);
  }

  load(networks: readonly Float32Array[]): void {
    networks.forEach((weights, index) => {
      this.addresses[index] ??= this.memory.allocate(weights.byteLength);
      this.memory.floats.set(weights, this.addresses[index] / 4);
    });
  }

  /**
   * The move of the network of this number, in the position that `rules` holds. Scoring every position in many
   * images would leave time for few games, so then each move is by one image, drawn by lot.
   */
  chooser(network: number): Chooser {
    const [{ useWeights, choose, chooseIn }, address] = [this.kernel, this.addresses[network]];
    const { imageCount, outputOf } = this.wiring;
    const isHasty = outputOf.length === 0 && imageCount > 2;
    return (seed) => (useWeights(address), isHasty ? chooseIn(seed % imageCount) : choose());
  }

  scoreMoves(position: Position): number[] {
    this.rules.load(position);
    this.kernel.useWeights(this.addresses[0]);
    this.kernel.choose();
    return Array.from(new Float64Array(this.memory.bytes.buffer, this.scores, this.kernel.count.value));
  }

  playPairings(pairings: readonly Pairing[]): number[] {
    const results: number[] = [];
    const words = this.memory.words.subarray(this.pairings / 4);
    this.rules.load(this.game.start());
    for (let first = 0; first < pairings.length; first += PAIRINGS_PER_CALL) {
      const batch = pairings.slice(first, first + PAIRINGS_PER_CALL);
      words.set(batch.flatMap(({ a, b, seed }) => [this.addresses[a], this.addresses[b], seed]));
      this.kernel.playPairings(this.pairings, batch.length);
      results.push(...batch.flatMap((_, index) => [words[3 * index], words[3 * index + 1]]));
    }
    return results;
  }

  imitate({ examples, rate, loss, seed }: Lesson): LessonResult {
    const [address] = this.addresses;
    this.rules.load(this.game.start());
    this.kernel.useWeights(address);
    const error = this.kernel.imitate(examples, rate, loss === 'softmax', seed);
    return {
      weights: this.memory.floats.slice(address / 4, address / 4 + this.weightCount),
      error,
      games: this.kernel.games.value,
    };
  }
}
