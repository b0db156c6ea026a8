export {
  type AgentFile,
  type MoveOptions,
  type WorkerAgent,
  loadAgent,
  serveAgent,
  workerAgent,
} from '@x/methods/play';
