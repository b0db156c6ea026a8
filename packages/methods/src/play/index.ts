export type { AgentFile } from '../agent-file/agent-file';
export { loadAgent } from '../agents/load-agent';
export { serveAgent } from './serve-agent';
export { type MoveOptions, type WorkerAgent, workerAgent } from './worker-agent';
