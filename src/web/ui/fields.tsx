import type { ComponentChildren } from 'preact';
import { useField } from './form.js';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  choices: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
}

export function Choice<Value>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  const chosen = choices.findIndex(([candidate]) => candidate === value);
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={chosen}
        onChange={({ currentTarget }) => {
          const choice = choices[currentTarget.selectedIndex];
          if (choice) onChange(choice[0]);
        }}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TickProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Tick({ checked, onChange, children }: TickProps) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface TextProps {
  label: string;
  /** The request's field that it fills, so that a refusal of that field shows beside it. */
  name?: string;
  value: string;
  onChange: (value: string) => void;
  kind?: 'text' | 'email' | 'url' | 'search' | 'number' | 'password' | 'time' | 'datetime-local';
  autocomplete?: string;
  optional?: boolean;
}

export function TextField({
  label,
  name,
  value,
  onChange,
  kind,
  optional,
  autocomplete = 'off',
}: TextProps) {
  const { attributes, fault } = useField(name);
  const isType =
    kind === 'number' || kind === 'password' || kind === 'time' || kind === 'datetime-local';
  return (
    <>
      <label class="field">
        <span>{label}</span>
        <input
          {...attributes}
          {...(isType ? { type: kind } : { inputMode: kind })}
          dir="auto"
          required={!optional}
          autocomplete={autocomplete}
          autocapitalize="off"
          spellcheck={false}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
      {fault}
    </>
  );
}

export function numbersFrom(min: number, max: number): [number, string][] {
  return Array.from({ length: max - min + 1 }, (_, index) => [min + index, String(min + index)]);
}
