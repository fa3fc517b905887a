import type { Context } from '../../common/context.js';
import { tryEach } from '../../common/due-work.js';
import { eachPage } from '../../common/pages.js';
import { optionsWithoutTypedText } from '../../match/typed-text.js';
import type { DepartureHandler, ReturnHandler } from '../accounts/index.js';
import { forget, hasBegun, remove, suspend, unsuspend, withdraw } from './entries.js';
import { cancel } from './lifecycle.js';
import { pageOfListed, type Listed } from './queries/listings.js';
import type { TournamentRunner } from './runner.js';
import { entryOf, isOver, takesEntries, type Status, type Tournament } from './tournament.js';

/** A tournament must have a name, and its games share it. */
const ERASED_TOURNAMENT_NAME = 'Unnamed tournament';

/** A page at a time, as nothing caps how many tournaments name a player. */
async function findAll({ database }: Context, viewer: string, status?: Status) {
  const filter = { scope: 'stored', viewer, status } as const;
  const pages = eachPage((page) => pageOfListed(database.queries, { ...filter, ...page }));
  const all: Listed[] = [];
  for await (const items of pages) all.push(...items);
  return all;
}

/** A suspended player sits out. An erased one withdraws, and what they organise goes on only if it has started. */
export function leaveTournaments(context: Context, runner: TournamentRunner): DepartureHandler {
  return async (playerId, departure) => {
    const named = await findAll(context, playerId);
    await (departure === 'erased'
      ? tryEach(named, ({ id }) => runner.change(id, (one, now) => erase(one, playerId, now)))
      : tryEach(
          named.filter((one) => !isOver(one)),
          ({ id }) => runner.change(id, (one) => suspend(one, playerId)),
        ));
  };
}

export function returnToTournaments(context: Context, runner: TournamentRunner): ReturnHandler {
  return async (playerId) => {
    const satOut = (await findAll(context, playerId)).filter(
      (one) => one.entryStatus === 'suspended',
    );
    await tryEach(satOut, ({ id }) => runner.change(id, (one) => unsuspend(one, playerId)));
  };
}

function erase(tournament: Tournament, playerId: string, now: number): Tournament {
  const left = withdraw(unsuspend(tournament, playerId), playerId);
  const next = hasBegun(left, playerId) ? left : forget(left, playerId);
  return next.status === 'open' && next.organiserId === playerId ? cancel(next, now) : next;
}

/** Erases the names that an erased player gave to tournaments and cards, and each game's copy. */
export function eraseTypedText(context: Context, runner: TournamentRunner) {
  return async (playerId: string): Promise<void> => {
    const typed = (await findAll(context, playerId)).filter(
      (one) => one.namedBy === playerId || one.optionsBy === playerId,
    );
    await tryEach(typed, ({ id }) =>
      runner.change(id, (one) => ({
        ...one,
        ...(one.namedBy === playerId && {
          settings: { ...one.settings, name: ERASED_TOURNAMENT_NAME },
        }),
        ...(one.optionsBy === playerId && { options: optionsWithoutTypedText(one) }),
      })),
    );
  };
}

/** A block declines the blocked player's invitations, and withdraws those to them. */
export function endInvitations(context: Context, runner: TournamentRunner) {
  return async (blockerId: string, blockedId: string): Promise<void> => {
    const open = await findAll(context, blockerId, 'open');
    const running = await findAll(context, blockerId, 'running');
    await tryEach([...open, ...running].filter(takesEntries), async ({ id, organiserId }) => {
      if (organiserId !== blockerId && organiserId !== blockedId) return;
      const inviteeId = organiserId === blockerId ? blockedId : blockerId;
      await runner.change(id, (tournament) => {
        const isPending =
          takesEntries(tournament) && entryOf(tournament, inviteeId)?.status === 'invited';
        if (!isPending) return tournament;
        return inviteeId === blockerId
          ? withdraw(tournament, inviteeId)
          : remove(tournament, organiserId, inviteeId);
      });
    });
  };
}
