import { useState } from 'preact/hooks';
import type { ChatMessage, Game, Player, Summary, Tournament } from '../../client/index.js';
import { creatorOf } from '../invitations.js';
import { useSession } from '../session.js';
import { DialogButton } from '../ui/dialog.js';
import { Checkbox, fieldsOf, TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { toast } from '../ui/toasts.js';
import { nameOf } from '../words.js';
import { cardNamesIn, Quoted, type TypedText } from './quoted.js';

// A button for each kind of text that one player types and others see.

export function ReportMessage({ gameId: id, message }: { gameId: string; message: ChatMessage }) {
  const { api } = useSession();
  const { number, player, text } = message;
  return (
    <ReportButton
      what="message"
      label={`Report this message from ${nameOf(player)}`}
      typed={{ text }}
      from={player}
      send={(body) =>
        api.post('/v1/games/{id}/chat/{number}/reports', { path: { id, number }, body })
      }
    />
  );
}

export function ReportGame({ game, invite }: { game: Game | Summary; invite?: string }) {
  const { api } = useSession();
  const typed = { text: game.name, cardNames: cardNamesIn(game) };
  if (typed.text === null && typed.cardNames.length === 0) return null;
  // After the lobby, or in a rematch, the page cannot tell who typed it.
  const from = game.status === 'lobby' && !game.rematchOf ? creatorOf(game) : undefined;
  return (
    <ReportButton
      what="game"
      typed={typed}
      from={from}
      send={(body) =>
        api.post('/v1/games/{id}/reports', { path: { id: game.id }, body: { ...body, invite } })
      }
    />
  );
}

export function ReportTournament({
  tournament,
  invite,
}: {
  tournament: Tournament;
  invite: string | undefined;
}) {
  const { api } = useSession();
  const { id, name } = tournament;
  return (
    <ReportButton
      what="tournament"
      typed={{ text: name, cardNames: cardNamesIn(tournament) }}
      // After a handover, the words may not be the organiser's.
      from={undefined}
      send={(body) =>
        api.post('/v1/tournaments/{id}/reports', { path: { id }, body: { ...body, invite } })
      }
    />
  );
}

export function ReportName({ player }: { player: Player }) {
  const { api } = useSession();
  return (
    <ReportButton
      what="name"
      typed={{ text: player.name }}
      from={player}
      send={(body) => api.post('/v1/players/{id}/reports', { path: { id: player.id }, body })}
    />
  );
}

interface Props {
  what: string;
  label?: string;
  typed: TypedText;
  /** Who may be blocked as well. Nobody is offered their own text to report. */
  from: Player | undefined;
  send: (body: { reason: string | undefined }) => Promise<unknown>;
}

function ReportButton(props: Props) {
  const { me } = useSession();
  const { what, label, typed, from } = props;
  if (!me || from?.id === me.id || from?.deleted) return null;
  return (
    <DialogButton
      opener={label ? 'Report' : `Report this ${what}`}
      class="quiet report"
      label={label}
      lead={
        <>
          <h2>Report this {what} to the admins?</h2>
          <Quoted {...typed} />
        </>
      }
    >
      {(close) => <ReportForm {...props} close={close} />}
    </DialogButton>
  );
}

function ReportForm({ from, send, close }: Props & { close: () => void }) {
  const { api, reloadAccount } = useSession();
  const [draft, setDraft] = useState({ reason: '', block: false });
  const field = fieldsOf(draft, setDraft);
  async function report() {
    await send({ reason: draft.reason.trim() || undefined });
    if (from && draft.block)
      await api
        .put('/v1/me/blocks/{playerId}', { path: { playerId: from.id } })
        .then(reloadAccount);
    close();
    toast('Reported. The admins can now read it.');
  }
  return (
    <Form class="stack" submit="Report" task={report} onCancel={close}>
      <TextField optional label="What is wrong with it? (optional)" {...field('reason')} />
      {from && (
        <Checkbox {...field('block')}>
          Also block <bdi>{nameOf(from)}</bdi>
        </Checkbox>
      )}
    </Form>
  );
}
