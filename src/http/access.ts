import { Refusal } from '../base/refusal.js';
import type { Scope } from '../base/scopes.js';
import type { Player } from '../match/view.js';
import { ANONYMOUS_RATE, type Limits } from './limits.js';

/** A signed-in player, and the token they came with. */
export interface Caller {
  readonly player: Player;
  readonly isAdmin: boolean;
  readonly tokenId: string;
  readonly token: string;
  /** Null for a full token, which may do all that its player may. */
  readonly scopes: readonly Scope[] | null;
  readonly expiresAt: number | null;
}

export interface Authenticator {
  /** The caller, if the token was checked lately. Synchronous, for speed. */
  recall(token: string): Caller | undefined;
  /** Refuses an unknown token or a suspended player. `overLimit`: it must not cost a query. */
  authenticate(token: string, overLimit: boolean): Promise<Caller>;
  /** For its expiry and a suspension too. Returns how to stop listening. */
  onRevoked(caller: Caller, listener: (why: Refusal) => void): () => void;
}

/** Each access level, and the caller that a handler with that level is given. */
export interface CallerWith {
  player: Caller;
  admin: Caller;
  /** A token is needed only where PUBLIC_VIEW is off, but a bad one is always refused. */
  anyone: Caller | null;
  /** As `anyone`, whatever PUBLIC_VIEW says. For getting in: it must tell nothing of members. */
  newcomer: Caller | null;
}

export type Access = keyof CallerWith;

interface AccessRule<A extends Access> {
  /** Throws unless the caller may use a route with this level. */
  admit(caller: Caller | null, publicView: boolean): CallerWith[A];
  readonly needsToken: null extends CallerWith[A] ? false : true;
}

/** A level that has no rule here does not compile. */
export const ACCESS_RULES: { readonly [A in Access]: AccessRule<A> } = {
  player: { admit: requireCaller, needsToken: true },
  admin: { admit: requireAdmin, needsToken: true },
  anyone: { admit: requireViewer, needsToken: false },
  newcomer: { admit: (caller) => caller, needsToken: false },
};

export function requireCaller(caller: Caller | null): Caller {
  if (!caller) throw signInFirst();
  return caller;
}

export function requireViewer(caller: Caller | null, publicView: boolean): Caller | null {
  if (caller || publicView) return caller;
  throw new Refusal('unauthenticated', 'Only members may see this server: send your token.');
}

function requireAdmin(caller: Caller | null): Caller {
  const signedIn = requireCaller(caller);
  if (!signedIn.isAdmin) throw new Refusal('forbidden', 'Only an admin may do this.');
  return signedIn;
}

/** What a route or message asks of a token. Only a full one has `account`. */
export type NeededScope = Scope | 'account';

export function hasScope({ scopes }: Caller, needed: NeededScope): boolean {
  return scopes === null || (needed !== 'account' && scopes.includes(needed));
}

/** A request with no token is left to its access level. */
export function requireScope(caller: Caller | null, scope: NeededScope): void {
  if (!caller || hasScope(caller, scope)) return;
  const detail =
    scope === 'account'
      ? "No scope reaches the account: this takes one of the player's full tokens."
      : `This takes the scope "${scope}", which this token lacks: ask the player for it.`;
  throw new Refusal('insufficient_scope', detail, { scope });
}

export function bearerToken(authorization: string): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
}

export function requireBearerToken(authorization: string): string {
  const token = bearerToken(authorization);
  if (token === undefined) throw signInFirst();
  return token;
}

/** A bad token counts against its address's rate limit. */
export async function authenticate(
  { authenticator, limits }: { authenticator: Authenticator; limits: Limits },
  token: string,
  address: string,
): Promise<Caller> {
  try {
    return await authenticator.authenticate(token, limits.isSpent(ANONYMOUS_RATE, address));
  } catch (error) {
    if (error instanceof Refusal) limits.spend(ANONYMOUS_RATE, address);
    throw error;
  }
}

function signInFirst(): Refusal {
  return new Refusal(
    'unauthenticated',
    'Send "Authorization: Bearer <token>". POST /v1/players gives you a token.',
  );
}
