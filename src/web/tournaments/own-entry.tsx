import { counted } from '../../base/words.js';
import type { Outcry } from '../../client/index.js';
import { PushOffer } from '../account/push.js';
import { SignUpForm } from '../account/sign-up.js';
import { go } from '../routes.js';
import { useSession } from '../session.js';
import { Button, Confirm } from '../ui/controls.js';
import { nextRoundOf } from './describe.js';
import type { TournamentProps } from './live.js';

/** The viewer's part in a tournament that has games to play, and how to change it. */
export function OwnEntry({ tournament, invite, accept }: TournamentProps) {
  const { api, me } = useSession();
  const { id, status, you, visibility, organiser, joinable, standings } = tournament;
  const isOrganiser = organiser.id === me?.id;
  const from = status !== 'open' && `from round ${nextRoundOf(tournament)}`;

  async function join(player: Outcry) {
    accept(await player.post('/v1/tournaments/{id}/join', { path: { id }, body: { invite } }));
  }
  async function leave() {
    const left = await api.post('/v1/tournaments/{id}/leave', { path: { id } });
    const staysVisible = visibility === 'public' || isOrganiser || left.you?.status === 'withdrawn';
    // Leaving a private one hides its players in the answer. With the link, polling still gets them.
    if (staysVisible) accept(left);
    else if (!invite) go('#/');
  }

  if ((you?.status === 'excluded' || you?.status === 'removed') && !isOrganiser) {
    return <p class="callout">The organiser removed you from this tournament.</p>;
  }
  if (you?.status === 'withdrawn') {
    const missed = standings.find(({ player }) => player.id === me?.id)?.missed ?? 0;
    return (
      <div class="callout entry wrapping">
        <div>
          You are withdrawn, so you are not drawn again.
          {missed > 1 && ` You made no move in ${counted(missed, 'game')}.`}
        </div>
        {joinable && <Button task={() => join(api)}>Rejoin {from}</Button>}
      </div>
    );
  }
  if (you?.status === 'playing') {
    const comeBack = joinable ? 'You can rejoin for a later round.' : 'You cannot rejoin.';
    return (
      <>
        <div class="entry wrapping">
          <div>You are in. Your games start by themselves, and appear on the home page.</div>
          <Confirm
            warning={
              from &&
              `You keep your points, and bots take your seats in any games under way. ${comeBack}`
            }
            task={leave}
          >
            {from ? 'Withdraw' : 'Leave'}
          </Confirm>
        </div>
        {!from && <PushOffer />}
      </>
    );
  }
  if (!joinable) return null;
  const label = from ? `Join ${from}` : 'Join the tournament';
  if (!me) return <SignUpForm submit={label} task={join} />;
  return (
    <div class="row">
      <Button primary={!isOrganiser} task={() => join(api)}>
        {isOrganiser ? 'Play in it too' : label}
      </Button>
      {you?.status === 'invited' && <Button task={leave}>Decline</Button>}
    </div>
  );
}
