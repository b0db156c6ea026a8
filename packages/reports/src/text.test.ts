import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { estimateText, markdownTable, renderFigure, texTable } from './internal';

const NASTY = '</text><script>alert("&amp;")</script>\u0001';
const POINT = { score: 0.5, interval: [0.4, 0.6] };

test.each([
  [{ score: 0.5, interval: [0.4, 0.6] }, true, '50.0% (40.0% to 60.0%)'],
  [{ score: 1, interval: [0.99996, 1] }, true, '100.000% (99.996% to 100.000%)'],
  [{ score: 1000.42, interval: [1000.3, 1000.54] }, false, '1000.42 (1000.30 to 1000.54)'],
  [{ score: -0.02, interval: [-3.21, 3.17] }, false, '-0.02 (-3.21 to 3.17)'],
  [{ score: 2e-9, interval: [1e-9, 3e-9] }, false, '2.00e-9 (1.00e-9 to 3.00e-9)'],
  [{ score: 4, interval: [4, 4] }, false, '4'],
  [{ score: -Infinity, interval: [-Infinity, -Infinity] }, false, '-Infinity'],
])('%j has the digits that its interval needs', (estimate, isShare, text) => {
  expect(estimateText(estimate, isShare)).toBe(text);
});

test('text stays text in Markdown and in TeX', () => {
  const table = [
    ['Arm', 'Mean'],
    ['[a|b](http://c) *d* <e>\n`f` $g$', -1.5],
    ['\\input{x} 5% #1 & a_b^c ~ --', '-2 to 3'],
  ];
  expect(markdownTable(table).split('\n').slice(1, 3)).toEqual([
    '| --- | --- |',
    String.raw`| \[a\|b\](http\://c) \*d\* \<e\> ${'\\`f\\`'} \$g\$ | -1.5 |`,
  ]);
  expect(texTable(table).split('\n').slice(4, 6)).toEqual([
    String.raw`{[}a\textbar{}b](http://c) *d* \textless{}e\textgreater{} \textasciigrave{}f\textasciigrave{} \$g\$ & $-$1.5 \\`,
    String.raw`\textbackslash{}input\{x\} 5\% \#1 \& a\_b\textasciicircum{}c \textasciitilde{} {-}- & $-$2 to 3 \\`,
  ]);
});

test('Greek letters become mathematics in TeX', () => {
  expect(texTable([['TD(λ) ΔΦ']])).toContain(String.raw`TD($\lambda$) $\Delta$$\Phi$`);
});

test.each([
  {
    kind: 'curves',
    xLabel: NASTY,
    yLabel: NASTY,
    points: [1, 2].map((x) => ({ ...POINT, x, series: NASTY })),
  },
  { kind: 'scores', xLabel: NASTY, scores: [{ ...POINT, label: NASTY }] },
  { kind: 'image', caption: '', width: 10, source: `data:image/svg+xml,"/>${NASTY}` },
])('text stays text in the SVG file of $kind', async (figure) => {
  const svg = await renderFigure(figure, NASTY);
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(svg).not.toMatch(/<script|&(?!#\d+;)|[^\P{Cc}\n]/u);
  const document = new DOMParser().parseFromString(svg, 'image/svg+xml');
  expect(document.querySelector('title').textContent).toBe(NASTY.replace('\u0001', ' '));
});
