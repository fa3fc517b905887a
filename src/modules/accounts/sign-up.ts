import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import type { Context } from '../../common/context.js';
import { newId } from '../../common/ids.js';
import { isSameSecret } from '../../common/secrets.js';
import type { Queries } from '../../db/database.js';
import { hashOfCode } from './codes.js';
import { nameTaken, type NameClaims } from './name-claims.js';
import { wordKeysOf } from './names.js';
import { insertAccount } from './queries/accounts.js';
import { insertWords } from './queries/names.js';
import { isLiveSignUpCode, useSignUpCode } from './queries/sign-up-codes.js';
import type { newPlayer, SignedIn } from './schemas.js';
import { signInOnce } from './sign-in-once.js';

export interface SignUpSettings {
  readonly signUp: 'open' | 'invite';
  readonly adminKey: string | null;
}

export class SignUp {
  constructor(
    private readonly context: Context,
    private readonly names: NameClaims,
    private readonly settings: SignUpSettings,
  ) {}

  get policy() {
    return { signUp: this.settings.signUp, hasAdminKey: this.settings.adminKey !== null };
  }

  async create(
    { name, kind = 'human', label, signUpCode }: z.infer<typeof newPlayer>,
    key?: string,
  ): Promise<SignedIn> {
    const createdAt = new Date(this.context.clock.now());
    const id = newId(createdAt.getTime());
    await this.names.ready();
    const request = ['signUp', name, kind, hashOfCode(signUpCode ?? '')];
    return signInOnce(this.context, { key, request, label }, async (queries) => {
      // First, so that a stranger learns no names. A refused name gives the code's use back.
      const signUpCodeId = await this.admit(queries, signUpCode, createdAt);
      const claimed = await this.names.claim(queries, id, name);
      if (!(await insertAccount(queries, { ...claimed, id, kind, createdAt, signUpCodeId })))
        throw nameTaken();
      await insertWords(queries, id, wordKeysOf(name));
      return { player: { id, name, kind } };
    });
  }

  /** Refuses a code just as signing up would, and tells no more. */
  async check(code: string): Promise<void> {
    const { database, clock } = this.context;
    if (this.settings.signUp === 'open' || this.isAdminKey(code)) return;
    const isLive = await isLiveSignUpCode(
      database.queries,
      hashOfCode(code),
      new Date(clock.now()),
    );
    if (!isLive) throw deadCode();
  }

  isAdminKey(typed: string): boolean {
    const { adminKey } = this.settings;
    const plain = (key: string) => key.trim().normalize();
    return adminKey !== null && isSameSecret(plain(typed), plain(adminKey));
  }

  /** Returns the id of the code that it used, if it needed one. */
  private async admit(queries: Queries, code: string | undefined, now: Date) {
    if (this.settings.signUp === 'open') return null;
    if (code === undefined)
      throw refused('This server is by invitation: ask an admin for a sign-up code.');
    if (this.isAdminKey(code)) return null;
    const codeId = await useSignUpCode(queries, hashOfCode(code), now);
    if (codeId !== undefined) return codeId;
    throw deadCode();
  }
}

function deadCode(): Refusal {
  return refused(
    'This sign-up code is wrong, used up, expired or revoked: ask an admin for a new one.',
  );
}

function refused(message: string): Refusal {
  return new Refusal('forbidden', message, { errors: [{ field: 'signUpCode', message }] });
}
