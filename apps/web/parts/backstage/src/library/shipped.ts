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
  settings?: Record<string, number>;
  crosses?: boolean;
};

/** Keeps a file a quick download. */
const within = (maxWeights: number, agent: Shipped): Shipped => ({ ...agent, settings: { maxWeights } });

export const SHIPPED: Shipped[] = [
  within(900_000, trained('dice-overflow', 500)),
  trained('dice-overflow', 220, 'mlp-de', 'network', 'Neural network'),
  within(900_000, trained('othello', 600)),
  within(800_000, trained('connect-four', 1440)),
  trained('pawns', 555),
  trained('gomoku', 300),
  trained('tic-tac-toe', 60),
  trained('pig', 60),
  trained('four-colours', 100),
  { ...trained('check:size=12,moves=12,reach=3', 21, 'cppn', 'trained', 'Evolved pattern'), crosses: true },
];
