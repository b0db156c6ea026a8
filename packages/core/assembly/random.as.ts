// The twin of src/random.ts. Each kernel that imports this has its own stream.
let state: u32 = 0;

export function seedRandom(seed: u32): void {
  state = seed;
}

export function randomBits(): u32 {
  state += 0x6d2b79f5;
  let bits = (state ^ (state >> 15)) * (state | 1);
  bits ^= bits + (bits ^ (bits >> 7)) * (bits | 61);
  return bits ^ (bits >> 14);
}

export function randomFloat(): f64 {
  return f64(randomBits()) / 4294967296;
}

export function randomBelow(count: i32): i32 {
  return i32((u64(randomBits()) * u64(count)) >> 32);
}
