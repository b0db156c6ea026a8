// What the playground needs of the lab. None of it needs Node, and all that takes time suits a worker.
export { formatSpec } from '@x/core/internal';
export { parseAgentFile } from '@x/methods/internal';
export { type Figure, type Section, plotOptions, SERIES_COLOURS } from '@x/reports/internal';
export { overflowWaves, winningLine } from './board-events';
export { agentsFor, explainAgent, gameNamed, METHOD_SUMMARIES, methodsFor } from './catalogue';
export { type Assessment, Contender } from './contender';
export { type LiveOrder, type LiveProgress, type LiveState, LiveRun } from './live-run';
export { TRAINING_TASKS } from './training-tasks';
