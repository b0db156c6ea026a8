// 2048: slide all the tiles one way. Equal neighbours merge and score, and then a new tile appears.
const FOUR = [0, 1, 2, 3];
/** For each move, the four lines of squares, each from the edge that the tiles slide to. */
const LINES = {
  left: FOUR.map((row) => FOUR.map((col) => 4 * row + col)),
  right: FOUR.map((row) => FOUR.map((col) => 4 * row + 3 - col)),
  up: FOUR.map((col) => FOUR.map((row) => 4 * row + col)),
  down: FOUR.map((col) => FOUR.map((row) => 4 * (3 - row) + col)),
};
const MOVES = Object.keys(LINES);

function canSlide(tiles, move) {
  return LINES[move].some((line) => {
    for (let place = 1; place < 4; place++) {
      const [ahead, tile] = [tiles[line[place - 1]], tiles[line[place]]];
      if (tile > 0 && (ahead === 0 || ahead === tile)) return true;
    }
    return false;
  });
}

function addTile(tiles, random) {
  const empty = [];
  for (let square = 0; square < 16; square++) if (tiles[square] === 0) empty.push(square);
  tiles[empty[random.below(empty.length)]] = random.below(10) === 0 ? 4 : 2;
  return tiles;
}

export default {
  name: '2048',
  players: 1,
  maxPlies: 100_000,
  start: (random) => ({ tiles: addTile(addTile(Array(16).fill(0), random), random), score: 0 }),
  turn: () => 0,
  moves: ({ tiles }) => MOVES.filter((move) => canSlide(tiles, move)),
  play({ tiles, score }, move, random) {
    const slid = tiles.map(() => 0);
    for (const line of LINES[move]) {
      let [filled, mergeable] = [0, 0];
      for (const square of line) {
        const tile = tiles[square];
        if (tile === 0) continue;
        if (tile === mergeable) {
          score += slid[line[filled - 1]] = 2 * tile;
          mergeable = 0;
        } else slid[line[filled++]] = mergeable = tile;
      }
    }
    return { tiles: addTile(slid, random), score };
  },
  result: ({ tiles, score }) => (MOVES.some((move) => canSlide(tiles, move)) ? undefined : [score]),
};
