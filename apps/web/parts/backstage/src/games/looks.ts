/** How a game is presented. A game with no entry here is drawn plainly, from what its board says. */
export interface Look {
  title: string;
  teaser: string;
  /** How to play, in a line. */
  goal: string;
  rules: string;
  sides: readonly string[];
  /** Its `data-game` in the styles, if that is not its name. */
  style?: string;
  /** Each as the settings of a spec, and its label. The first is the default. */
  variants: Record<string, string>;
  /** The rows on its card. `x`, `o`, `y` and `z` are the seats' pieces, and a digit after one is its value. */
  picture: string;
  /** Whether it is won by a line, which the board then shows. */
  hasLines?: boolean;
  /** Whether each seat's pieces are its score, which then shows all game. */
  countsPieces?: boolean;
}

export const LOOKS: Record<string, Look> = {
  'dice-overflow': {
    title: 'Dice Overflow',
    teaser: 'One pip too many, and the whole board tips.',
    goal: 'Raise one of your dice. Past 6, it overflows.',
    rules:
      'Add a pip to one of your dice. A die that passes 6 loses 4, and each neighbour gains 1 and takes its colour, which may set that one off too. Take every die to win.',
    sides: ['Red', 'Blue'],
    variants: { '': '5 × 5', 'size=4': '4 × 4', 'size=6': '6 × 6', 'size=7': '7 × 7' },
    picture: '.x2x1./x4x6x3o1/x1x5o6o3/.o2o4o5',
  },
  gomoku: {
    title: 'Gomoku',
    teaser: 'Five in a row, on a very large board.',
    goal: 'Make five in a row.',
    rules:
      'Take turns to place a stone on any free intersection. Five in a row wins, across, down or diagonally.',
    sides: ['Black', 'White'],
    variants: {
      '': '19 × 19',
      'size=15': '15 × 15',
      'size=9': '9 × 9',
      'size=15,rule=standard': '15 × 15, exactly five',
      'opening=outside': '19 × 19, Black’s second stone far from the first',
    },
    picture: '......./..o..x./..oxx../.oxxo../..xo.../.o...../.......',
    hasLines: true,
  },
  othello: {
    title: 'Othello',
    teaser: 'Trap a line of discs, and turn it over.',
    goal: 'Trap discs to turn them over.',
    rules:
      'Place a disc so that it traps a straight line of the other colour, which turns over. If you cannot, you pass. Whoever has more discs at the end wins.',
    sides: ['Black', 'White'],
    variants: { '': '8 × 8' },
    picture: '......../..o.x.../..ooxx../.xxoxo../..xxooo./..oxxx../...o.x../........',
    countsPieces: true,
  },
  'connect-four': {
    title: 'Connect Four',
    teaser: 'Drop discs, and line up four.',
    goal: 'Line up four discs.',
    rules: 'Drop a disc into a column. Four in a row wins, across, down or diagonally.',
    sides: ['Red', 'Yellow'],
    variants: { '': '7 × 6', 'rows=5,cols=6': '6 × 5', 'rows=7,cols=8': '8 × 7' },
    picture: '......./......./...o.../..xxo../..oxx../.oxoxo.',
    hasLines: true,
  },
  pawns: {
    title: 'Pawns',
    teaser: 'A race to the far side.',
    goal: 'Get a pawn to the far row.',
    rules:
      'A pawn steps straight ahead, or captures diagonally. Reach the far row to win. A side with no move loses.',
    sides: ['White', 'Black'],
    variants: { '': '6 × 6', 'rows=4,cols=4': '4 × 4', 'rows=8,cols=8': '8 × 8' },
    picture: 'x...x/.x.x./..xo./.o..o/o.o..',
  },
  'tic-tac-toe': {
    title: 'Tic-tac-toe',
    teaser: 'Learned from nothing, in a second.',
    goal: 'Make three in a row.',
    rules: 'Take turns to mark a square. Three in a row wins.',
    sides: ['Cross', 'Nought'],
    variants: { '': '3 × 3' },
    picture: 'x.o/.x./o..',
    hasLines: true,
  },
  pig: {
    title: 'Pig',
    teaser: 'Roll again, or bank what you have?',
    goal: 'Be the first to 100.',
    rules:
      'Roll as often as you dare: each roll goes into the pot. Hold to bank the pot and end your turn. A 1 ends your turn too, and loses the pot. The first to 100 wins.',
    sides: ['Red', 'Blue'],
    variants: { '': 'to 100' },
    picture: 'x6x4/o5o1',
  },
  'four-colours': {
    title: 'Four Colours',
    teaser: 'Othello for four, with no friends.',
    goal: 'Trap discs of any other colour.',
    rules:
      'Place a disc beside any other. Every straight run of other colours that it closes in with one of yours becomes yours. When the board is full, the most discs win.',
    sides: ['Red', 'Blue', 'Yellow', 'Green'],
    style: 'plain',
    variants: { '': 'four players' },
    picture: '..y.../.xyoo./xxxoz./.zyyz./.zoyx./..o...',
    countsPieces: true,
  },
  check: {
    title: 'Check',
    teaser: 'A puzzle for one, easy for you and hard to evolve.',
    goal: 'Check the king along its row and column.',
    rules:
      'Place your pieces where they check the king: in its row or its column, and within reach if the board has one. Your score is the share of possible checks that you made.',
    sides: ['White', 'Black'],
    variants: { '': '4 × 4', 'size=12,moves=12,reach=3': '12 × 12, reach of 3' },
    picture: '.x../xo.x/..../.x..',
  },
};
