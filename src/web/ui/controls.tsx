import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { DialogButton } from './dialog.js';
import { useTask } from './requests.js';
import { toast } from './toasts.js';

interface ButtonProps {
  task: () => Promise<unknown>;
  primary?: boolean;
  disabled?: boolean;
  label?: string;
  children: ComponentChildren;
}

/** A button that makes a request. */
export function Button({ task, primary, disabled, label, children }: ButtonProps) {
  const { busy, slow, run } = useTask();
  return (
    <button
      type="button"
      class={primary ? 'primary' : ''}
      aria-label={label}
      disabled={disabled}
      aria-disabled={busy}
      onClick={({ detail }) => detail < 2 && run(task)}
    >
      {children}
      {slow && <small role="status">Still trying…</small>}
    </button>
  );
}

/** A button for what cannot be undone. If there is a `warning`, it shows that and asks first. */
export function Confirm({ warning, ...button }: ButtonProps & { warning: ComponentChildren }) {
  const { task, primary, label, children } = button;
  if (!warning) return <Button {...button} />;
  return (
    <DialogButton opener={children} class={primary ? 'primary' : ''} label={label} lead={warning}>
      {(close) => (
        <div class="row">
          <button type="button" onClick={close}>
            Go back
          </button>
          <Button primary task={() => task().finally(close)}>
            {children}
          </Button>
        </div>
      )}
    </DialogButton>
  );
}

interface CopyableProps {
  label: string;
  text: string;
  /** A link that may go to the device's share sheet, where it has one. */
  shareable?: boolean;
}

/** Also selects the text where it is `shown`, since pages on plain http cannot use the clipboard. */
export async function copyText(text: string, shown: Element | null): Promise<void> {
  if (shown instanceof HTMLInputElement) shown.select();
  else if (shown) getSelection()?.selectAllChildren(shown);
  if (isSecureContext) await navigator.clipboard.writeText(text);
  toast(isSecureContext ? 'Copied.' : 'It is selected: copy it from there.');
}

export function Copyable({ label, text, shareable }: CopyableProps) {
  const field = useRef<HTMLInputElement>(null);
  // Closing the share sheet rejects the promise, which is not an error.
  const share = () => navigator.share({ url: text }).catch(() => undefined);
  return (
    <div class="inline">
      <label class="field">
        <span>{label}</span>
        <input ref={field} readOnly value={text} onFocus={() => field.current?.select()} />
      </label>
      <Button task={() => copyText(text, field.current)}>Copy</Button>
      {shareable && 'share' in navigator && (
        <Button primary task={share}>
          Share
        </Button>
      )}
    </div>
  );
}
