import type { Context } from '../../common/context.js';
import { hintListeners } from '../../common/listeners.js';
import { Throttle } from '../../common/throttle.js';
import { hasScope, requireScope } from '../../http/access.js';
import type { SocketExtension } from '../games/index.js';
import type { Chat } from './chat.js';
import { UNREAD_GAP_MS } from './limits.js';
import { UNREAD_TOPIC } from './unread.js';

/** Sends a game's chat to a subscriber, for as long as they have a seat in it. */
export function chatSocket(chat: Chat): SocketExtension {
  return {
    async onSubscribe(writer, caller, { gameId, chatAfter }) {
      if (chatAfter !== undefined) requireScope(caller, 'chat');
      const viewer = caller && hasScope(caller, 'chat') ? caller.player.id : null;
      let sent = chatAfter ?? (viewer === null ? 0 : await chat.lastNumber(gameId));
      let stopFollowing: (() => void) | undefined;

      function follow(): void {
        if (viewer === null) return;
        stopFollowing ??= chat.follow(gameId, viewer, sent, {
          said(message) {
            sent = message.number;
            writer.send({ type: 'chat', gameId, message });
          },
          deleted: (number) => writer.send({ type: 'chatDeleted', gameId, number }),
        });
      }
      function stop(): void {
        stopFollowing?.();
        stopFollowing = undefined;
      }
      return { update: (seat) => (seat === null ? stop() : follow()), stop };
    },
  };
}

/** Tells a player who watches their games that their unread chat has changed. */
export function unreadSocket({ feed, background }: Context): SocketExtension {
  const changes = hintListeners(feed, UNREAD_TOPIC);
  return {
    onWatchGames(writer, caller) {
      if (!hasScope(caller, 'chat')) return () => undefined;
      const send = (): undefined => {
        writer.send({ type: 'unreadChat' });
      };
      const sending = new Throttle(background, 'tell of unread chat', UNREAD_GAP_MS, send);
      return changes.add(caller.player.id, sending.ask);
    },
  };
}
