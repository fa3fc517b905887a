import type { Outcry } from '../../client/index.js';
import { PushOffer } from '../account/push.js';
import { SignUpForm } from '../account/sign-up.js';
import { go } from '../routes.js';
import { useSession } from '../session.js';
import { Button, Confirm } from '../ui/controls.js';
import type { TournamentProps } from './live.js';

const NOTES: Partial<Record<string, string>> = {
  excluded: 'The organiser removed you from this tournament.',
  removed: 'The organiser removed you, so you are not drawn again.',
  withdrawn: 'You withdrew, so you are not drawn again.',
};

/** The viewer's part in a tournament that is not over, and how to change it. */
export function OwnEntry({ tournament, invite, accept }: TournamentProps) {
  const { api, me } = useSession();
  const { id, status, you, visibility, organiser } = tournament;
  const isOrganiser = organiser.id === me?.id;
  const note = NOTES[you?.status ?? ''];

  async function join(player: Outcry) {
    accept(await player.post('/v1/tournaments/{id}/join', { path: { id }, body: { invite } }));
  }
  async function leave() {
    const left = await api.post('/v1/tournaments/{id}/leave', { path: { id } });
    const staysVisible = visibility === 'public' || isOrganiser || status === 'running';
    // Leaving a private one hides its players in the answer. With the link, polling still gets them.
    if (staysVisible) accept(left);
    else if (!invite) go('#/');
  }

  if (note) return <p class="callout">{note}</p>;
  if (status === 'running') {
    if (you?.status !== 'playing') return null;
    return (
      <div class="row">
        <Confirm
          warning="You keep your points and the games that have begun, but are not drawn again and cannot come back."
          task={leave}
        >
          Withdraw
        </Confirm>
      </div>
    );
  }
  if (you?.status === 'playing') {
    return (
      <>
        <div class="entry wrapping">
          <div>You are in. Your games start by themselves, and appear on the home page.</div>
          <Button task={leave}>Leave</Button>
        </div>
        <PushOffer />
      </>
    );
  }
  if (!me) return <SignUpForm submit="Join the tournament" task={join} />;
  return (
    <div class="row">
      <Button primary={!isOrganiser} task={() => join(api)}>
        {isOrganiser ? 'Play in it too' : 'Join the tournament'}
      </Button>
      {you?.status === 'invited' && <Button task={leave}>Decline</Button>}
    </div>
  );
}
