import type { Game, Summary } from '../../client/index.js';
import { PushOffer } from '../account/push.js';
import { offerOf } from '../invitations.js';
import { ReportGame } from '../reports/report.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { termsOf, titleOf } from '../terms.js';
import { Button } from '../ui/controls.js';
import { Panel } from '../ui/layout.js';
import { ChosenSeedWarning } from './chosen-seed.js';
import { takeSeat } from './join-game.js';

export function Invitations({ games }: { games: readonly Summary[] }) {
  if (games.length === 0) return null;
  return (
    <Panel urgent title="Invitations">
      <ul class="list">
        {games.map((game) => (
          <li key={game.id} class="entry wrapping">
            <div>
              <a href={gameLink(game.id)}>
                <b>{titleOf(game)}</b>
              </a>
              <span>{offerOf(game)}.</span>
              <small>{termsOf(game)}</small>
              <ChosenSeedWarning game={game} />
              <ReportGame game={game} />
            </div>
            <InvitationAnswers game={game} />
          </li>
        ))}
      </ul>
      <PushOffer />
    </Panel>
  );
}

interface AnswerProps {
  game: Game | Summary;
  onDeclined?: () => void;
}

export function InvitationAnswers({ game, onDeclined }: AnswerProps) {
  const { api } = useSession();
  const { id } = game;
  return (
    <div class="row">
      <Button primary task={() => takeSeat(api, game).then(() => go(gameLink(id)))}>
        Accept
      </Button>
      <Button task={() => api.post('/v1/games/{id}/decline', { path: { id } }).then(onDeclined)}>
        Decline
      </Button>
    </div>
  );
}
