import { plotOptions, SERIES_COLOURS, seriesOf, shortened } from './figures';
import { drawingLibraries } from './libraries';
import type { Figure } from './section';

const PADDING = 12;
const LINE = 20;
/** About the width of a letter, since nothing here can measure text. */
const LETTER = 7;
const INK = '#1d232b';

const escape = (text: string): string =>
  text.replace(/[\p{Cc}\ufffe\uffff]/gu, ' ').replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The DOM's own serializer writes HTML, whose rules for `<` and `&` are looser than XML's. */
function xmlOf(node: Node): string {
  if (node.nodeType === node.TEXT_NODE) return escape(node.textContent ?? '');
  const { localName, attributes, childNodes } = node as Element;
  const pairs = [...attributes].map(({ name, value }) => ` ${name}="${escape(value)}"`);
  return `<${localName}${pairs.join('')}>${[...childNodes].map(xmlOf).join('')}</${localName}>`;
}

/** A PNG's header has its width and height at bytes 16 and 20. Any other picture is fitted into a square. */
function aspectOf(source: string): number {
  const [, start] = /^data:image\/png;base64,([\w+/]{32})/.exec(source) ?? [];
  if (!start) return 1;
  const header = new DataView(Uint8Array.from(atob(start), (letter) => letter.charCodeAt(0)).buffer);
  return header.getUint32(20) / header.getUint32(16);
}

async function drawingOf(figure: Figure): Promise<{ xml: string; width: number; height: number }> {
  if (figure.kind === 'image') {
    const { source, width } = figure;
    const height = width * aspectOf(source);
    const xml = `<image width="${width}" height="${height}" preserveAspectRatio="xMinYMin" style="image-rendering: pixelated" href="${escape(source)}"/>`;
    return { xml, width, height };
  }
  const [Plot, { parseHTML }] = await drawingLibraries();
  const { document } = parseHTML('<!doctype html><html></html>');
  const plot = Plot.plot({ ...plotOptions(Plot, figure), document });
  // Its rules fit it to a page, and would resize it here.
  plot.querySelector('style')?.remove();
  plot.setAttribute('overflow', 'visible');
  const [width, height] = ['width', 'height'].map((side) => Number(plot.getAttribute(side)));
  return { xml: xmlOf(plot), width, height };
}

/** Each series' key, in as many lines as they need below `top`. */
function legendOf(series: readonly string[], width: number, top: number): { xml: string; bottom: number } {
  let [x, y] = [0, top];
  const keys = series
    .map((name) => shortened(name))
    .map((name, index) => {
      const length = 32 + LETTER * name.length;
      if (index === 0 || x + length > width) [x, y] = [0, y + LINE];
      const colour = SERIES_COLOURS[index % SERIES_COLOURS.length];
      const key = `<circle cx="${x + 5}" cy="${y - 4}" r="5" fill="${colour}"/><text x="${x + 15}" y="${y}">${escape(name)}</text>`;
      x += length;
      return key;
    });
  return { xml: keys.join(''), bottom: y };
}

/** One figure as a file that stands alone, with its title and legend. Users' text is only ever text in it. */
export async function renderFigure(figure: Figure, title: string): Promise<string> {
  const drawing = await drawingOf(figure);
  const heading = shortened(title, 100);
  const inner = Math.max(drawing.width, (LETTER + 2) * heading.length);
  const legend = legendOf(seriesOf(figure), inner, 14);
  const top = legend.bottom + 14;
  const [width, height] = [inner, top + drawing.height].map((side) => Math.ceil(side) + 2 * PADDING);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="system-ui, sans-serif" font-size="12" color="${INK}" fill="${INK}">`,
    `<title>${escape(title)}</title>`,
    '<rect width="100%" height="100%" fill="white"/>',
    `<g transform="translate(${PADDING} ${PADDING})">`,
    `<text y="14" font-size="14" font-weight="bold">${escape(heading)}</text>`,
    legend.xml,
    `<g transform="translate(0 ${top})">${drawing.xml}</g>`,
    '</g></svg>\n',
  ].join('\n');
}
