import { useEffect } from 'preact/hooks';
import type { Outcry } from '../../client/index.js';
import { gameLink } from '../routes.js';
import { useSession } from '../session.js';
import { oldChatMark } from '../table/seen.js';
import { handOverChatMark } from '../table/unread.js';
import { titleOf } from '../terms.js';
import { Panel } from '../ui/layout.js';
import { useLoad } from '../ui/requests.js';
import { useShowMore } from '../ui/show-more.js';
import { namesInText } from '../words.js';
import { GameItem } from './game-list.js';

export function useUnreadChats(mayLoad: boolean, changes: number) {
  const { api, socket } = useSession();
  const { limit, showMore } = useShowMore(5);
  const load = useLoad(() => (mayLoad ? loadUnread(api, limit) : null), [mayLoad, changes, limit]);
  useEffect(() => socket.on('unreadChat', load.reload), [socket]);
  return { ...load, showMore };
}

/** First hands the server any marks of this browser's that are ahead of its own. */
async function loadUnread(api: Outcry, limit: number) {
  const page = await api.get('/v1/me/unread-chat', { query: { limit } });
  const behind = page.items.filter(({ gameId, readTo }) => oldChatMark(gameId) > readTo);
  if (behind.length === 0) return page;
  await Promise.all(behind.map(({ gameId }) => handOverChatMark(api, gameId)));
  return loadUnread(api, limit);
}

export function UnreadChats({ value: page, showMore }: ReturnType<typeof useUnreadChats>) {
  if (!page?.items.length) return null;
  return (
    <Panel title="Unread chat">
      <ul class="list">
        {page.items.map(({ gameId, name, type, count, from, lastAt }) => (
          <GameItem
            key={gameId}
            href={`${gameLink(gameId)}/chat`}
            title={titleOf({ name, type })}
            at={lastAt}
            people={`from ${namesInText(from)}`}
          >
            <span class="badge">{count} unread</span>
          </GameItem>
        ))}
      </ul>
      {showMore(page)}
    </Panel>
  );
}
