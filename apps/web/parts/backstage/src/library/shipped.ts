/** A trained opponent in `public/opponents`. */
function trained(
  game: string,
  steps: number,
  method = 'feature-td',
  id = 'trained',
  name = 'Self-taught',
): Shipped {
  const url = `opponents/${game.split(':')[0]}${id === 'trained' ? '' : `-${id}`}.json`;
  return { id, name, game, method, steps, url };
}

type Shipped = Record<'id' | 'name' | 'game' | 'method' | 'url', string> & {
  steps: number;
  crosses?: boolean;
};

export const SHIPPED: Shipped[] = [
  trained('dice-overflow', 2000),
  trained('dice-overflow', 220, 'mlp-de', 'network', 'Neural network'),
  trained('othello', 1000),
  trained('connect-four', 1500),
  trained('pawns', 600),
  trained('gomoku', 500),
  trained('tic-tac-toe', 60),
  trained('pig', 60),
  trained('four-colours', 100),
  { ...trained('check:size=12,moves=12,reach=3', 21, 'cppn', 'trained', 'Evolved pattern'), crosses: true },
];
