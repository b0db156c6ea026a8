// Nothing here uses `Intl`, whose first call holds the page up for some 25 ms.
export const count = (number: number): string =>
  String(Number(number.toFixed(3))).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

/** "1 step", "1,000 steps". */
export const counted = (number: number, noun: string): string =>
  `${count(number)}\u00a0${noun}${number === 1 ? '' : 's'}`;

/** Only a perfect score is 100%. */
export const percent = (share: number): string =>
  `${Math.min(Math.round(100 * share), share < 1 ? 99 : 100)}%`;

export const listed = (items: readonly string[]): string =>
  [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The lab's messages are fragments, made to follow "error:". Names such as `feature-td:` keep their case. */
export const messageOf = (error: unknown): string =>
  String(Object(error).message ?? error)
    .replace(/^[a-z](?![\w]*[-:.][\w\s])/, capitalised)
    .replace(/[^.?]$/, '$&.');
