import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Contents {
  class?: string;
  /** The dialog's first words, which name it. */
  lead: ComponentChildren;
  children: (close: () => void) => ComponentChildren;
}

export interface DialogButtonProps extends Contents {
  /** What the button says. */
  opener: ComponentChildren;
  label?: string | undefined;
}

/** Opens as it is mounted. */
export function Dialog({
  class: look,
  lead,
  children,
  onClose,
}: Contents & { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={look} aria-labelledby={id} onClose={onClose}>
      <div id={id} class="stack">
        {lead}
      </div>
      {children(() => dialog.current?.close())}
    </dialog>
  );
}

/** A button that opens a dialog. The contents are mounted afresh each time, so they are never stale. */
export function DialogButton({ opener, label, class: look, ...contents }: DialogButtonProps) {
  const [openings, setOpenings] = useState(0);
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={label}
        onClick={() => setOpenings(openings + 1)}
      >
        {opener}
      </button>
      {openings > 0 && <Dialog key={openings} {...contents} onClose={() => setOpenings(0)} />}
    </>
  );
}
