import type { Context } from '../../common/context.js';
import { tryEach } from '../../common/due-work.js';
import { Draft, type Change } from '../../match/draft.js';
import { decline } from '../../match/invitations.js';
import { cancel, leave } from '../../match/lobby.js';
import { isHost, isInvited, isOver, seatOf, type Position } from '../../match/match.js';
import { resign, suspend, unsuspend } from '../../match/moves.js';
import type { Departure, DepartureHandler, ReturnHandler } from '../accounts/index.js';
import type { Commands } from './commands.js';
import { findInvitingGames } from './queries/invitations.js';
import { findOpenGameIds } from './queries/listings.js';

/** Small, because these commits are batched with players' moves, and would delay them. */
const BATCH = 50;

/** Takes a suspended or erased player out of lobbies and invitations, and gives their seats to bots. */
export function leaveOpenGames({ database }: Context, commands: Commands): DepartureHandler {
  return async (playerId, departure) => {
    const ids = [
      ...(await findInvitingGames(database.queries, playerId)),
      ...(await findOpenGameIds(database.queries, playerId)),
    ];
    const decide = (game: Position, now: number) => depart(game, playerId, departure, now);
    await tryEach(ids, (id) => commands.run(id, decide), BATCH);
  };
}

/** Gives back the seats that a suspension gave to stand-ins. */
export function returnToOpenGames({ database }: Context, commands: Commands): ReturnHandler {
  return async (playerId) => {
    const ids = await findOpenGameIds(database.queries, playerId);
    const decide = (game: Position, now: number) => unsuspend(game, playerId, now);
    await tryEach(ids, (id) => commands.run(id, decide), BATCH);
  };
}

function depart(game: Position, playerId: string, departure: Departure, now: number): Change {
  const { match } = game;
  if (isInvited(match, playerId)) return decline(game, playerId, now);
  if (match.status === 'lobby' && isHost(match, playerId)) return cancel(game, playerId, now);
  if (isOver(match) || seatOf(match, playerId) === null) return new Draft(game, now);
  if (match.status === 'lobby') return leave(game, playerId, now);
  return departure === 'erased' ? resign(game, playerId, now) : suspend(game, playerId, now);
}
