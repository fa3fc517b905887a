import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

export interface DialogButtonProps {
  /** What the button says. */
  opener: ComponentChildren;
  label?: string | undefined;
  class?: string;
  /** The dialog's first words, which name it. */
  lead: ComponentChildren;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog. The contents are mounted afresh each time, so they are never stale. */
export function DialogButton({ opener, label, class: look, lead, children }: DialogButtonProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [openings, setOpenings] = useState(0);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), [openings]);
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
      {openings > 0 && (
        <dialog key={openings} ref={dialog} aria-labelledby={id} onClose={() => setOpenings(0)}>
          <div id={id} class="stack">
            {lead}
          </div>
          {children(() => dialog.current?.close())}
        </dialog>
      )}
    </>
  );
}
