export type { AgentFile } from './agent-file/agent-file';
export { loadAgent } from './agents/load-agent';
export { describeMethods } from './catalogue/methods';
export { readWeights, withWeights } from './catalogue/weights';
