import { playoutRates } from '../boardgame';
import { rhinoRow } from '../engines';
import type { Row } from '../row';
import { installPeers, peerRow } from './race';

/** The peers load only here, so that no other benchmark carries their weight. */
export async function* peers(): AsyncGenerator<Row> {
  installPeers();
  yield* (await import('./neat')).neatPeers();
  yield* (await import('./genetic')).geneticPeers();
  yield* (await import('./minimax')).minimaxPeers();
  yield* (await import('./network')).networkPeers();
  const [ours, theirs] = await playoutRates();
  yield peerRow(
    'Monte Carlo tree search: Kalah',
    "boardgame.io's MCTSBot",
    ours,
    theirs,
    'playouts a second',
  );
  yield* rhinoRow();
}
