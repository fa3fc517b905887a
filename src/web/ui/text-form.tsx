import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { DialogButton, type DialogButtonProps } from './dialog.js';
import { TextField, type TextProps } from './fields.js';
import { Form, type FormProps } from './form.js';

interface Props extends Omit<FormProps, 'task' | 'children'> {
  field: Omit<TextProps, 'value' | 'onChange'>;
  initial?: string | (() => string);
  task: (text: string) => Promise<unknown>;
  /** Goes before the field. */
  children?: ComponentChildren;
}

/** A form that asks for one piece of text. */
export function TextForm({ field, initial, task, children, ...form }: Props) {
  const [text, setText] = useState(initial ?? '');
  return (
    <Form {...form} task={() => task(text)}>
      {children}
      <TextField {...field} value={text} onChange={setText} />
    </Form>
  );
}

interface DialogProps extends Omit<Props & DialogButtonProps, 'children'> {
  /** Called after closing, which moves the focus and may scroll the page. */
  onDone?: () => void;
}

/** A button that opens such a form in a dialog, which closes once `task` has succeeded. */
export function TextDialog({ task, onDone, ...props }: DialogProps) {
  return (
    <DialogButton {...props}>
      {(close) => (
        <TextForm
          {...props}
          class="stack"
          task={(text) => task(text).then(close).then(onDone)}
          onCancel={close}
        />
      )}
    </DialogButton>
  );
}
