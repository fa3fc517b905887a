import type { z } from 'zod';
import type { RefusalCode } from '../base/refusal.js';
import type { Requester } from '../common/idempotency.js';
import { ACCESS_RULES, type Access, type CallerWith, type NeededScope } from './access.js';
import type { Download } from './download.js';
import type { Limits, Rate } from './limits.js';
import type { NoUndeclaredFields, Returnable } from './response-types.js';
import type { JoinedJson } from './shared-json.js';
import type { StreamedJson } from './streamed-json.js';

/** One operation. The same object validates its requests and writes its part of openapi.yaml. */
export interface Operation<
  A extends Access = Access,
  Params = unknown,
  Query = unknown,
  Body = unknown,
  Shown = unknown,
  Minimal = unknown,
> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With `:name` for each of `params`. */
  readonly path: string;
  readonly operationId: string;
  /** One of the `TAGS` in api.ts. */
  readonly tag: string;
  readonly summary: string;
  readonly description: string;
  readonly access: A;
  readonly scope: NeededScope;
  /** By default, requests per player or address. With `move`, the handler calls `meterMove`. */
  readonly rate?: Rate | 'move';
  /** Keeps its requests out of /metrics, where even a count of them would reveal something. */
  readonly unmeasured?: true;
  /** A POST that takes an Idempotency-Key with no token. Only the key says who repeats it. */
  readonly secretKey?: true;
  /** An object. A path that fails it names nothing, so is `not_found`. */
  readonly params?: z.ZodType<Params>;
  /** A strict object. */
  readonly query?: z.ZodType<Query>;
  /** Strict. An empty body counts as `{}`. */
  readonly body?: z.ZodType<Body>;
  /** 200 by default; 204 when there is no `response`. */
  readonly status?: 201 | 202;
  readonly response?: z.ZodType<Shown>;
  /** What the handler returns in place of `response`, if the call `prefersMinimal`. */
  readonly minimal?: z.ZodType<Minimal>;
  /** For an answer that is not JSON: its media type, and the name to save it under. */
  readonly file?: { readonly type: string; readonly name: string };
  /** Beyond those that follow from the fields above. */
  readonly refusals?: readonly RefusalCode[];
}

/** A request that has passed its route's access rule and schemas. */
export interface Call<
  A extends Access = Access,
  Params = unknown,
  Query = unknown,
  Body = unknown,
> {
  readonly caller: CallerWith[A];
  /** The caller's id and idempotency key. */
  readonly requester: Requester | Extract<CallerWith[A], null>;
  /** The idempotency key by itself, for a route with `secretKey`. */
  readonly key: string | undefined;
  /** The caller's id, or null for a spectator. */
  readonly viewer: string | null;
  /** Whom limits count the request against: the caller's id, or a spectator's address. */
  readonly holder: string;
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  readonly prefersMinimal: boolean;
  readonly limits: Limits;
  readonly publicView: boolean;
  /** The server's URL, as the caller knows it. */
  readonly site: () => string;
  /** For a long poll: aborts after `seconds`, or when the client or server goes. Null for no wait. */
  readonly hold: (seconds: number | undefined) => AbortSignal | null;
}

/** An operation, with a handler that needs `Needs` from its module. */
export interface Route<Needs> extends Operation {
  readonly handle: (needs: Needs, call: Call) => Promise<unknown> | object;
}

/** A route that has been given what it needs, and so can be served. */
export interface BoundRoute extends Operation {
  readonly handle: (call: Call) => Promise<unknown> | object;
}

/** Returns a function that defines routes, and types each handler by its route's schemas. */
export function routeNeeding<Needs>() {
  return <
    A extends Access,
    Result extends Returnable<Shown | Minimal>,
    Params = unknown,
    Query = unknown,
    Body = unknown,
    // With no response schema, a handler returns nothing.
    Shown = void,
    Minimal = never,
  >(
    route: Operation<A, Params, Query, Body, Shown, Minimal> & {
      handle(
        needs: Needs,
        call: Call<A, Params, Query, Body>,
      ):
        | Promise<
            | Result
            | StreamedJson<Result>
            | JoinedJson<Result>
            | (Shown extends string ? Download : never)
          >
        | Result;
    } & NoInfer<NoUndeclaredFields<Result, Shown | Minimal>>,
    // serve-routes.ts builds each Call from this route's own access rule and schemas.
  ) => route as Route<Needs>;
}

export function bindRoutes<Needs>(routes: readonly Route<Needs>[], needs: Needs): BoundRoute[] {
  return routes.map((route) => ({ ...route, handle: (call) => route.handle(needs, call) }));
}

export function statusOf({ status, response }: Operation): number {
  return status ?? (response ? 200 : 204);
}

/** Every signed-in POST takes an Idempotency-Key, and its handler must honour `requester.key`. */
export function takesKey({ method, access, secretKey }: Operation): boolean {
  return method === 'POST' && (secretKey ?? ACCESS_RULES[access].needsToken);
}
