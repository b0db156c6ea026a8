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
