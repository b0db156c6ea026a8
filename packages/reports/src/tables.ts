import type { Section } from './section';

/** The first row is the header. */
type Table = NonNullable<Section['table']>;

const TEX_WORDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '"': "''",
};

/** In the order of Unicode, from α. */
const GREEK =
  'alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau upsilon varphi chi psi omega'.split(
    ' ',
  );
const TEX_CAPITALS = 'ΓΔΘΛΞΠΣΦΨΩ';

/** pdfLaTeX has no Greek in text, and arms have names such as TD(λ). */
function texGreek(letter: string): string {
  const name = GREEK[letter.toLowerCase().charCodeAt(0) - 'α'.charCodeAt(0)];
  if (!TEX_CAPITALS.includes(letter)) return name === 'o' ? '$o$' : `$\\${name}$`;
  return `$\\${name.replace(/^(?:var)?(.)/, (_, first: string) => first.toUpperCase())}$`;
}

const oneLine = (cell: string | number): string => String(cell).replace(/[\s\p{Cc}]+/gu, ' ');

/** A renderer would also make a link of a bare address. */
const markdownText = (cell: string | number): string =>
  oneLine(cell).replace(/[\\`*_[\]<>|&~$@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');

function texText(cell: string | number): string {
  return (
    oneLine(cell)
      .replace(/[\\~^<>|`"{}$&#_%]/g, (sign) => TEX_WORDS[sign] ?? `\\${sign}`)
      // The end of the row before would take these for its own, and hyphens would join into a dash.
      .replace(/^[[*]|-(?=-)/g, '{$&}')
      .replace(/(?<=^| |\()-(?=\d|Infinity)/g, '$$-$$')
      .replace(new RegExp(`[α-ω${TEX_CAPITALS}]`, 'g'), texGreek)
  );
}

export function markdownTable([header, ...rows]: Table): string {
  const lines = [
    header.map(markdownText),
    header.map(() => '---'),
    ...rows.map((row) => row.map(markdownText)),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

/** A `tabular` to `\input`, which needs no package. */
export function texTable([header, ...rows]: Table): string {
  const line = (cells: Table[number]): string => `${cells.map(texText).join(' & ')} \\\\`;
  const body = ['\\hline', line(header), '\\hline', ...rows.map(line), '\\hline'];
  return [`\\begin{tabular}{${'l'.repeat(header.length)}}`, ...body, '\\end{tabular}', ''].join('\n');
}
