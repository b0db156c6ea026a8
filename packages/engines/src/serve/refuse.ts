import { InputError } from '@x/core';

/** Fails the command in hand. The server sends the reason, and carries on. */
export function refuse(reason: string): never {
  throw new InputError(reason);
}
