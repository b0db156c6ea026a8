import { InputError } from '@x/core';

/** Hands the user a file. */
export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read it only once the user has chosen where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file of the site. `what` names it for the user, should it fail to come. */
export async function fetchText(url: string, what: string): Promise<string> {
  const text = await fetch(url)
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (text === undefined)
    throw new InputError(`${what} could not be downloaded. Check the connection, and try again`);
  return text;
}
