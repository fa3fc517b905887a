import { counted } from '../../base/words.js';
import type { BotLevel, Player, Schemas } from '../../client/index.js';
import { NewcomerLink } from '../admin/newcomer-link.js';
import { USUAL_USES } from '../admin/sign-up-codes.js';
import { AddBot } from '../players/add-bot.js';
import { PlayerName } from '../players/player-name.js';
import { PlayerPicker } from '../players/player-picker.js';
import { fullLink, go, tournamentLink } from '../routes.js';
import { useSession } from '../session.js';
import { Button, Confirm, Copyable } from '../ui/controls.js';
import { Panel } from '../ui/layout.js';
import { TextDialog } from '../ui/text-form.js';
import { day, nameOf } from '../words.js';
import {
  cancelWarning,
  countPlaying,
  hasLiveTables,
  isUnfinished,
  kindOf,
  nextRoundOf,
} from './describe.js';
import { Remove } from './entrants.js';
import { HandOver } from './hand-over.js';
import type { TournamentProps } from './live.js';
import { paceOf, seatingOf } from './plan.js';

/** The organiser's controls. `onEdit` opens the form of settings. */
export function Organiser({ onEdit, ...props }: TournamentProps & { onEdit: () => void }) {
  const { api } = useSession();
  const { tournament, accept } = props;
  const { id, status, invite, joinable, organiser } = tournament;
  const path = { id };
  const page = tournamentLink(id, invite);

  async function save(body: Schemas['TournamentChanges']) {
    const saved = await api.patch('/v1/tournaments/{id}', { path, body });
    // A private one stays in sight of its former organiser only by its link.
    if (saved.organiser.id !== organiser.id) go(page, { replace: true });
    accept(saved);
  }
  return (
    <Panel title="Run the tournament">
      <Copyable
        shareable
        label={joinable ? 'Send players this link' : 'A link to the standings'}
        text={fullLink(page)}
      />
      {joinable && (
        <NewcomerLink
          to="tournament"
          body={{ uses: USUAL_USES, label: kindOf(tournament) }}
          onward={page}
        />
      )}
      {status === 'open' && <BeforeStart {...props} />}
      {(status === 'running' || hasLiveTables(tournament)) && <Field {...props} />}
      <div class="row">
        {status === 'open' ? (
          <button type="button" onClick={onEdit}>
            Edit the settings
          </button>
        ) : (
          <>
            <NextSeason {...props} />
            <TextDialog
              opener="Rename"
              lead="Its games take the new name too."
              field={{ label: 'Name', name: 'name' }}
              initial={tournament.name}
              submit="Save"
              task={(name) => save({ name })}
            />
          </>
        )}
        {status === 'running' && (
          <TextDialog
            opener="Change the rounds"
            lead={`${counted(nextRoundOf(tournament) - 1, 'round')} begun so far. Any others are drawn again.`}
            field={{ label: 'Rounds in all', name: 'rounds', kind: 'number' }}
            initial={String(tournament.roundCount)}
            submit="Save"
            task={(rounds) => save({ rounds: Number(rounds) })}
          />
        )}
        {isUnfinished(tournament) && (
          <>
            <HandOver tournament={tournament} save={save} />
            <Confirm
              warning={cancelWarning(status)}
              task={() => api.post('/v1/tournaments/{id}/cancel', { path }).then(accept)}
            >
              Cancel the tournament
            </Confirm>
          </>
        )}
      </div>
    </Panel>
  );
}

function useInvite({ tournament: { id }, accept }: TournamentProps) {
  const { api } = useSession();
  return ({ id: playerId }: Player) =>
    api.post('/v1/tournaments/{id}/invitations', { path: { id }, body: { playerId } }).then(accept);
}

function awaitedBy({ invitations }: TournamentProps['tournament']): Player[] {
  return invitations.filter(({ status }) => status === 'pending').map(({ player }) => player);
}

function BeforeStart(props: TournamentProps) {
  const { api } = useSession();
  const { tournament, accept } = props;
  const { id, rated, players, plan, lateEntry, startsAt, expiresAt } = tournament;
  const path = { id };
  const awaited = awaitedBy(tournament);
  const lapsing =
    awaited.length > 0 && !lateEntry ? ` ${counted(awaited.length, 'invitation')} will lapse.` : '';
  const addBot = (level: BotLevel) =>
    api.post('/v1/tournaments/{id}/bots', { path, body: { level } }).then(accept);
  return (
    <>
      <PlayerPicker without={[...players, ...awaited]} onPick={useInvite(props)} />
      <AddBot label="Or enter a bot" offered={!rated} onAdd={addBot} />
      {expiresAt && !(startsAt && plan) && (
        <p class="hint">It is cancelled if it has not started by {day(expiresAt)}.</p>
      )}
      {plan && (
        <Confirm
          primary
          warning={`The first games will begin now. ${seatingOf(tournament)} ${paceOf(tournament)}${lapsing}`}
          task={() => api.post('/v1/tournaments/{id}/start', { path }).then(accept)}
        >
          Start with {countPlaying(tournament)}
        </Confirm>
      )}
    </>
  );
}

/** Who is in a tournament that is running. */
function Field(props: TournamentProps) {
  const { players, joinable } = props.tournament;
  const awaited = awaitedBy(props.tournament);
  const invite = useInvite(props);
  return (
    <details>
      <summary>{joinable ? 'Invite or remove players' : 'Remove a player'}</summary>
      <div class="stack">
        {joinable && <PlayerPicker without={[...players, ...awaited]} onPick={invite} />}
        <ul class="roster">
          {players.map((player) => (
            <li key={player.id}>
              <PlayerName player={player} />
              {player.status !== 'playing' && <small>{player.status}</small>}
              {player.status !== 'removed' ? (
                <Remove {...props} player={player} />
              ) : (
                joinable &&
                !player.level && (
                  <Button label={`Let ${nameOf(player)} rejoin`} task={() => invite(player)}>
                    Let rejoin
                  </Button>
                )
              )}
            </li>
          ))}
          {awaited.map((player) => (
            <li key={player.id}>
              <PlayerName player={player} />
              <small>invited</small>
              <Remove {...props} player={player} />
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}

function NextSeason({ tournament }: TournamentProps) {
  const { api } = useSession();
  async function create(name: string) {
    const request = { path: { id: tournament.id }, body: { name } };
    go(tournamentLink((await api.post('/v1/tournaments/{id}/next-season', request)).id));
  }
  return (
    <TextDialog
      opener="Next season"
      lead="A new tournament with these settings, to which these players are invited. You can edit it before you start it."
      field={{ label: 'Name', name: 'name' }}
      initial={tournament.name}
      submit="Create it"
      task={create}
    />
  );
}
