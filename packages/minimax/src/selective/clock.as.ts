declare function now(): f64;

export let nodes: f64 = 0;
export let stopped = false;
export let maxNodes: f64 = 0;
let deadline: f64 = 0;
let nodesPerReading: f64 = 0;
/** The count at which the limits are next looked at. */
let nextCheck: f64 = 0;

export function initClock(interval: i32): void {
  nodesPerReading = interval;
}

export function limit(nodeLimit: f64, until: f64): void {
  maxNodes = nodeLimit;
  deadline = until;
  nextCheck = 0;
  stopped = false;
}

export function setNodes(count: f64): void {
  nodes = count;
}

/** Counts a position, unless the budget is spent. */
export function mayVisit(): bool {
  if (nodes >= nextCheck) {
    stopped = nodes >= maxNodes || (deadline < Infinity && now() >= deadline);
    if (stopped) return false;
    nextCheck = min(maxNodes, nodes + nodesPerReading);
  }
  nodes++;
  return true;
}
