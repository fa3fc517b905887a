import type { ComponentChildren } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { explain, useTask } from './requests.js';
import { toast } from './toasts.js';

interface ButtonProps {
  task: () => Promise<unknown>;
  primary?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** A button that makes a request. */
export function Button({ task, primary, label, children }: ButtonProps) {
  const { busy, run } = useTask();
  return (
    <button
      type="button"
      class={primary ? 'primary' : ''}
      aria-label={label}
      aria-disabled={busy}
      onClick={({ detail }) => detail < 2 && run(task)}
    >
      {children}
    </button>
  );
}

/** A button that asks for confirmation, for an action that cannot be undone. */
export function Confirm({ task, warning, children }: ButtonProps & { warning: string }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  return (
    <>
      <button type="button" onClick={() => dialog.current?.showModal()}>
        {children}
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <p id={id}>{warning}</p>
        <div class="row">
          <button type="button" onClick={close}>
            Go back
          </button>
          <Button primary task={() => task().finally(close)}>
            {children}
          </Button>
        </div>
      </dialog>
    </>
  );
}

interface FormProps {
  task: () => Promise<unknown>;
  submit: string;
  class?: string;
  children: ComponentChildren;
}

/** A form that makes a request, and keeps what was typed if it is refused. */
export function Form({ task, submit, class: layout = 'inline', children }: FormProps) {
  const [fault, setFault] = useState('');
  const { busy, run } = useTask((error) => setFault(explain(error)));
  return (
    <form
      class={layout}
      onSubmit={(event) => {
        event.preventDefault();
        setFault('');
        run(task);
      }}
    >
      {children}
      <button class="primary" aria-disabled={busy}>
        {submit}
      </button>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

interface CopyableProps {
  label: string;
  text: string;
  /** A link that may go to the device's share sheet, where it has one. */
  shareable?: boolean;
}

/** Text to copy. It is also selectable, since pages on plain http cannot use the clipboard. */
export function Copyable({ label, text, shareable }: CopyableProps) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    field.current?.select();
    if (isSecureContext) await navigator.clipboard.writeText(text);
    toast(isSecureContext ? 'Copied.' : 'It is selected: copy it from there.');
  }
  // Closing the share sheet rejects the promise, which is not an error.
  const share = () => navigator.share({ url: text }).catch(() => undefined);
  return (
    <div class="inline">
      <label class="field">
        <span>{label}</span>
        <input ref={field} readOnly value={text} onFocus={() => field.current?.select()} />
      </label>
      <Button task={copy}>Copy</Button>
      {shareable && 'share' in navigator && (
        <Button primary task={share}>
          Share
        </Button>
      )}
    </div>
  );
}

export function Loading({ error }: { error?: unknown }) {
  return <p class={error ? 'fault' : 'hint'}>{error ? explain(error) : 'Loading…'}</p>;
}
