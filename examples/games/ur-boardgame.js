// The Royal Game of Ur, by Irving Finkel's rules, as a boardgame.io game. Nothing in it is for evoplay.
// Each player's pieces follow a path of 14 squares, of which both share the middle eight.
const PIECES = 7;
const SQUARES = 14;
const ROSETTES = [3, 7, 13];
const WAITING = -1;

const isShared = (square) => square >= 4 && square <= 11;

function canAdvance(G, player, from) {
  const to = from + G.roll;
  const hasPiece = from === WAITING ? G.waiting[player] > 0 : G.paths[player][from] === 1;
  if (!G.roll || !hasPiece || to > SQUARES) return false;
  const isGuarded = isShared(to) && ROSETTES.includes(to) && G.paths[1 - player][to] === 1;
  return to === SQUARES || (G.paths[player][to] === 0 && !isGuarded);
}

function movable(G, player) {
  const squares = [];
  for (let from = WAITING; from < SQUARES; from++) if (canAdvance(G, player, from)) squares.push(from);
  return squares;
}

export default {
  name: 'ur',
  setup: () => ({
    paths: [Array(SQUARES).fill(0), Array(SQUARES).fill(0)],
    waiting: [PIECES, PIECES],
    home: [0, 0],
    roll: null,
  }),
  moves: {
    roll({ G, playerID, random, events }) {
      if (G.roll !== null) return 'INVALID_MOVE';
      // Four dice, each of which shows a mark half of the time.
      G.roll = random.Die(2, 4).filter((face) => face === 2).length;
      if (movable(G, Number(playerID)).length > 0) return;
      G.roll = null;
      events.endTurn();
    },
    advance({ G, playerID, events }, from) {
      const [player, other] = [Number(playerID), 1 - playerID];
      if (!canAdvance(G, player, from)) return 'INVALID_MOVE';
      const to = from + G.roll;
      if (from === WAITING) G.waiting[player]--;
      else G.paths[player][from] = 0;
      if (to === SQUARES) G.home[player]++;
      else G.paths[player][to] = 1;
      if (isShared(to) && G.paths[other][to] === 1) {
        G.paths[other][to] = 0;
        G.waiting[other]++;
      }
      G.roll = null;
      if (!ROSETTES.includes(to)) events.endTurn();
    },
  },
  endIf: ({ G }) => G.home.includes(PIECES) && { winner: String(G.home.indexOf(PIECES)) },
  ai: {
    enumerate: (G, ctx) =>
      G.roll === null
        ? [{ move: 'roll', args: [] }]
        : movable(G, Number(ctx.currentPlayer)).map((from) => ({ move: 'advance', args: [from] })),
  },
};
