import type { Reading } from '@x/games/internal';

const CHESS: Record<string, string> = { k: '♚', q: '♛', r: '♜', b: '♝', n: '♞', p: '♟\ufe0e' };

/** `king=true` says "king", `king=false` nothing, and `type=q` "q". */
function wordOf(part: string): string {
  const [key, value = key] = part.split('=');
  return value === 'true'
    ? (key.split('.').at(-1) as string)
    : part.endsWith('=false') || part.endsWith('=0')
      ? ''
      : value;
}

/** What is written on each content. Its colour tells its owner, so a piece says only what sets it apart from its owner's others. */
export function pieceTexts({ contents }: Pick<Reading, 'contents'>): (string | undefined)[] {
  return contents.map(({ name, owner }) => {
    if (owner === null) return name.split(' ').map(wordOf).join(' ').trim();
    const kin = contents
      .filter((other) => other.owner === owner && !other.spare)
      .map((other) => other.name.split(' '));
    const apart = (parts: string[]): string =>
      parts
        .filter((part) => !kin.every((other) => other.includes(part)))
        .map(wordOf)
        .join(' ')
        .trim();
    // "wQ" and "wP" share their first letter.
    const texts = kin.map(apart);
    const skipped =
      texts.length > 1 &&
      texts.every((text) => text.length === 2 && text[0] === texts[0][0] && /\D/.test(text))
        ? 1
        : 0;
    const text = apart(name.split(' ')).slice(skipped);
    const isChess = Object.keys(CHESS).every((letter) =>
      texts.some((other) => other.slice(skipped).toLowerCase() === letter),
    );
    return (isChess && CHESS[text.toLowerCase()]) || text || undefined;
  });
}
