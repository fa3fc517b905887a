import type { Context } from '../../common/context.js';
import { eachPage } from '../../common/pages.js';
import { bindRoutes } from '../../http/route.js';
import type { SocketClient } from '../../http/socket/client.js';
import { finishesGame } from '../../match/draft.js';
import type { Match } from '../../match/match.js';
import type { Accounts } from '../accounts/index.js';
import type { Offered } from '../module.js';
import { BotMoves, type Bots } from './bot-moves.js';
import { Commands } from './commands.js';
import { Deadlines } from './deadlines.js';
import { leaveOpenGames, returnToOpenGames } from './departures.js';
import { Exports } from './exports.js';
import { Followers } from './followers.js';
import { GameCache } from './game-cache.js';
import { GameCaps } from './game-caps.js';
import { Gameplay } from './gameplay.js';
import { Invitations } from './invitations.js';
import { Listings, type ListingQuery } from './listings.js';
import { Lobby } from './lobby.js';
import { gameMetrics } from './metrics.js';
import { Moderation } from './moderation.js';
import { createPacking } from './packing.js';
import { Pauses } from './pauses.js';
import { appender, OPEN_TABLES_TOPIC } from './queries/append.js';
import {
  extensionSql,
  type CommitExtension,
  type ExtensionSql,
} from './queries/commit-extension.js';
import { pageOfInvitations } from './queries/invitations.js';
import { countByStatus, findOrdersOf } from './queries/listings.js';
import { changesOpenTables } from './queries/projection.js';
import { Reading } from './reading.js';
import { Rematches } from './rematches.js';
import { clearCardNamesIn, eraseTextTypedBy, retitle } from './rewrite-text.js';
import { gameRoutes } from './routes/index.js';
import { Silence } from './silence.js';
import type { SocketExtension } from './socket/extension.js';
import { announceInvitations } from './socket/invitations.js';
import { OwnGames } from './socket/own-games.js';
import { Session } from './socket/session.js';
import { textSourceFinder } from './source-of-text.js';
import { createSweep } from './sweep.js';
import type { TournamentLookups } from './tournament-lookups.js';

export { newGameCost } from './limits.js';
export { bot, checkSettings } from './new-game.js';
export { readListed, type GameCounts } from './queries/listings.js';
export { rebuildGames, type Rebuilt } from './queries/rebuild.js';
export { listingFilters } from './routes/listings.js';
export { order, pastAction, problem } from './schemas/actions.js';
export { chosenClock, quietHours, reserveSeconds } from './schemas/clock.js';
export {
  anyOptions,
  botLevel,
  clearCardNames,
  game,
  newBot,
  newGame,
  ofGame,
  summary,
  summaryList,
  terms,
  title,
} from './schemas/games.js';
export { anyGameType, gameType } from './schemas/per-game.js';
export { clientMessage, serverMessageWith } from './schemas/socket.js';
export { gameRoutes };
export type { Bots, CommitExtension, SocketExtension, TournamentLookups };

export type Games = Offered<typeof createGames>;

