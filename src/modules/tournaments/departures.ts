import type { Context } from '../../common/context.js';
import { tryEach } from '../../common/due-work.js';
import { eachPage } from '../../common/pages.js';
import { ERASED_TOURNAMENT_NAME, optionsWithoutTypedText } from '../../match/typed-text.js';
import type { Departure, DepartureHandler } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import { forget, remove, withdraw } from './entries.js';
import { cancelled } from './lifecycle.js';
import { pageOfListed, type Listed } from './queries/listings.js';
import type { TournamentRunner } from './runner.js';
import type { TournamentStore } from './store.js';
import { entryOf, isOver, tablesOf, takesPart, type Tournament } from './tournament.js';

/** A page at a time, as nothing caps how many tournaments name a player. */
async function findAll({ database }: Context, viewer: string, status?: 'open') {
  const filter = { scope: 'stored', viewer, status } as const;
  const pages = eachPage((page) => pageOfListed(database.queries, { ...filter, ...page }));
  const all: Listed[] = [];
  for await (const items of pages) all.push(...items);
  return all;
}

/** A suspended or erased player withdraws. What they organise goes on, if it has started. */
export function leaveTournaments(context: Context, runner: TournamentRunner): DepartureHandler {
  return async (playerId, departure) => {
    const named = await findAll(context, playerId);
    await tryEach(departure === 'erased' ? named : named.filter((one) => !isOver(one)), ({ id }) =>
      runner.change(id, (one, now) => depart(one, playerId, departure, now)),
    );
  };
}

function depart(tournament: Tournament, playerId: string, departure: Departure, now: number) {
  const left = withdraw(tournament, playerId);
  const entry = entryOf(left, playerId);
  const isInStandings = entry !== undefined && takesPart(entry) && left.startedAt !== null;
  const next = departure === 'erased' && !isInStandings ? forget(left, playerId) : left;
  return next.status === 'open' && next.organiserId === playerId ? cancelled(next, now) : next;
}

/** Erases an erased organiser's names for their tournaments and cards, and each game's copy. */
export function eraseTypedText(
  context: Context,
  store: TournamentStore,
  games: Pick<Games, 'eraseTextIn'>,
) {
  return async (playerId: string): Promise<void> => {
    const own = (await findAll(context, playerId)).filter((one) => one.organiserId === playerId);
    await tryEach(own, async ({ id }) => {
      const tournament = await store.change(id, (one) => ({
        ...one,
        settings: { ...one.settings, name: ERASED_TOURNAMENT_NAME },
        options: optionsWithoutTypedText(one),
      }));
      await games.eraseTextIn(tablesOf(tournament).flatMap(({ gameId }) => gameId ?? []));
    });
  };
}

/** A block declines the blocked player's invitations, and withdraws those to them. */
export function endInvitations(context: Context, runner: TournamentRunner) {
  return async (blockerId: string, blockedId: string): Promise<void> => {
    await tryEach(await findAll(context, blockerId, 'open'), async ({ id, organiserId }) => {
      if (organiserId !== blockerId && organiserId !== blockedId) return;
      const inviteeId = organiserId === blockerId ? blockedId : blockerId;
      await runner.change(id, (tournament) => {
        const isPending =
          tournament.status === 'open' && entryOf(tournament, inviteeId)?.status === 'invited';
        if (!isPending) return tournament;
        return inviteeId === blockerId
          ? withdraw(tournament, inviteeId)
          : remove(tournament, organiserId, inviteeId);
      });
    });
  };
}
