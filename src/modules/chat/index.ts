import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Offered } from '../module.js';
import { Chat } from './chat.js';
import { Moderation } from './moderation.js';
import { deleteMarksOf, marksOfLeavers, type NewMessage } from './queries/marks.js';
import { chatRoutes } from './routes.js';
import { chatSocket, unreadSocket } from './socket.js';
import { Unread } from './unread.js';
import { ChatVisibility } from './visibility.js';

export { chatMark, chatMessage, chatSocketMessages, ofMessage } from './schemas.js';
export { chatRoutes };
export type { NewMessage };

export type ChatModule = Offered<typeof createChat>;

/** Messages among the players at a table. */
export function createChat(
  context: Context,
  accounts: Pick<Accounts, 'players' | 'blocks' | 'onErased'>,
  games: Pick<Games, 'read' | 'extendCommit' | 'extendSocket'>,
) {
  const visibility = new ChatVisibility(context, games, accounts.blocks);
  const chat = new Chat(context, games, accounts.players, visibility);
  const moderation = new Moderation(context, visibility);
  const unread = new Unread(context, games, accounts.players);
  games.extendCommit(marksOfLeavers);
  games.extendSocket(chatSocket(chat));
  games.extendSocket(unreadSocket(context));
  accounts.onErased(async (playerId) => {
    await moderation.erase(playerId);
    await deleteMarksOf(context.database.queries, playerId);
  });
  return {
    routes: bindRoutes(chatRoutes, { chat, unread }),
    moderation: moderation as Pick<Moderation, 'messageSeenBy' | 'delete'>,
    unreadIn: unread.inGame.bind(unread),
    onMessage: chat.onMessage.add,
    personalData: (playerId: string) => ({
      chat: eachPage((page) => chat.saidBy(playerId, page)),
      chatMarks: eachPage((page) => unread.marksOf(playerId, page)),
    }),
  };
}
