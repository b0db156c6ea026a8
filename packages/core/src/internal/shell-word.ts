/** A path as a shell needs it, for the commands that we suggest. cmd.exe knows no single quotes. */
export function shellWord(path: string, platform: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  if (platform === 'win32') return /^[\w./\\:+-]+$/.test(word) ? word : `"${word}"`;
  return /^[\w./:=,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
