import { useState } from 'preact/hooks';
import type { ChatMessage } from '../../client/index.js';
import { useSession } from '../session.js';
import { DialogButton } from '../ui/dialog.js';
import { Checkbox, fieldsOf, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { toast } from '../ui/toasts.js';
import { nameOf } from '../words.js';

interface Props {
  gameId: string;
  message: ChatMessage;
}

export function ReportButton(props: Props) {
  const { player, text } = props.message;
  return (
    <DialogButton
      opener="Report"
      class="quiet report"
      label={`Report this message from ${nameOf(player)}`}
      lead={
        <>
          <h2>Report this message to the admins?</h2>
          <blockquote dir="auto">{text}</blockquote>
        </>
      }
    >
      {(close) => <ReportForm {...props} close={close} />}
    </DialogButton>
  );
}

function ReportForm({ gameId, message: { number, player }, close }: Props & { close: () => void }) {
  const { api, reloadAccount } = useSession();
  const [draft, setDraft] = useState({ reason: '', block: false });
  const field = fieldsOf(draft, setDraft);
  async function report() {
    await api.post('/v1/games/{id}/chat/{number}/reports', {
      path: { id: gameId, number },
      body: { reason: draft.reason.trim() || undefined },
    });
    if (draft.block)
      await api
        .put('/v1/me/blocks/{playerId}', { path: { playerId: player.id } })
        .then(reloadAccount);
    close();
    toast('Reported. The admins can now read that message.');
  }
  return (
    <Form class="stack" submit="Report" task={report} onCancel={close}>
      <TextField optional label="What is wrong with it? (optional)" {...field('reason')} />
      <Checkbox {...field('block')}>
        Also block <bdi>{nameOf(player)}</bdi>
      </Checkbox>
    </Form>
  );
}
