import { createContext, type ComponentChildren } from 'preact';
import { useContext, useId, useRef, useState } from 'preact/hooks';
import { isProblem } from '../../client/index.js';
import { explain, explainField } from './explain.js';
import { Alert } from './layout.js';
import { useTask } from './requests.js';
import { toast } from './toasts.js';

/** For a form's task to throw, when it knows better than the server how to word a refusal. */
export class FieldFault extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

/** For `catch`: puts `message` beside `field` if the refusal has one of these codes. */
export function asFieldFault(field: string, message: string, ...codes: string[]) {
  return (error: unknown): never => {
    throw isProblem(error, ...codes) ? new FieldFault(field, message) : error;
  };
}

/** By the `name` of the control that each belongs beside. Those that belong to none are under ''. */
type Faults = Partial<Record<string, string>>;

const FormFaults = createContext<Faults>({});

/** Ties a control to the request's field of that name: its attributes, and what to show beside it. */
export function useField(name: string | undefined) {
  const id = useId();
  const faults = useContext(FormFaults);
  const fault = name && faults[name];
  return {
    attributes: { name, ...(fault && { 'aria-invalid': true, 'aria-describedby': id }) },
    fault: fault && <Alert id={id}>{fault}</Alert>,
  };
}

export interface FormProps {
  task: () => Promise<unknown>;
  submit: string;
  class?: string;
  /** Adds a button for backing out, as a dialog needs. */
  onCancel?: () => void;
  children: ComponentChildren;
}

/** A form that makes a request. If it is refused, what was typed stays, with the reason beside it. */
export function Form({ task, submit, class: layout = 'inline', onCancel, children }: FormProps) {
  const form = useRef<HTMLFormElement>(null);
  const [faults, setFaults] = useState<Faults>({});
  const { busy, run } = useTask((error) => {
    // A task's first step, such as signing up, may have replaced the page.
    if (form.current) setFaults(placeFaults(form.current, error));
    else toast(explain(error));
  });
  const send = (
    <button class="primary" aria-disabled={busy}>
      {submit}
    </button>
  );
  return (
    <form
      ref={form}
      class={layout}
      onSubmit={(event) => {
        event.preventDefault();
        setFaults({});
        run(task);
      }}
      onInvalidCapture={({ target }) => unfold(target as Element)}
    >
      <FormFaults value={faults}>{children}</FormFaults>
      {onCancel ? (
        <div class="row">
          <button type="button" onClick={onCancel}>
            Go back
          </button>
          {send}
        </div>
      ) : (
        send
      )}
      {faults[''] && <Alert>{faults['']}</Alert>}
    </form>
  );
}

/** Also moves the focus to the first control at fault. */
function placeFaults(form: HTMLFormElement, error: unknown): Faults {
  const controls = [...form.querySelectorAll<HTMLInputElement>('[name]')];
  const controlOf = (field: string) =>
    controls.find(({ name }) => `${field}.`.startsWith(`${name}.`));

  const faults: Faults = {};
  for (const { field, message } of faultsIn(error, (name) => controlOf(name)?.value)) {
    faults[controlOf(field)?.name ?? ''] ??= message;
  }
  const first = controls.find(({ name }) => faults[name]);
  unfold(first);
  first?.focus();
  return faults;
}

/** Opens every `details` round a control, which cannot take the focus while it is folded away. */
function unfold(control: Element | undefined): void {
  for (let box = control?.closest('details'); box; box = box.parentElement?.closest('details')) {
    box.open = true;
  }
}

function faultsIn(error: unknown, typedIn: (field: string) => string | undefined) {
  if (error instanceof FieldFault) return [error];
  if (isProblem(error) && error.problem.errors?.length) {
    return error.problem.errors.map((fault) => ({
      field: fault.field,
      message: explainField(fault, typedIn(fault.field)),
    }));
  }
  return [{ field: isProblem(error, 'name_taken') ? 'name' : '', message: explain(error) }];
}
