import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Module } from '../module.js';
import { Chat, type SaidHandler } from './chat.js';
import { Moderation } from './moderation.js';
import { marksOfLeavers, type Said } from './queries/marks.js';
import { chatRoutes } from './routes.js';
import { chatSocket } from './socket.js';
import { Unread, type UnreadChat } from './unread.js';
import { ChatVisibility } from './visibility.js';

export { chatMark, chatMessage, chatSocketMessages, ofMessage } from './schemas.js';
export { chatRoutes };
export type { Said, SaidHandler, Unread, UnreadChat };

export type ChatModule = ReturnType<typeof createChat>;

/** Messages among the players at a table. */
export function createChat(context: Context, accounts: Accounts, games: Games) {
  const visibility = new ChatVisibility(context, games.cache, accounts.blocks);
  const chat = new Chat(context, games.cache, accounts.players, visibility);
  const moderation = new Moderation(context, accounts.players, visibility);
  const unread = new Unread(context, games.cache, accounts.players);
  games.extendCommit(marksOfLeavers);
  games.extendSocket(chatSocket(chat));
  accounts.onErased(async (playerId) => {
    await moderation.erase(playerId);
    await unread.erase(playerId);
  });
  const module: Module = { routes: bindRoutes(chatRoutes, { chat, moderation, unread }) };
  return {
    ...module,
    chat,
    moderation,
    unread,
    onSaid: (handler: SaidHandler) => chat.onSaid(handler),
  };
}
