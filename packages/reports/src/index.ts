export { renderReport } from './render';
export type { Figure, Report, Section } from './section';
