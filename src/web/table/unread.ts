import { useState } from 'preact/hooks';
import type { ChatMessage, Game, Outcry } from '../../client/index.js';
import { useBlocks } from '../players/blocks.js';
import { useSession } from '../session.js';
import { usePollCount, useTimeout } from '../ui/hooks.js';
import { useLoad } from '../ui/requests.js';
import type { GameProps } from './live.js';
import { DWELL_MS } from './on-screen.js';
import { dropOldChatMark, oldChatMark } from './seen.js';

/** How soon a table learns what was read on another device, or sends a mark again after a failure. */
const SYNC_MS = 60_000;

function putMark(api: Outcry, id: string, readTo: number) {
  return api.put('/v1/games/{id}/chat/read', { path: { id }, body: { readTo } });
}

export async function handOverChatMark(api: Outcry, id: string) {
  const mark = await putMark(api, id, oldChatMark(id));
  dropOldChatMark(id);
  return mark;
}

/** The chat that the viewer is shown, and what of it is unread. */
export function useChat({ game, live }: Omit<GameProps, 'kit'>, isOpen: boolean) {
  // The server leaves out what a blocked player says, but cannot take back what it has sent.
  const { blocked } = useBlocks(game.you !== null);
  const chat = live.chat.filter(({ player }) => !blocked?.some(({ id }) => id === player.id));
  return { chat, unread: useUnread(game, chat, isOpen) };
}

/** The messages that the player has not read on any device, and how to mark those up to a number. */
function useUnread({ id, you }: Game, chat: readonly ChatMessage[], isOpen: boolean) {
  const { api, me } = useSession();
  const [seenTo, setSeenTo] = useState(0);
  const fromOthers = chat.filter(({ player }) => player.id !== me?.id);
  const isNeeded = you !== null && fromOthers.length > 0;
  const { value: mark } = useLoad(() => {
    if (!isNeeded) return null;
    if (seenTo > 0) return putMark(api, id, seenTo);
    if (oldChatMark(id) > 0) return handOverChatMark(api, id);
    return api.get('/v1/games/{id}/chat/read', { path: { id } });
  }, [isNeeded, seenTo, usePollCount(SYNC_MS)]);

  const readTo = Math.max(mark?.readTo ?? Infinity, seenTo);
  const unread = fromOthers.filter(({ number }) => number > readTo);
  function markRead(number: number) {
    if (unread[0] && number >= unread[0].number) setSeenTo(number);
  }

  // With the chat open the count lags, or it would flash for a message that is read as it arrives.
  const [lagging, setLagging] = useState(0);
  useTimeout(() => setLagging(unread.length), 2 * DWELL_MS, [unread.length]);
  const count = isOpen ? Math.min(lagging, unread.length) : unread.length;
  return { count, first: unread[0]?.number, markRead };
}
