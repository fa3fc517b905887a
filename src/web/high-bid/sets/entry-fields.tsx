import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Alert } from '../../ui/layout.js';
import type { Entry, Faults } from './draft.js';

interface EntryFieldsProps {
  /** Whose name and value they are: "Set 2, piece 1". */
  label: string;
  entry: Entry;
  faults: Faults;
  /** Unlike a fault, it lets the form be sent. */
  warning: string | null;
  onChange: (entry: Entry) => void;
  /** Ends the row. */
  children?: ComponentChildren;
}

/** A name and a value side by side, with their faults below. A fault stops the form being sent. */
export function EntryFields({
  label,
  entry,
  faults,
  warning,
  onChange,
  children,
}: EntryFieldsProps) {
  const isNew = entry.name === '' && entry.value === '';
  const name = useCheckedInput(faults.name, isNew, (text) => onChange({ ...entry, name: text }));
  const value = useCheckedInput(faults.value, isNew, (text) => onChange({ ...entry, value: text }));
  return (
    <div class="set-entry">
      <input
        {...name.attributes}
        aria-label={`${label}: name`}
        placeholder="Name"
        dir="auto"
        value={entry.name}
      />
      <input
        {...value.attributes}
        aria-label={`${label}: value`}
        placeholder="Value"
        inputMode="numeric"
        value={entry.value}
      />
      {children}
      {name.message}
      {value.message}
      {warning && <Alert>{warning}</Alert>}
    </div>
  );
}

/** Keeps quiet about a fault that typing has just caused, until the field is left or the form sent. */
function useCheckedInput(fault: string | null, isNew: boolean, onInput: (text: string) => void) {
  const id = useId();
  const ref = useRef<HTMLInputElement>(null);
  const [quiet, setQuiet] = useState(isNew);
  useLayoutEffect(() => {
    if (isNew) setQuiet(true);
  }, [isNew]);
  const shown = quiet ? null : fault;
  useLayoutEffect(() => ref.current?.setCustomValidity(fault ?? ''), [fault]);
  return {
    attributes: {
      ref,
      autocomplete: 'off',
      ...(shown && { 'aria-invalid': true, 'aria-describedby': id }),
      onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
        if (!shown) setQuiet(true);
        onInput(currentTarget.value);
      },
      onBlur: () => {
        if (ref.current?.value) setQuiet(false);
      },
      // The browser's own bubble would cover the same words below the field.
      onInvalid: (event: Event) => {
        event.preventDefault();
        setQuiet(false);
        const input = ref.current;
        if (input && input.form?.querySelector(':invalid:not(fieldset)') === input) input.focus();
      },
      // Enter would otherwise create the game while the sets are half typed.
      onKeyDown: (event: KeyboardEvent) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        event.preventDefault();
        const inputs = [...(ref.current?.closest('details')?.querySelectorAll('input') ?? [])];
        inputs[inputs.findIndex((input) => input === ref.current) + 1]?.focus();
      },
    },
    message: shown && <Alert id={id}>{shown}</Alert>,
  };
}
