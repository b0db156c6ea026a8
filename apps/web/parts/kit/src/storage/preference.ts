import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { noteTrouble } from './trouble';

export interface Preference<Value> {
  readonly current: ReadonlySignal<Value>;
  set(value: Value): void;
}

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch (error) {
    noteTrouble(error);
    return null;
  }
}

/** A short text that is stored at once, and is the same in every tab. */
export function textPreference(key: string): Preference<string | null> {
  const current = signal(storedText(key));
  addEventListener('storage', () => (current.value = storedText(key)));
  return {
    current,
    set(text) {
      current.value = text;
      try {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
      } catch (error) {
        noteTrouble(error);
      }
    },
  };
}

/** The same for JSON. Text that does not parse counts as none. */
export function preference<Value>(key: string, initial: Value): Preference<Value> {
  const text = textPreference(key);
  const current = computed((): Value => {
    try {
      return JSON.parse(text.current.value ?? 'null') ?? initial;
    } catch {
      return initial;
    }
  });
  return { current, set: (value) => text.set(JSON.stringify(value)) };
}
