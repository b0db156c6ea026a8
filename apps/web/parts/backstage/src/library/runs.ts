import { type Label, Shelf } from '@playground/kit/storage';
import type { LiveProgress } from '@x/lab/browser';
import type { Order, SavedRun } from '../tasks/training';

/** A run of training, as far as it has been stored. */
export interface RunView extends Label, LiveProgress {
  order: Order;
}

export const runShelf = new Shelf<RunView, SavedRun>('run/');

/** The three runs of the transfer race have these ids. */
export const RACE_IDS = ['transfer-source', 'transfer-moved', 'transfer-fresh'];
