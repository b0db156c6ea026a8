export { type Runner, type Task, inPlaceRunner } from './runner';
