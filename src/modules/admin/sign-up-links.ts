import type { Context } from '../../common/context.js';
import { inTransaction } from '../../db/database.js';
import type { Caller } from '../../http/access.js';
import { requireSeat, requireVisible } from '../../match/match.js';
import type { Accounts, SignUpCodeTerms } from '../accounts/index.js';
import type { Games } from '../games/index.js';
import type { AdminLog } from './admin-log.js';

/** Issues sign-up codes, each with a link that carries it, and revokes them. */
export class SignUpLinks {
  constructor(
    private readonly context: Context,
    private readonly codes: Accounts['forAdmins']['signUpCodes'],
    private readonly games: Pick<Games, 'read'>,
    private readonly log: AdminLog,
  ) {}

  async issue(admin: Caller, terms: SignUpCodeTerms & { gameId?: string }, key?: string) {
    const { gameId } = terms;
    const adminId = admin.player.id;
    const page = gameId === undefined ? '' : await this.pageOf(gameId, adminId);
    const issued = await this.codes.issue(admin, terms, key, (queries, signUpCodeId) =>
      this.log.record(queries, adminId, 'signUpCodeIssued', { gameId, signUpCodeId }),
    );
    return {
      ...issued,
      url: `${this.context.settings.publicUrl()}/#/sign-up/${issued.code}${page}`,
    };
  }

  revoke(adminId: string, id: string): Promise<void> {
    return inTransaction(this.context.database, async (queries) => {
      await this.codes.revoke(queries, id);
      await this.log.record(queries, adminId, 'signUpCodeRevoked', { signUpCodeId: id });
    });
  }

  /** A private game's invite is a secret of its table, so the admin must sit there. */
  private async pageOf(gameId: string, adminId: string): Promise<string> {
    const { match } = await this.games.read(gameId);
    requireVisible(match, adminId);
    if (match.terms.invite === null) return `/games/${gameId}`;
    requireSeat(match, adminId);
    return `/invite/${match.terms.invite}`;
  }
}
