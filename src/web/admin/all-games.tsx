import type { Summary } from '../../client/index.js';
import { nameOfGame } from '../registry.js';
import { gameLink, go } from '../routes.js';
import { useSession } from '../session.js';
import { Choice } from '../ui/fields.js';
import { ListItem } from '../ui/layout.js';
import { Page } from '../ui/page.js';
import { day, namesInText } from '../words.js';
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
      <p class="hint">Only its players can open a private game. Being an admin shows no cards.</p>
      <Choice
        label="Show"
        value={status ?? ''}
        choices={[['', 'All'], ...STATUSES]}
        onChange={(chosen) => go(adminLink('games', chosen), { replace: true })}
      />
      <PagedList pages={pages} empty={status ? 'There are no such games.' : 'No games yet.'}>
        {(game) => <GameRow key={game.id} game={game} />}
      </PagedList>
    </Page>
  );
}

function GameRow({ game }: { game: Summary }) {
  const { me } = useSession();
  const isPrivate = game.visibility === 'private';
  const mayOpen = !isPrivate || game.players.some(({ id }) => id === me?.id);
  return (
    <ListItem href={mayOpen ? gameLink(game.id) : undefined}>
      <span>
        <b>{nameOfGame(game.type)}</b>{' '}
        <small>
          {day(game.createdAt)}
          {isPrivate && ' · Private'}
        </small>
      </span>
      <span class="hint">{namesInText(game.players)}</span>
      <small>{progressOf(game)}</small>
    </ListItem>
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
