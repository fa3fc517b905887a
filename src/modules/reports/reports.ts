import { Refusal } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { keyed, type Requester } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { BY_ID, readPage, type PageRequest } from '../../common/pages.js';
import { inTransaction, type Queries } from '../../db/database.js';
import { lockName } from '../../db/lock.js';
import { playerIn } from '../../match/view.js';
import type { Players } from '../accounts/index.js';
import { REPORT_CAP } from './limits.js';
import {
  countReports,
  deleteReport,
  findReports,
  insertReport,
  isRepeat,
  type Reported,
} from './queries.js';

/** The reports that wait for an admin. */
export class Reports {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {}

  /** `operation` is the request's name and subject, for its idempotency key. */
  async add(
    { playerId, key }: Requester,
    operation: unknown[],
    reading: Promise<Reported[]>,
    reason: string | null = null,
  ): Promise<void> {
    const { idempotency, clock, settings } = this.context;
    const request = keyed(playerId, key, ...operation, reason);
    const reported = await reading.catch(async (error: unknown) => {
      // A retry succeeds even if the text has since been removed.
      await idempotency.firstResult(request, error);
    });
    if (!reported) return;
    await idempotency.once(request, async (queries) => {
      await lockName(queries, playerId);
      for (const report of reported.map((text) => ({ ...text, playerId, reason }))) {
        if (await isRepeat(queries, report)) continue;
        if (settings.limits) requireBelowCap(REPORT_CAP, await countReports(queries, playerId));
        const now = clock.now();
        await insertReport(queries, { ...report, id: newId(now), at: new Date(now) });
      }
      return {};
    });
  }

  list(page: PageRequest) {
    return readPage(page, BY_ID, async (afterId, take) => {
      const rows = await findReports(this.context.database.queries, { afterId, take });
      const directory = await this.players.directoryOf(
        rows.flatMap(({ playerId, authorId }) => [playerId, authorId]),
      );
      return rows.map(({ playerId, authorId, number, saidAt, at, ...report }) => {
        const author = playerIn(directory, authorId);
        const { text } = report;
        const isChat = number !== null && saidAt !== null && text !== null;
        return {
          ...report,
          at: at.toISOString(),
          reporter: playerIn(directory, playerId),
          author,
          message: isChat ? { number, at: saidAt.toISOString(), player: author, text } : null,
        };
      });
    });
  }

  /** For the player's own export, so without what others typed. */
  madeBy(playerId: string, page: PageRequest) {
    return readPage(page, BY_ID, async (afterId, take) => {
      const rows = await findReports(this.context.database.queries, { playerId, afterId, take });
      return rows.map(({ id, at, reason, type, gameId, tournamentId, number, authorId }) => {
        const subject = { type, gameId, tournamentId, number, authorId };
        return { id, at: at.toISOString(), playerId, reason, ...subject };
      });
    });
  }

  count(): Promise<number> {
    return countReports(this.context.database.queries);
  }

  dismiss(id: string, alongside: (queries: Queries, gameId?: string) => Promise<void>) {
    return inTransaction(this.context.database, async (queries) => {
      const report = await deleteReport(queries, id);
      if (!report) throw new Refusal('not_found', 'No open report has that id.');
      await alongside(queries, report.gameId ?? undefined);
    });
  }
}
