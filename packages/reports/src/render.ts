import { plotOptions, SERIES_COLOURS, seriesOf } from './figures';
import { drawingLibraries } from './libraries';
import type { Figure, Report, Section } from './section';

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { max-width: 840px; margin: 2.5rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; font-size: 1.8rem; }
h2 { margin-top: 2.5rem; font-size: 1.25rem; }
.verdict { margin: 0.4rem 0; padding: 0.4rem 0.8rem; border-left: 4px solid ${SERIES_COLOURS[0]}; background: #8882; font-weight: 600; }
.figures { display: flex; flex-wrap: wrap; gap: 1.2rem 1.4rem; }
figure, img { margin: 0; max-width: 100%; }
img { image-rendering: pixelated; }
.legend { max-width: 400px; }
figcaption, .legend { font-size: 0.85rem; }
.legend span { margin-right: 0.8rem; white-space: nowrap; display: inline-block; }
.table { overflow-x: auto; margin-top: 1rem; overflow-wrap: normal; }
table { border-collapse: collapse; width: 100%; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid #8884; text-align: left; vertical-align: top; }`;

/** The HTML of one offline page. It is built as a DOM, so users' text can only ever be text. */
export async function renderReport({ title, summary, sections }: Report): Promise<string> {
  const [Plot, { parseHTML }] = await drawingLibraries();
  const { document } = parseHTML(
    `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><style>${STYLE}</style></head><body></body></html>`,
  );

  function element(
    tag: string,
    attributes: Record<string, string>,
    ...children: (Node | string | undefined)[]
  ): HTMLElement {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children.filter((child) => child !== undefined));
    return node;
  }

  function drawFigure(figure: Figure): Node {
    const series = seriesOf(figure);
    const keys = series.map((name, index) =>
      element('span', { style: `color: ${SERIES_COLOURS[index % SERIES_COLOURS.length]}` }, `● ${name}`),
    );
    return element(
      'figure',
      {},
      'caption' in figure ? element('figcaption', {}, figure.caption) : undefined,
      keys.length > 1 ? element('div', { class: 'legend' }, ...keys) : undefined,
      figure.kind === 'image'
        ? element('img', { src: figure.source, alt: figure.caption, width: String(figure.width) })
        : Plot.plot({ ...plotOptions(Plot, figure), document }),
    );
  }

  function drawSection({ title: heading, verdicts = [], text, figures = [], table }: Section): Node {
    const rows = table?.map((row, index) =>
      element('tr', {}, ...row.map((cell) => element(index === 0 ? 'th' : 'td', {}, String(cell)))),
    );
    return element(
      'section',
      {},
      element('h2', {}, heading),
      ...verdicts.map((verdict) => element('p', { class: 'verdict' }, verdict)),
      text && element('p', {}, text),
      element('div', { class: 'figures' }, ...figures.map(drawFigure)),
      rows && element('div', { class: 'table' }, element('table', {}, ...rows)),
    );
  }

  // linkedom writes a title's text out as it is.
  document.head.append(element('title', {}, title.replace(/[<&]/g, ' ')));
  document.body.append(element('h1', {}, title), element('p', {}, summary), ...sections.map(drawSection));
  return document.toString();
}
