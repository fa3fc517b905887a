import { BotTurns, type Bots } from './bot-turns.js';
import { Chat } from '../chat/chat.js';
import { Commands } from './commands.js';
import type { Context } from '../../common/context.js';
import { Followers } from './followers.js';
import { GameCache } from './game-cache.js';
import { Idempotency } from '../../common/idempotency.js';
import { JointMoves } from './joint-moves.js';
import { Listings } from './listings.js';
import { Lobby } from './lobby.js';
import { Gameplay } from './gameplay.js';
import { Players } from '../accounts/players.js';
import { Reading } from './reading.js';
import { Sweep } from './sweep.js';
import { Tokens } from '../accounts/tokens.js';

/** The services that host games. Notices and the ladder are built on these. */
export type Core = ReturnType<typeof startCore>;

export function startCore(context: Context, bots: Bots) {
  const idempotency = new Idempotency(context);
  const players = new Players(context);
  const cache = new GameCache(context, players);
  const commands = new Commands(context, cache, idempotency);
  const followers = new Followers(context, cache);
  return {
    context,
    idempotency,
    players,
    cache,
    commands,
    followers,
    tokens: new Tokens(context, players, idempotency),
    lobby: new Lobby(context, cache, commands),
    play: new Gameplay(context, commands, new JointMoves(commands, cache)),
    reading: new Reading(cache, followers),
    listings: new Listings(context, players),
    chat: new Chat(context, cache, players, idempotency),
    sweep: new Sweep(context, commands, new BotTurns(context, commands, bots)),
  };
}
