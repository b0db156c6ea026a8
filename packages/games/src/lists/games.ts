// Written from games.json by every npm command. Edit that, not this.
export * from '../dice-overflow';
export * from '../tic-tac-toe';
export * from '../othello';
export * from '../connect-four';
export * from '../pawns';
export * from '../gomoku';
export * from '../check';
