import { useEffect } from 'preact/hooks';
import { isProblem } from '../../client/index.js';
import { useReturnTo } from '../account/return-to.js';
import { SignInForms } from '../account/sign-in.js';
import { isPartOf, openSeats } from '../invitations.js';
import { kitOf } from '../registry.js';
import { ReportGame } from '../reports/report.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { termsOf, titleOf } from '../terms.js';
import { useTitle } from '../title.js';
import { isDeadLink } from '../ui/explain.js';
import { Loading } from '../ui/layout.js';
import { Message } from '../ui/page.js';
import { useLoad } from '../ui/requests.js';
import { namesInText } from '../words.js';
import { ChosenSeedWarning } from './chosen-seed.js';
import { Cover } from './cover.js';
import { JoinGame } from './join-game.js';

export function Invite({ invite }: { invite: string }) {
  const { api, me } = useSession();
  const { value: game, error } = useLoad(() =>
    api.get('/v1/invites/{invite}', { path: { invite } }),
  );
  const isMine = game && isPartOf(game, me?.id);
  useTitle('Invitation');
  useReturnTo();
  useEffect(() => {
    if (game && isMine) go(gameLink(game.id), { replace: true });
  }, [isMine]);

  if (isDeadLink(error)) {
    return <Message heading="This invite leads nowhere" />;
  }
  const signIn = !me && (
    <details>
      <summary>Already have a name? Sign in</summary>
      <div class="stack">
        <SignInForms />
      </div>
    </details>
  );
  if (isProblem(error, 'wrong_status')) {
    return (
      <section class="panel narrow">
        <h1>This game has no seat left</h1>
        <p>It has started, or was cancelled.</p>
        {signIn}
      </section>
    );
  }
  if (!game || isMine) return <Loading error={error} />;
  const kit = kitOf(game.type);
  return (
    <section class="panel narrow">
      {kit && <Cover kit={kit} />}
      <h1>You are invited to {titleOf(game)}</h1>
      <p>{kit?.tagline}</p>
      <p class="hint">
        {game.players.length > 0 && `With ${namesInText(game.players)}: `}
        {game.players.length} of {game.seats} seats are taken. {termsOf(game)}
      </p>
      <ChosenSeedWarning game={game} />
      {!me && openSeats(game) === 0 ? (
        <p class="callout">
          Every free seat is held for an invited player. If that is you, sign in.
        </p>
      ) : (
        <JoinGame game={game} invite={invite} />
      )}
      <ReportGame game={game} invite={invite} />
      {signIn}
    </section>
  );
}
