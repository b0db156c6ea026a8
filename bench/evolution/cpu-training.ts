import { type AgentFile, train, type TrainOptions } from '@x/lab';

/** Training uses other seeds. */
export const TEST_SEED = 777;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Trains on this thread for so much CPU time, or for its `steps` if that is less. Other programs do not skew it. */
export async function trainOnCpu(
  seconds: number,
  options: TrainOptions,
): Promise<{ agent: AgentFile; seconds: number }> {
  const [controller, started] = [new AbortController(), cpuSeconds()];
  const { agent } = await train({
    steps: 1e9,
    ...options,
    workers: 1,
    tests: false,
    signal: controller.signal,
    onProgress: () => void (cpuSeconds() - started >= seconds && controller.abort()),
  });
  return { agent, seconds: cpuSeconds() - started };
}
