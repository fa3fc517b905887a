import type { Summary } from '../../client/index.js';
import { isPartOf } from '../invitations.js';
import { cardNamesIn } from '../reports/quoted.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { titleOf } from '../terms.js';
import { Confirm } from '../ui/controls.js';
import { Choice } from '../ui/fields.js';
import { Page } from '../ui/page.js';
import { day, namesInText } from '../words.js';
import { EditGameText } from './edit-text.js';
import { adminLink } from './links.js';
import { PagedList, usePages } from './paged-list.js';

export const STATUSES = [
  ['lobby', 'Not started'],
  ['active', 'Being played'],
  ['finished', 'Finished'],
  ['cancelled', 'Cancelled'],
] as const;

export function AllGames({ filter }: { filter: string }) {
  const status = STATUSES.find(([one]) => one === filter)?.[0];
  const pages = usePages(
    (api, query) => api.get('/v1/admin/games', { query: { ...query, status } }),
    status,
  );
  return (
    <Page heading="All games" wide>
      <p class="hint">
        Only its players can open a private game. Being an admin shows no cards. A tournament's
        games are changed with the tournament.
      </p>
      <Choice
        label="Show"
        value={status ?? ''}
        choices={[['', 'All'], ...STATUSES]}
        onChange={(chosen) => go(adminLink('games', chosen), { replace: true })}
      />
      <PagedList pages={pages} empty={status ? 'There are no such games.' : 'No games yet.'}>
        {(game) => <GameRow key={game.id} game={game} onChange={pages.reload} />}
      </PagedList>
    </Page>
  );
}

function GameRow({ game, onChange }: { game: Summary; onChange: () => void }) {
  const { me } = useSession();
  const isPrivate = game.visibility === 'private';
  const title = <b>{titleOf(game)}</b>;
  return (
    <li class="entry wrapping">
      <div>
        <span>
          {!isPrivate || isPartOf(game, me?.id) ? <a href={gameLink(game.id)}>{title}</a> : title}{' '}
          <small>
            {day(game.createdAt)}
            {isPrivate && ' · Private'}
          </small>
        </span>
        <span class="hint">{namesInText(game.players)}</span>
        <small>{progressOf(game)}</small>
      </div>
      {!game.tournament && <GameActions game={game} onChange={onChange} />}
    </li>
  );
}

function GameActions({ game, onChange }: { game: Summary; onChange: () => void }) {
  const { api } = useSession();
  const { id, name, status } = game;
  const hasCardNames = cardNamesIn(game).length > 0;
  const cancel = () => api.post('/v1/admin/games/{id}/cancel', { path: { id } }).finally(onChange);
  return (
    <div class="row">
      {(name !== null || hasCardNames) && (
        <EditGameText
          id={id}
          opener="Edit text"
          initial={{ name: name ?? '', clearCardNames: false }}
          hasCardNames={hasCardNames}
          onDone={onChange}
        />
      )}
      {(status === 'lobby' || status === 'active') && (
        <Confirm
          warning={`${titleOf(game)} will end for good, with no result or rating.`}
          task={cancel}
        >
          Cancel the game
        </Confirm>
      )}
    </div>
  );
}

function progressOf({ status, players, seats, waitingOn, result }: Summary): string {
  if (status === 'lobby') return `Not started: ${players.length} of ${seats} seated`;
  if (status === 'active') {
    return `Waiting for ${namesInText(players.filter(({ seat }) => waitingOn.includes(seat)))}`;
  }
  if (!result) return 'Cancelled';
  const winners = players.filter(({ seat }) => result.winners.includes(seat));
  return winners.length > 0 ? `Won by ${namesInText(winners)}` : 'Nobody won';
}
