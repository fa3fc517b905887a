import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Accounts } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { Module } from '../module.js';
import { Chat } from './chat.js';
import { chatRoutes } from './routes.js';
import { chatSocket } from './socket.js';

export { chatSocketMessage } from './schemas.js';
export { chatRoutes };

/** Messages among the players at a table. */
export function createChat(context: Context, { players }: Accounts, games: Games): Module {
  const chat = new Chat(context, games.cache, players);
  games.extendSocket(chatSocket(chat));
  return { routes: bindRoutes(chatRoutes, { chat }) };
}
