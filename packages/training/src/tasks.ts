// Every task that training may ask of a runner. None needs Node.
export { playPairJob } from '@x/matches/internal';
export { methodJob } from '@x/methods/internal';
