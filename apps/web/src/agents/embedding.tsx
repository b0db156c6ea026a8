import { ownGame } from '@playground/backstage/library';
import { Button, Snippet } from '@playground/kit/shell';
import type { ComponentChildren, JSX } from 'preact';
import { embeddingCode } from './embedding-code';

interface EmbeddingProps {
  spec: string;
  onDownload(): unknown;
  /** A word on how good the agent is. */
  children?: ComponentChildren;
}

/** The file, and the few lines that put it in one's own page. */
export function Embedding({ spec, onDownload, children }: EmbeddingProps): JSX.Element {
  const { worker, page } = embeddingCode(spec, ownGame(spec));
  return (
    <section>
      <div class="heading">
        <div>
          <h2>Put it in your own page</h2>
          <p class="quiet">
            {children}Save the file beside these two, in a project with evoplay and a bundler.
          </p>
        </div>
        <Button icon="download" onClick={onDownload}>
          Get the file
        </Button>
      </div>
      <div class="pair">
        <Snippet title="worker.js" text={worker} />
        <Snippet title="page.js" text={page} />
      </div>
    </section>
  );
}
