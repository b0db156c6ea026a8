import { Select } from '@playground/kit/shell';
import type { Setting } from '@x/core';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Typed } from './draft';

interface FieldProps {
  name: string;
  setting: Setting<unknown>;
  value?: string;
  problem?: string;
  onChange(value: string): void;
}

/** Whatever control a setting calls for. */
function Field({ name, setting, value = '', problem, onChange }: FieldProps): JSX.Element {
  const { initial = 'none', about, range, choices } = setting;
  const id = useId();
  return (
    <div class="field" data-wrong={problem !== undefined}>
      <label for={id}>{name}</label>
      {choices ? (
        <Select
          id={id}
          describedBy={`${id}-about`}
          value={value || String(initial)}
          options={[...new Set([initial, ...choices].map(String))].map((choice) => [choice, choice])}
          onChange={(chosen) => onChange(chosen === String(initial) ? '' : chosen)}
        />
      ) : (
        <input
          id={id}
          type="text"
          inputMode={range && range[0] >= 0 ? 'decimal' : 'text'}
          autocapitalize="off"
          spellcheck={false}
          value={value}
          placeholder={String(initial)}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-about`}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
      <div id={`${id}-about`}>
        {problem && <small class="problem">{problem}</small>}
        <small>{about.replaceAll('`', '')}</small>
      </div>
    </div>
  );
}

interface FieldsProps {
  shape: Record<string, Setting<unknown>>;
  typed: Typed;
  problems: Typed;
  onChange(typed: Typed): void;
}

export function SettingFields({ shape, typed, problems, onChange }: FieldsProps): JSX.Element[] {
  const change = (name: string, value: string): void =>
    onChange(
      Object.fromEntries(Object.entries({ ...typed, [name]: value }).filter(([, text]) => text !== '')),
    );
  return Object.entries(shape).map(([name, setting]) => (
    <Field
      key={name}
      name={name}
      setting={setting}
      value={typed[name]}
      problem={problems[name]}
      onChange={(value) => change(name, value)}
    />
  ));
}
