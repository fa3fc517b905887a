import { counted } from '../../base/words.js';
import type { BotLevel, Player } from '../../client/index.js';
import { NewcomerLink } from '../admin/newcomer-link.js';
import { USUAL_USES } from '../admin/sign-up-codes.js';
import { AddBot } from '../players/add-bot.js';
import { PlayerName } from '../players/player-name.js';
import { PlayerPicker } from '../players/player-picker.js';
import { fullLink, tournamentLink } from '../routes.js';
import { useSession } from '../session.js';
import { Confirm, Copyable } from '../ui/controls.js';
import { Panel } from '../ui/layout.js';
import { day } from '../words.js';
import { kindOf } from './describe.js';
import { Remove } from './entrants.js';
import type { TournamentProps } from './live.js';

/** The organiser's controls, until the tournament is over. */
export function Organiser(props: TournamentProps) {
  const { api } = useSession();
  const { id, status, invite } = props.tournament;
  const page = tournamentLink(id, invite);
  const isOpen = status === 'open';
  return (
    <Panel title="Run the tournament">
      <Copyable
        shareable
        label={isOpen ? 'Send players this link' : 'A link to the standings'}
        text={fullLink(page)}
      />
      {isOpen && (
        <NewcomerLink
          to="tournament"
          body={{ uses: USUAL_USES, label: kindOf(props.tournament) }}
          onward={page}
        />
      )}
      {isOpen ? <BeforeStart {...props} /> : <Removals {...props} />}
      <div class="row">
        <Confirm
          warning={
            isOpen
              ? 'The tournament will be cancelled for everyone in it.'
              : 'The rounds under way will be played out, and no other will begin.'
          }
          task={() => api.post('/v1/tournaments/{id}/cancel', { path: { id } }).then(props.accept)}
        >
          Cancel the tournament
        </Confirm>
      </div>
    </Panel>
  );
}

function BeforeStart({ tournament, accept }: TournamentProps) {
  const { api } = useSession();
  const { id, seats, rated, players, invitations, expiresAt } = tournament;
  const path = { id };
  const awaited = invitations.filter(({ status }) => status === 'pending').map((one) => one.player);
  const lapsing =
    awaited.length > 0 ? `, and ${counted(awaited.length, 'invitation')} will lapse` : '';

  const invite = ({ id: playerId }: Player) =>
    api.post('/v1/tournaments/{id}/invitations', { path, body: { playerId } }).then(accept);
  const addBot = (level: BotLevel) =>
    api.post('/v1/tournaments/{id}/bots', { path, body: { level } }).then(accept);
  return (
    <>
      <PlayerPicker without={[...players, ...awaited]} onPick={invite} />
      <AddBot label="Or enter a bot" offered={!rated} onAdd={addBot} />
      <p class="hint">
        {players.length < seats && `It needs ${counted(seats - players.length, 'more player')}. `}
        {expiresAt && `It is cancelled if it has not started by ${day(expiresAt)}.`}
      </p>
      {players.length >= seats && (
        <Confirm
          primary
          warning={`The first games will begin. Nobody can join afterwards${lapsing}.`}
          task={() => api.post('/v1/tournaments/{id}/start', { path }).then(accept)}
        >
          Start with {players.length}
        </Confirm>
      )}
    </>
  );
}

function Removals(props: TournamentProps) {
  const playing = props.tournament.players.filter(({ status }) => status === 'playing');
  return (
    <details>
      <summary>Remove a player</summary>
      <ul class="roster">
        {playing.map((player) => (
          <li key={player.id}>
            <PlayerName player={player} />
            <Remove {...props} player={player} />
          </li>
        ))}
      </ul>
    </details>
  );
}
