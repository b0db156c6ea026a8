// For evoplay's other packages, and no promise to anyone else. A page that imports only this carries no expectimax.
export { alphaBetaAgent } from '../alpha-beta/search';
