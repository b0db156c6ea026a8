import { toUint8Array } from 'js-base64';
import { InputError } from './errors';
import type { Position, Result, Turn } from './game';

/** A `Position` as flat functions, which kernels import from each other. Arrays are addresses. */
export interface KernelFunctions {
  turn(): Turn;
  moves(out: number): number;
  candidates(out: number): number;
  play(move: number): void;
  /** Reaches back at least 2,048 plies. */
  undo(): void;
  /** Goes back to the loaded position. */
  restart(): void;
  result(): Result;
  margin(): number;
  /** -1 where the game gives no bound. */
  movesLeft(): number;
  /** The cells are followed by zeros up to a multiple of 16 bytes. */
  cells(): number;
  hash(): number;
  /** The game's hand-written evaluator. */
  evaluate(): number;

  // The rest are shortcuts that a game may offer. They speed searches up, and change no exact value.
  /** Like `hash`, though not the same number. */
  quickHash?(): number;
  /** A move that wins by force, or the only one that does not lose at once or is legal. Otherwise -1. */
  forcedMove?(): number;
  /** Like `moves`, best first, without those that are certain to be no better than one that is listed. */
  soundMoves?(out: number): number;
  /** At most this margin is left to the side to move. Only a bound below `goal` is of use. */
  bestCase?(goal: number): number;
  /** `solveEnd` takes positions with this many `movesLeft`, or fewer. */
  endMoves?(): number;
  /** A bound on the mover's margin under perfect play: a lower one if it is `goal` or more, else an upper one. */
  solveEnd?(goal: number): number;
  /** The positions that the last `solveEnd` visited. */
  endNodes?(): number;
}

/** A game's side of the kernel interface. */
export interface RulesKernel {
  readonly functions: KernelFunctions;
  /** Takes over an unfinished position. */
  load(position: Position): void;
  /** In the loaded position, where the game's positions have it. */
  readonly forcedWin?: Position['forcedWin'];
}

const PAGE_BYTES = 65536;
const CACHE_LINE_BYTES = 64;
const compiled = new Map<string, WebAssembly.Module>();

function compile(kernel: string): WebAssembly.Module {
  const bytes = toUint8Array(kernel) as BufferSource;
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    // Each browser words this refusal its own way, but none refuses to check the code.
    if (cause instanceof RangeError || !WebAssembly.validate(bytes)) throw cause;
    throw new InputError(
      "WebAssembly is forbidden here: add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy of the page and of its worker's script",
      { cause },
    );
  }
}

/** The one memory that joined kernels share. Nothing is freed until all of it is dropped. */
export class KernelMemory {
  private readonly memory = new WebAssembly.Memory({ initial: 1 });
  private used = CACHE_LINE_BYTES;
  /** Views of the whole memory. `allocate` replaces them, so do not keep one. */
  bytes = new Uint8Array(this.memory.buffer);
  words = new Int32Array(this.memory.buffer);
  floats = new Float32Array(this.memory.buffer);

  /** The address of `byteCount` fresh zeros. */
  allocate(byteCount: number): number {
    const address = this.used;
    this.used += Math.ceil(byteCount / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
    if (this.used > this.bytes.length) {
      this.memory.grow(Math.ceil((this.used - this.bytes.length) / PAGE_BYTES));
      this.bytes = new Uint8Array(this.memory.buffer);
      this.words = new Int32Array(this.memory.buffer);
      this.floats = new Float32Array(this.memory.buffer);
    }
    return address;
  }

  /** The address of a fresh copy of `data`. */
  store(data: ArrayBufferView): number {
    const address = this.allocate(data.byteLength);
    this.bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), address);
    return address;
  }

  /** Starts a kernel, given as base64, on this memory. Its imports are looked up by name in `functions`. */
  link<Exports>(kernel: string, functions: object = {}): Exports {
    const module = compiled.get(kernel) ?? compile(kernel);
    compiled.set(kernel, module);
    const offered = { ...functions, memory: this.memory };
    const imports = WebAssembly.Module.imports(module).map((wanted) => [wanted.module, offered]);
    return new WebAssembly.Instance(module, Object.fromEntries(imports)).exports as Exports;
  }
}
