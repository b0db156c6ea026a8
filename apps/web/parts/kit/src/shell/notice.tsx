import './notices.css';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './button';
import { messageOf } from '../words';

const SHOWN_MS = 5000;

interface Notice {
  text: string;
  /** One for each of several things that went wrong. */
  details?: string[];
  isError?: boolean;
  /** Its action soon stops mattering, so it goes by itself, though later than most. */
  isBrief?: boolean;
  action?: { label: string; run(): unknown };
}

const notices = signal<Notice[]>([]);
const dismiss = (notice: Notice): unknown =>
  (notices.value = notices.value.filter((other) => other !== notice));

/** Notices stack. One with an error or an action stays until it is dismissed, or the same text comes again. */
export function notify(text: string, extras: Omit<Notice, 'text'> = {}): void {
  const notice = { text, ...extras };
  notices.value = [...notices.value.filter((other) => other.text !== text), notice];
  if (notice.isBrief) setTimeout(dismiss, 4 * SHOWN_MS, notice);
  else if (!notice.isError && !notice.action) setTimeout(dismiss, SHOWN_MS, notice);
}

export const isAbort = (error: unknown): boolean => Object(error).name === 'AbortError';

export function report(error: unknown): void {
  if (!isAbort(error)) notify(messageOf(error), { isError: true });
}

export const Notices = (): JSX.Element => (
  <div class="notices" role="alert">
    {notices.value.map((notice) => (
      <div key={notice.text} class="notice" data-error={notice.isError}>
        <div class="words" tabIndex={notice.isError ? 0 : undefined}>
          <p>{notice.text}</p>
          {notice.details && (
            <ul>
              {notice.details.map((detail) => (
                <li>{detail}</li>
              ))}
            </ul>
          )}
        </div>
        {notice.action && (
          <Button onClick={() => (dismiss(notice), notice.action?.run())}>{notice.action.label}</Button>
        )}
        <Button icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
      </div>
    ))}
  </div>
);
