import { Refusal } from '../../base/refusal.js';
import { requireBelowCap } from '../../common/caps.js';
import type { Context } from '../../common/context.js';
import { keyed } from '../../common/idempotency.js';
import { newId } from '../../common/ids.js';
import { BY_ID, readPage, type PageRequest } from '../../common/pages.js';
import { inTransaction, type Queries } from '../../db/database.js';
import type { Caller } from '../../http/access.js';
import { playerIn } from '../../match/view.js';
import { lockLiveAccount } from './account-changes.js';
import { codeFrom, hashOfCode } from './codes.js';
import { SIGN_UP_CODE_CAP } from './limits.js';
import type { Players } from './players.js';
import {
  countLiveSignUpCodes,
  findSignUpCodes,
  findSignUpCodesById,
  insertSignUpCode,
  revokeSignUpCode,
  type SignUpCode,
} from './queries/sign-up-codes.js';

const LISTED_AFTER_EXPIRY_MS = 30 * 24 * 3600_000;

export interface SignUpCodeTerms {
  readonly uses: number;
  readonly expiresInSeconds: number;
  readonly label?: string;
}

/** The codes that let people sign up where SIGN_UP is `invite`. */
export class SignUpCodes {
  constructor(
    private readonly context: Context,
    private readonly players: Players,
  ) {}

  /** `log` runs in the same transaction. */
  async issue(
    { player, token, tokenId }: Caller,
    terms: SignUpCodeTerms,
    key: string | undefined,
    log: (queries: Queries, codeId: string) => Promise<void>,
  ) {
    const { idempotency, clock, settings } = this.context;
    const label = terms.label ?? null;
    const request = keyed(player.id, key, 'issueSignUpCode', tokenId, terms);
    const { secret, ...shown } = await idempotency.onceWithSecret(
      request,
      token,
      async (queries, secret) => {
        // Under the lock, so that a code cannot slip past the suspension that revokes the others.
        const { admin, suspended } = await lockLiveAccount(queries, player.id);
        if (!admin || suspended) throw new Refusal('forbidden', 'You are no longer an admin.');
        const now = clock.now();
        if (settings.limits) {
          requireBelowCap(SIGN_UP_CODE_CAP, await countLiveSignUpCodes(queries, new Date(now)));
        }
        const record = await insertSignUpCode(queries, {
          id: newId(now),
          hash: hashOfCode(codeFrom(secret)),
          makerId: player.id,
          label,
          uses: terms.uses,
          used: 0,
          createdAt: new Date(now),
          expiresAt: new Date(now + terms.expiresInSeconds * 1000),
        });
        await log(queries, record.id);
        // The key's record would keep the label past an erasure.
        return { ...show(record), label: null };
      },
    );
    return { ...shown, label, maker: player, revoked: false, code: codeFrom(secret) };
  }

  list(page: PageRequest) {
    const { database, clock } = this.context;
    const expiringAfter = new Date(clock.now() - LISTED_AFTER_EXPIRY_MS);
    return readPage(page, BY_ID, async (beforeId, take) =>
      this.withMakers(await findSignUpCodes(database.queries, { beforeId, expiringAfter, take })),
    );
  }

  /** Also those that have left the list. */
  async byId(ids: string[]) {
    const codes = await findSignUpCodesById(this.context.database.queries, ids);
    return new Map((await this.withMakers(codes)).map((code) => [code.id, code]));
  }

  /** `log` runs in the same transaction. */
  revoke(id: string, log: (queries: Queries) => Promise<void>): Promise<void> {
    return inTransaction(this.context.database, async (queries) => {
      const isFound = await revokeSignUpCode(queries, id);
      if (!isFound) throw new Refusal('not_found', 'No sign-up code has that id.');
      await log(queries);
    });
  }

  private async withMakers(codes: readonly SignUpCode[]) {
    const directory = await this.players.directoryOf(codes.map(({ makerId }) => makerId));
    return codes.map((code) => ({
      ...show(code),
      maker: playerIn(directory, code.makerId),
      revoked: code.hash === null,
    }));
  }
}

function show({ id, label, uses, used, createdAt, expiresAt }: SignUpCode) {
  return {
    id,
    label,
    uses,
    used,
    createdAt: createdAt.toISOString(),
    expiresAt: expiresAt.toISOString(),
  };
}
