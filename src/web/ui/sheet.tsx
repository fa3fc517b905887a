import type { ComponentChildren } from 'preact';
import { DialogButton, type DialogButtonProps } from './dialog.js';

interface Props extends Omit<DialogButtonProps, 'lead' | 'children'> {
  title: string;
  children: ComponentChildren;
}

/** A button that opens something to read. The contents scroll, and Close stays in view. */
export function Sheet({ title, children, ...button }: Props) {
  return (
    <DialogButton {...button} lead={<h2>{title}</h2>}>
      {(close) => (
        <>
          <section class="sheet stack" aria-label={title} tabIndex={0}>
            {children}
          </section>
          <button type="button" onClick={close}>
            Close
          </button>
        </>
      )}
    </DialogButton>
  );
}
