import type { z } from 'zod';
import type { RefusalCode } from '../match/refusal.js';
import type { Requester } from '../modules/games/player-commands.js';
import type { Services } from '../cli/modules.js';
import type { Caller } from '../modules/accounts/tokens.js';
import type { Limits, Rate } from './limits.js';

/** `player` needs a token. `anyone` may send one, and a bad one is refused. */
export type Access = 'player' | 'anyone';

export interface Call<A extends Access, Params, Query, Body> {
  readonly services: Services;
  readonly limits: Limits;
  readonly caller: A extends 'player' ? Caller : Caller | null;
  /** The caller's id and idempotency key. */
  readonly requester: A extends 'player' ? Requester : null;
  /** The caller's id, or null for a spectator. */
  readonly viewer: string | null;
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  /** Aborts after `seconds`, or when the client or the server goes. Null if there is no wait. */
  readonly hold: (seconds: number | undefined) => AbortSignal | null;
}

/** One operation. The same object validates its requests and writes its part of openapi.yaml. */
export interface Route<
  A extends Access = Access,
  Params = unknown,
  Query = unknown,
  Body = unknown,
> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With `:name` for each of `params`. */
  readonly path: string;
  readonly operationId: string;
  readonly tag: 'Players' | 'Lobby' | 'Play' | 'Chat' | 'Notices' | 'Ladder';
  readonly summary: string;
  readonly description: string;
  readonly access: A;
  /** By default `requests` per token, or `anonymous` per address. `move` leaves it to `meterMove`. */
  readonly rate?: Rate | 'move';
  /** An object. A path that fails it names nothing, so is `not_found`. */
  readonly params?: z.ZodType<Params>;
  /** A strict object. */
  readonly query?: z.ZodType<Query>;
  /** Strict. An empty body counts as `{}`. */
  readonly body?: z.ZodType<Body>;
  /** 200 by default; 204 when there is no `response`. */
  readonly status?: 201 | 202;
  readonly response?: z.ZodType;
  /** Beyond those that follow from the fields above. */
  readonly refusals?: readonly RefusalCode[];
  handle(call: Call<A, Params, Query, Body>): unknown;
}

/** Infers the handler's types from the schemas. */
export function route<A extends Access, Params = unknown, Query = unknown, Body = unknown>(
  definition: Route<A, Params, Query, Body>,
): Route {
  return definition;
}

export function statusOf({ status, response }: Route): number {
  return status ?? (response ? 200 : 204);
}

/** Every signed-in POST takes an Idempotency-Key, and its handler must honour `requester.key`. */
export function takesKey({ method, access }: Route): boolean {
  return method === 'POST' && access === 'player';
}
