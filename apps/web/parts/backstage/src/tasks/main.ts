// The one script of every worker. What a worker becomes depends on what it is asked.
import { TRAINING_TASKS } from '@x/lab/browser';
import { serveTasks } from '@x/runner/web-workers';
import * as agents from './agents';
import { describeGame } from './describe-game';
import { inspectRules, nameRules } from './inspect-rules';
import { sceneOf } from './scene';
import * as training from './training';

const tasks = { ...agents, ...training, describeGame, inspectRules, nameRules, sceneOf };
export type Tasks = typeof tasks;

serveTasks({ ...TRAINING_TASKS, ...tasks });
