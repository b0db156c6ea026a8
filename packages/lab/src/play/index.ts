export type { AgentFile } from '../agents/agent-file';
export { loadAgent } from '../agents/load-agent';