/** Hosts games: lobbies, moves, deadlines, bots' turns, lists, and following them over a socket. */
export function createGames(
  context: Context,
  accounts: Pick<
    Accounts,
    'players' | 'blocks' | 'onDeparture' | 'onReturn' | 'onErased' | 'onBlocked'
  >,
  tournaments: TournamentLookups,
  bots: Bots,
) {
  const { database, feed, uptime } = context;
  const { players, blocks } = accounts;
  const commitExtensions: ExtensionSql[] = [];
  const cache = new GameCache(context, players);
  const botMoves = new BotMoves(context.log, bots);
  const append = appender(database, feed, commitExtensions);
  const commands = new Commands(context, cache, append, botMoves);
  const caps = new GameCaps(context, tournaments);
  const gameplay = new Gameplay(uptime, cache, commands, caps, tournaments);
  const pauses = new Pauses(context, cache, commands);
  const sourceOfText = textSourceFinder(context, cache, tournaments);
  const silence = new Silence(players, sourceOfText);
  const invitations = new Invitations(context, cache, commands, accounts, silence);
  const lobby = new Lobby(context, cache, commands, invitations, blocks, caps, silence);
  const rematches = new Rematches(context, cache, commands, lobby, blocks, silence);
  const deadlines = new Deadlines(context, cache, commands);

  const followers = new Followers(context, cache);
  const reading = new Reading(cache, followers, tournaments);
  const listings = new Listings(context, players, followers);
  const exports = new Exports(context, players, tournaments);
  const ownGames = new OwnGames(context, followers, commands);
  const extensions: SocketExtension[] = [
    { onSignIn: (writer, playerId) => announceInvitations(followers, playerId, writer) },
    { onWatchGames: (writer, { player }) => ownGames.watch(writer, player.id) },
  ];
  const sweep = createSweep(context, cache, commands, deadlines, botMoves);
  const packing = createPacking(context);

  accounts.onDeparture(leaveOpenGames(context, commands));
  accounts.onReturn(returnToOpenGames(context, commands));
  // Added last, so that it runs first: the notices that leaving causes then have no title.
  accounts.onErased((playerId) => eraseTextTypedBy(context, playerId));
  accounts.onBlocked((blockerId, blockedId) => invitations.endForBlock(blockerId, blockedId));

  const needs = {
    commands,
    gameplay,
    pauses,
    invitations,
    lobby,
    rematches,
    reading,
    listings,
    exports,
  };
  return {
    routes: bindRoutes(gameRoutes, needs),
    jobs: [sweep, deadlines.job, exports, packing],
    metrics: gameMetrics(commands, cache),
    internals: { ...needs, cache, deadlines, followers, sweep, packing },
    openSession: (client: SocketClient) => new Session({ ...needs, followers, extensions }, client),

    read: cache.read.bind(cache),
    readIfVisible: reading.readIfVisible.bind(reading),
    readAfterOutageCredit: deadlines.readAfterOutageCredit.bind(deadlines),
    listAll: (query: ListingQuery, viewer: string) => listings.list(query, viewer),
    listOpenTables: (limit: number) => listings.list({ status: 'lobby', limit }, null, 'public'),
    listAmong: listings.among.bind(listings),
    countByStatus: () => countByStatus(database.queries),
    arrange: lobby.arrange.bind(lobby),
    leaveTournament: gameplay.leaveTournament.bind(gameplay),
    requireRoom: caps.requireRoom.bind(caps),
    roomLeft: caps.roomLeft.bind(caps),
    requireInvitable: invitations.requireInvitable.bind(invitations),
    clearCardNames: (gameIds: readonly string[]) => clearCardNamesIn(context, gameIds),
    retitle: (gameIds: readonly string[], name: string) => retitle(context, gameIds, name),
    moderation: new Moderation(context, cache, commands, reading, listings, sourceOfText),
    standingOrdersOf: (playerId: string) => findOrdersOf(database.queries, playerId),
    personalData: (playerId: string) => ({
      games: eachPage((page) => listings.gamesOf(playerId, playerId, page)),
      invitations: eachPage((page) => pageOfInvitations(database.queries, playerId, page)),
    }),

    /** Only for commits on this node, and a crash can lose one: a job must find the same work. */
    onFinished: (listener: (match: Match) => void) =>
      void commands.on('committed', (_game, change) => {
        if (finishesGame(change)) listener(change.match);
      }),
    /** For a commit on any node. It may be called twice, or for one that failed. */
    onOpenTablesChanged(listener: () => void) {
      feed.onHint(OPEN_TABLES_TOPIC, listener);
      commands.on('committed', (_game, change) => {
        if (changesOpenTables(change)) listener();
      });
    },
    extendCommit: (extension: CommitExtension) =>
      void commitExtensions.push(extensionSql(extension, `extension_${commitExtensions.length}`)),
    extendSocket: (extension: SocketExtension) => void extensions.push(extension),
  };
}
