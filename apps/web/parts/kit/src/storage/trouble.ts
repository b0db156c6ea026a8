import { signal } from '@preact/signals';

/** Why the browser does not keep what it is given. The page goes on, from memory. */
export const storageTrouble = signal<'blocked' | 'full' | undefined>(undefined);

export function noteTrouble(error: unknown): void {
  storageTrouble.value = Object(error).name === 'QuotaExceededError' ? 'full' : 'blocked';
}
