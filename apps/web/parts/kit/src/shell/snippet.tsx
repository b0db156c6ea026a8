import type { JSX } from 'preact';
import { Button } from './button';
import { notify } from './notice';

export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    notify(`The browser would not copy it. Here it is: ${text}`, { isError: true });
  }
}

export const Snippet = ({ title, text }: { title: string; text: string }): JSX.Element => (
  <figure class="snippet">
    <figcaption>{title}</figcaption>
    <Button icon="copy" label={`Copy: ${title}`} onClick={() => copy(text, 'Copied.')} />
    <pre>{text}</pre>
  </figure>
);
