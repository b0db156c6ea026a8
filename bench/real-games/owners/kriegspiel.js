export { Kriegspiel } from 'games/kriegspiel/Game';
