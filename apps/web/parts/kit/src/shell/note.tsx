import type { ComponentChildren, JSX } from 'preact';

interface NoteProps {
  isError?: boolean;
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** Says something that holds for as long as it shows. A notice tells of something that happened. */
export const Note = ({ isError, action, children }: NoteProps): JSX.Element => (
  <div class="note" data-error={isError}>
    <p role={isError ? 'alert' : undefined}>{children}</p>
    {action}
  </div>
);
