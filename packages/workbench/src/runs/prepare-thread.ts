import { openModulesWith } from '../games/game-reference';
import { openUnchangedGame } from '../games/load-game';
import { inheritDiversion } from '../user-code/diverted-output';
import { offerLineOfPlay } from '../user-code/hang-error';
import { allowOnly, importUnchanged } from '../user-code/modules';
import { openExportsWith } from '../user-code/opened-modules';

/** A module of tasks calls this with its own address, so that its jobs can load users' games and agents. */
export function prepareThread(address: string): void {
  // A queue's worker lists its operator's modules in the address, which no job can change.
  const only = new URL(address).searchParams.get('only');
  if (only !== null) allowOnly(JSON.parse(only));
  inheritDiversion();
  offerLineOfPlay();
  openModulesWith(openUnchangedGame);
  openExportsWith(importUnchanged);
}
