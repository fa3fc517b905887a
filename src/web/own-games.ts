import { useEffect, useState } from 'preact/hooks';
import type { Outcry, Summary } from '../client/index.js';
import { useSession } from './session.js';
import { useLoad } from './ui/requests.js';
import { LONGEST_PAGE } from './ui/show-more.js';

/** By id: a game as the socket last sent it, or null if it is gone; and the load that it came after. */
type News = Record<string, readonly [game: Summary | null, load: number]>;

/**
 * The unfinished games that the player sits in, hosts or is invited to, and those that have ended
 * since they were loaded, newest first. They are loaded once for each connection.
 */
export function useOwnGames() {
  const { me, socket, suspended, offline } = useSession();
  const isWanted = me !== null && !suspended;
  const [{ loads, news }, setHeard] = useState<{ loads: number; news: News }>({
    loads: 0,
    news: {},
  });
  useEffect(() => {
    setHeard({ loads: 0, news: {} });
    if (!isWanted) return;
    return socket.watchGames({
      onGames: ({ reload, games, gone }) =>
        setHeard((old) => {
          const next = { loads: old.loads + Number(reload), news: { ...old.news } };
          for (const game of games) next.news[game.id] = [game, next.loads];
          for (const id of gone) next.news[id] = [null, next.loads];
          return next;
        }),
    });
  }, [socket]);

  // A load from before the socket's first word could miss a change, so would have to be repeated.
  const mayLoad = isWanted && (loads > 0 || offline);
  const { value, loading, error } = useLoad(
    (api) => (mayLoad ? loadGames(api).then((games) => ({ games, loads })) : null),
    [loads, mayLoad],
  );
  const byId = new Map<string, Summary | null>();
  if (value) {
    for (const game of value.games) byId.set(game.id, game);
    for (const [id, [game, load]] of Object.entries(news))
      if (load >= value.loads) byId.set(id, game);
  }
  const games = [...byId.values()].filter((game) => game !== null);
  return { loading, error, loads, mayLoad, games: games.sort((a, b) => b.id.localeCompare(a.id)) };
}

async function loadGames(api: Outcry): Promise<Summary[]> {
  const limit = LONGEST_PAGE;
  const pages = await Promise.all([
    api.get('/v1/me/invitations', { query: { limit } }),
    api.get('/v1/games', { query: { mine: true, status: 'lobby', limit } }),
    api.get('/v1/games', { query: { mine: true, status: 'active', limit } }),
  ]);
  return pages.flatMap(({ items }) => items);
}
