export { diceOverflow } from './dice-overflow';
