import type { ComponentChildren } from 'preact';
import { range } from '../../base/lists.js';
import { useField } from './form.js';

export interface FieldProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** Gives the props that make a control edit one field of `record`. */
export function fieldsOf<Fields>(record: Fields, onChange: (record: Fields) => void) {
  return <Name extends keyof Fields>(name: Name) => ({
    name,
    value: record[name],
    onChange: (value: Fields[Name]) => onChange({ ...record, [name]: value }),
  });
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  label: string;
  choices: readonly (readonly [Value, string])[];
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

/** As `Choice`, with every choice in view. */
export function Tabs<Value>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  return (
    <div class="tabs cluster" role="group" aria-label={label}>
      {choices.map(([one, text]) => (
        <button key={text} type="button" aria-pressed={one === value} onClick={() => onChange(one)}>
          {text}
        </button>
      ))}
    </div>
  );
}

interface CheckboxProps extends FieldProps<boolean> {
  children: ComponentChildren;
}

export function Checkbox({ value, onChange, children }: CheckboxProps) {
  return (
    <label class="tick hstack">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export interface TextProps extends FieldProps<string> {
  label: string;
  /** The request's field that it fills, so that a refusal of that field shows beside it. */
  name?: string;
  kind?: 'text' | 'email' | 'url' | 'search' | 'number' | 'password' | 'time' | 'datetime-local';
  autocomplete?: string;
  optional?: boolean;
}

export function TextField(props: TextProps) {
  const { label, name, value, onChange, kind, optional, autocomplete = 'off' } = props;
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
  return range(min, max).map((number) => [number, String(number)]);
}

/** As a datetime-local field holds it. */
export function onLocalClock(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().slice(0, 16);
}
