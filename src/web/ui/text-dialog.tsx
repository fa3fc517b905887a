import { useState } from 'preact/hooks';
import { DialogButton, type DialogButtonProps } from './dialog.js';
import { TextField, type TextProps } from './fields.js';
import { Form } from './form.js';

interface Props extends Omit<DialogButtonProps, 'children'> {
  field: Omit<TextProps, 'value' | 'onChange'>;
  /** What the field holds each time that the dialog opens. */
  initial?: string | (() => string);
  submit: string;
  task: (text: string) => Promise<unknown>;
  /** Called after closing, which moves the focus and may scroll the page. */
  onDone?: () => void;
}

/** A button whose dialog asks for one piece of text, and closes once `task` has succeeded. */
export function TextDialog(props: Props) {
  return <DialogButton {...props}>{(close) => <TextForm {...props} close={close} />}</DialogButton>;
}

function TextForm({ field, initial, submit, task, onDone, close }: Props & { close: () => void }) {
  const [text, setText] = useState(initial ?? '');
  const send = () => task(text).then(close).then(onDone);
  return (
    <Form class="stack" submit={submit} task={send} onCancel={close}>
      <TextField {...field} value={text} onChange={setText} />
    </Form>
  );
}
