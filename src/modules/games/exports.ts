import { invalidField } from '../../base/refusal.js';
import type { Job } from '../../common/background.js';
import type { Context } from '../../common/context.js';
import { Pacer } from '../../common/pacer.js';
import { DatabaseUnavailable, StatementError } from '../../db/errors.js';
import { dueIfAny } from '../../db/next-due.js';
import { Download } from '../../http/download.js';
import { playersAndHost } from '../../match/match.js';
import type { Players } from '../accounts/index.js';
import { loadLog } from './load-log.js';
import { findFinished, lastNumber, numberOf, numberNextBatch } from './queries/finished.js';
import { logReaders, type ReadLog } from './queries/read-log.js';
import type { ExportsQuery } from './schemas/exports.js';
import { streamedExport } from './streamed-export.js';
import type { TournamentLookups } from './tournament-lookups.js';

/** However few of them match, no statement looks at more games than this. */
const GAMES_PER_SEARCH = 500;

/** Streams finished games. As a job it numbers them, so that no request finds many unnumbered. */
export class Exports implements Job {
  readonly name = 'number finished games';
  readonly everyMs = 10_000;
  readonly nextDue = dueIfAny('finished_games WHERE number IS NULL ORDER BY number, ended_at');
  private readonly pacer = new Pacer();
  /** Not through the cache, from which a long stream would push the games in play. */
  private readonly readLog: ReadLog;

  constructor(
    private readonly context: Context,
    private readonly players: Players,
    private readonly tournaments: TournamentLookups,
  ) {
    this.readLog = logReaders(context.database.queries).load;
  }

  async run(): Promise<void> {
    if (this.context.uptime.isUp) await this.numberAll();
  }

  /** The games that had finished before this call. */
  async stream(viewer: string | null, query: ExportsQuery): Promise<Download> {
    const { queries } = this.context.database;
    await this.numberAll();
    const after = query.after === undefined ? 0 : await numberOf(queries, query.after);
    if (after === null) {
      throw invalidField('after', "must be a finished game's id: that of the last whole line");
    }
    return new Download(this.lines(viewer, query, after, await lastNumber(queries)));
  }

  private async numberAll(): Promise<void> {
    const { database, background } = this.context;
    while (!background.signal.aborted && (await this.pacer.run(() => numberNextBatch(database))));
  }

  private async *lines(viewer: string | null, query: ExportsQuery, start: number, end: number) {
    let left = query.limit ?? Infinity;
    for (let after = start; after < end; after += GAMES_PER_SEARCH) {
      // A generator can be stopped only at a yield, and a search may find no game to yield.
      yield '';
      const last = Math.min(after + GAMES_PER_SEARCH, end);
      for (const id of await this.pacer.run(() => this.search(viewer, query, after, last))) {
        const line = await this.pacer.run(() => this.lineOf(id));
        yield* line;
        if (line.length > 0 && --left === 0) return;
      }
    }
  }

  private async search(viewer: string | null, query: ExportsQuery, after: number, last: number) {
    const found = await findFinished(this.context.database.queries, viewer, query, { after, last });
    const watchable = new Set<string | null>([null]);
    for (const id of new Set(found.map(({ watching }) => watching))) {
      if (id && viewer && (await this.tournaments.mayWatch(id, viewer))) watchable.add(id);
    }
    return found.filter(({ watching }) => watchable.has(watching)).map(({ id }) => id);
  }

  /** A game's line, in pieces. A damaged log gives none, rather than end the download. */
  private async lineOf(gameId: string): Promise<(Buffer | string)[]> {
    try {
      const loaded = await loadLog(this.readLog, gameId);
      if (!loaded) return [];
      const directory = await this.players.directoryOf(playersAndHost(loaded.log.match));
      const pieces = (await streamedExport(loaded.log, directory).text.toArray()) as Buffer[];
      return [...pieces, '\n'];
    } catch (error) {
      if (error instanceof DatabaseUnavailable || error instanceof StatementError) throw error;
      this.context.log.error({ err: error, gameId }, 'Failed to read a game');
      return [];
    }
  }
}
