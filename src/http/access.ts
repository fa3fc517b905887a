import { Refusal } from '../match/refusal.js';
import type { Services } from '../cli/modules.js';
import type { Caller } from '../modules/accounts/tokens.js';
import type { Limits } from './limits.js';

/** What the routes and the socket share. */
export interface Gateway {
  readonly services: Services;
  readonly limits: Limits;
  /** Aborted when the server begins to shut down. */
  readonly closing: AbortSignal;
}

export function bearerToken(authorization: string): string {
  const token = /^Bearer +(\S+) *$/i.exec(authorization)?.[1];
  if (token === undefined) throw signInFirst();
  return token;
}

export function signInFirst(): Refusal {
  return new Refusal(
    'unauthenticated',
    'Send "Authorization: Bearer <token>". POST /v1/players gives you a token.',
  );
}

/** A bad token counts against its address. */
export async function authenticate(
  { services, limits }: Gateway,
  token: string,
  address: string,
): Promise<Caller> {
  try {
    return await services.tokens.authenticate(token);
  } catch (error) {
    if (error instanceof Refusal) limits.spend('anonymous', address);
    throw error;
  }
}
