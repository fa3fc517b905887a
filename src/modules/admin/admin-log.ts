import type { Context } from '../../common/context.js';
import { newId } from '../../common/ids.js';
import { BY_ID, readPage, type PageRequest } from '../../common/pages.js';
import type { Queries } from '../../db/database.js';
import { playerIn } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import { findEntries, insertEntry, type LogFilter } from './queries.js';

export const ADMIN_ACTIONS = [
  'becameAdmin',
  'madeAdmin',
  'removedAdmin',
  'renamed',
  'silenced',
  'unsilenced',
  'suspended',
  'unsuspended',
  'erased',
  'dataExported',
  'signInCodeIssued',
  'signInCodeUsed',
  'signInCodeRevoked',
  'signUpCodeIssued',
  'signUpCodeRevoked',
  'tournamentRenamed',
  'tournamentHandedOver',
  'tournamentCancelled',
  'chatDeleted',
  'gameRetitled',
  'cardNamesCleared',
  'gameCancelled',
  'reportDismissed',
] as const;
export type AdminAction = (typeof ADMIN_ACTIONS)[number];

type Subject = Partial<
  Record<'playerId' | 'gameId' | 'tournamentId' | 'signUpCodeId' | 'detail', string>
>;

/** What admins did. Each entry is stored in the transaction of its action. */
export class AdminLog {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {}

  record(queries: Queries, adminId: string, action: AdminAction, subject: Subject): Promise<void> {
    const now = this.context.clock.now();
    return insertEntry(queries, { ...subject, id: newId(now), at: new Date(now), adminId, action });
  }

  list(page: PageRequest, whose: LogFilter = {}) {
    return readPage(page, BY_ID, async (beforeId, take) => {
      const { queries } = this.context.database;
      const entries = await findEntries(queries, { ...whose, beforeId, take });
      const directory = await this.players.directoryOf(
        entries.flatMap(({ adminId, playerId }) => [adminId, playerId ?? adminId]),
      );
      return entries.map(({ adminId, playerId, at, ...entry }) => ({
        ...entry,
        at: at.toISOString(),
        admin: playerIn(directory, adminId),
        player: playerId === null ? null : playerIn(directory, playerId),
      }));
    });
  }
}
