import { effect } from '@preact/signals';
import { textPreference } from './preference';

const theme = textPreference('theme');
effect(() => void (document.documentElement.dataset.theme = theme.current.value ?? ''));

/** Switching back to what the system prefers follows the system again. */
export const switchTheme = (): void =>
  theme.set(theme.current.value ? '' : matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark');
