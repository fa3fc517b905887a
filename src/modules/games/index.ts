import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { SocketClient } from '../../http/socket/client.js';
import type { Accounts } from '../accounts/index.js';
import type { Module } from '../module.js';
import type { Bots } from './bot-turns.js';
import { Commands } from './commands.js';
import { Deadlines } from './deadlines.js';
import { leaveOpenGames } from './departures.js';
import { Exports } from './exports.js';
import { Followers } from './followers.js';
import { GameCache } from './game-cache.js';
import { GameCaps } from './game-caps.js';
import { Gameplay } from './gameplay.js';
import { Invitations } from './invitations.js';
import { Listings } from './listings.js';
import { Lobby } from './lobby.js';
import { addGameMetrics } from './metrics.js';
import { PlayerCommands } from './player-commands.js';
import { appender } from './queries/append.js';
import {
  extensionSql,
  type CommitExtension,
  type ExtensionSql,
} from './queries/commit-extension.js';
import { Reading } from './reading.js';
import { Rematches } from './rematches.js';
import { gameRoutes } from './routes/index.js';
import type { SocketExtension } from './socket/extension.js';
import { announceInvitations } from './socket/invitations.js';
import { Session } from './socket/session.js';
import { announceTurns } from './socket/turns.js';
import { createSweep } from './sweep.js';
import { TextEraser } from './text-eraser.js';
import { NO_TOURNAMENTS, type TournamentHooks } from './tournament-hooks.js';

export { OPTION_BYTES_A_GAME } from './limits.js';
export { bot } from './new-game.js';
export { readListed, type GameCounts } from './queries/listings.js';
export { rebuildGames, type Rebuilt } from './queries/rebuild.js';
export { listingFilters } from './routes/listings.js';
export { order, pastAction, problem } from './schemas/actions.js';
export { quietHours, reserveSeconds } from './schemas/clock.js';
export {
  anyOptions,
  botLevel,
  game,
  newBot,
  newGame,
  summaryList,
  terms,
  title,
} from './schemas/games.js';
export { ofGame } from './schemas/params.js';
export { anyGameType, gameType } from './schemas/per-game.js';
export { clientMessage, serverMessageWith } from './schemas/socket.js';
export { gameRoutes };
export type {
  Bots,
  Commands,
  CommitExtension,
  Deadlines,
  GameCache,
  GameCaps,
  Lobby,
  Reading,
  SocketExtension,
};

export type Games = ReturnType<typeof createGames>;

/** Hosts games: lobbies, moves, deadlines, bots' turns, lists, and following them over a socket. */
export function createGames(context: Context, accounts: Accounts, bots: Bots) {
  const { players, blocks } = accounts;
  const commitExtensions: ExtensionSql[] = [];
  const cache = new GameCache(context, players);
  const append = appender(context.database, context.feed, commitExtensions);
  const commands = new Commands(context, cache, append);
  const playerCommands = new PlayerCommands(context.idempotency, cache, commands);
  const invitations = new Invitations(context, cache, commands, playerCommands, accounts);
  const tournaments = { ...NO_TOURNAMENTS };
  const caps = new GameCaps(context, tournaments);
  const lobby = new Lobby(context, cache, commands, playerCommands, invitations, blocks, caps);
  const rematches = new Rematches(context, cache, playerCommands, lobby, blocks);
  const deadlines = new Deadlines(context, cache, commands);
  const gameplay = new Gameplay(caps, cache, commands, playerCommands, deadlines);

  const followers = new Followers(context, cache);
  const reading = new Reading(cache, followers, tournaments);
  const listings = new Listings(context, players, followers);
  const exports = new Exports(context, players, tournaments);
  const extensions: SocketExtension[] = [
    { onSignIn: (writer, playerId) => announceTurns(followers, playerId, writer) },
    { onSignIn: (writer, playerId) => announceInvitations(followers, playerId, writer) },
  ];

  const sweep = createSweep(context, cache, commands, deadlines, bots);
  accounts.onDeparture(leaveOpenGames(context, commands));
  // Added last, so that it runs first: the notices that leaving causes then have no title.
  const textEraser = new TextEraser(context.database);
  accounts.onErased((playerId) => textEraser.eraseTypedBy(playerId));
  blocks.onAdded((blockerId, blockedId) => invitations.endForBlock(blockerId, blockedId));

  const module: Module = {
    routes: bindRoutes(gameRoutes, {
      listings,
      lobby,
      invitations,
      rematches,
      reading,
      exports,
      gameplay,
    }),
    jobs: [sweep, deadlines.job, exports],
    metrics: (registry) => addGameMetrics(registry, commands, cache),
  };
  return {
    ...module,
    cache,
    caps,
    commands,
    deadlines,
    exports,
    followers,
    gameplay,
    invitations,
    listings,
    lobby,
    reading,
    sweep,
    textEraser,
    openSession: (client: SocketClient) =>
      new Session({ commands, followers, reading, gameplay, extensions }, client),
    extendCommit: (extension: CommitExtension) =>
      void commitExtensions.push(extensionSql(extension, `extension_${commitExtensions.length}`)),
    extendSocket: (extension: SocketExtension) => void extensions.push(extension),
    hostTournaments: (hooks: TournamentHooks) => void Object.assign(tournaments, hooks),
  };
}
