import { useState } from 'preact/hooks';
import { useSession } from '../session.js';
import { DialogButton } from '../ui/dialog.js';
import { Checkbox, fieldsOf, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';

interface Draft {
  name: string;
  clearCardNames: boolean;
}

interface Props {
  opener: string;
  initial: Draft;
  hasCardNames: boolean;
  onDone: () => void;
}

export function EditGameText({ id, ...props }: Props & { id: string }) {
  const { api } = useSession();
  const save = ({ name, clearCardNames }: Draft) =>
    api.patch('/v1/admin/games/{id}', {
      path: { id },
      body: { name: name.trim() || null, clearCardNames },
    });
  return (
    <EditText
      {...props}
      heading="Change this game and its rematches"
      label="Title (empty for none)"
      optional
      save={save}
    />
  );
}

export function EditTournamentText({ id, ...props }: Props & { id: string }) {
  const { api } = useSession();
  const save = ({ name, clearCardNames }: Draft) =>
    api.patch('/v1/admin/tournaments/{id}', {
      path: { id },
      body: { name: name.trim() || undefined, clearCardNames },
    });
  return (
    <EditText
      {...props}
      heading="Change this tournament and its games"
      label={props.hasCardNames ? 'New name (empty to keep it)' : 'New name'}
      optional={props.hasCardNames}
      save={save}
    />
  );
}

interface EditProps extends Props {
  heading: string;
  label: string;
  optional?: boolean;
  save: (draft: Draft) => Promise<unknown>;
}

/** A dialog that replaces a name or a title, and any card names that go with it. */
export function EditText(props: EditProps) {
  return (
    <DialogButton opener={props.opener} lead={<h2>{props.heading}</h2>}>
      {(close) => <EditForm {...props} close={close} />}
    </DialogButton>
  );
}

function EditForm({
  initial,
  label,
  optional,
  hasCardNames,
  save,
  onDone,
  close,
}: EditProps & { close: () => void }) {
  const [draft, setDraft] = useState(initial);
  const field = fieldsOf(draft, setDraft);
  return (
    <Form
      class="stack"
      submit="Save"
      task={() => save(draft).then(close).then(onDone)}
      onCancel={close}
    >
      <TextField optional={optional} label={label} {...field('name')} />
      {hasCardNames && (
        <Checkbox {...field('clearCardNames')}>
          Replace the card names with plain ones, for good
        </Checkbox>
      )}
    </Form>
  );
}
