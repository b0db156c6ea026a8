import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  icon?: IconName;
  /** For a button with no text. */
  label?: string;
  primary?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
  /** It keeps the focus, which a truly disabled button would drop. */
  disabled?: boolean;
  href?: string;
  submits?: boolean;
  /** Every click of a quick series counts. Otherwise a double click is one, whatever has moved under the pointer. */
  repeats?: boolean;
  /** It takes the focus from an element of its region that goes. */
  isHeir?: boolean;
  onClick?(): unknown;
  children?: ComponentChildren;
}

export function Button({
  icon,
  label,
  primary,
  pressed,
  disabled,
  href,
  submits,
  repeats,
  isHeir,
  onClick,
  children,
}: ButtonProps): JSX.Element {
  const shared = {
    class: primary ? 'button primary' : 'button',
    'aria-label': label,
    title: label,
    'data-heir': isHeir || undefined,
  };
  const click = (event: MouseEvent): unknown =>
    disabled || (event.detail > 1 && !repeats) ? event.preventDefault() : onClick?.();
  const content = [icon && <Icon name={icon} />, children];
  return href ? (
    <a {...shared} href={href} onClick={click}>
      {content}
    </a>
  ) : (
    <button
      {...shared}
      type={submits ? 'submit' : 'button'}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={click}
    >
      {content}
    </button>
  );
}
