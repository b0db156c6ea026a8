// For evoplay's other packages, and no promise to anyone else. A page that imports only this carries no expectimax.
export type { Team } from '../alpha-beta/thinker';
export { alphaBetaAgent } from '../duel/agent';
export { ALL_PIECES, PIECES } from '../selective/pieces';
