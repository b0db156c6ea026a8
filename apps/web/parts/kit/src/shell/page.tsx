import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';

interface PageProps {
  title: string;
  lede?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export const useTitle = (title: string): void =>
  useEffect(() => void (document.title = `${title} · evoplay`), [title]);

export function Page({ title, lede, actions, children }: PageProps): JSX.Element {
  useTitle(title);
  return (
    <div class="page">
      <div class="heading">
        <div>
          <h1>{title}</h1>
          {lede && <p class="lede">{lede}</p>}
        </div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export const Waiting = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <p class="pending quiet" role="status">
    <span class="pulse" /> {children}
  </p>
);
