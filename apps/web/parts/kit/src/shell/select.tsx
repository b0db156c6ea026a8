import type { JSX } from 'preact';

interface SelectProps {
  id?: string;
  label?: string;
  describedBy?: string;
  value: string;
  /** Values with their labels. */
  options: readonly (readonly [string, string])[];
  onChange(value: string): void;
}

export const Select = ({ id, label, describedBy, value, options, onChange }: SelectProps): JSX.Element => (
  <select
    id={id}
    aria-label={label}
    aria-describedby={describedBy}
    value={value}
    onChange={({ currentTarget }) => onChange(currentTarget.value)}
  >
    {options.map(([option, text]) => (
      <option key={option} value={option}>
        {text}
      </option>
    ))}
  </select>
);
