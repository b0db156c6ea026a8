// The kernel interface, as search and learners import it. `KernelFunctions` in src/kernel.ts describes each.
export declare function turn(): i32;
export declare function moves(out: usize): i32;
export declare function candidates(out: usize): i32;
export declare function play(move: i32): void;
export declare function undo(): void;
export declare function restart(): void;
export declare function result(): i32;
export declare function margin(): i32;
export declare function movesLeft(): i32;
export declare function cells(): usize;
export declare function hash(): f64;
export declare function evaluate(): f32;
export declare function quickHash(): f64;
export declare function forcedMove(): i32;
export declare function soundMoves(out: usize): i32;
export declare function bestCase(goal: i32): i32;
export declare function solveEnd(goal: i32): i32;
export declare function endNodes(): i32;
