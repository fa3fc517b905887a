import createClient from 'openapi-fetch';
import { ConnectionError, isProblem, problemIn, ProblemError } from './errors.js';
import type { CallOptions, Method } from './operations.js';
import { delayAfter, isTransient, newKey, pause, type RetryPolicy } from './retries.js';
import { KEYED_PATHS, SECRET_KEY_PATHS } from './schema.js';

const FILE_TYPES = ['text/csv', 'application/x-ndjson'];

export interface HttpSettings extends RetryPolicy {
  readonly url: string;
  readonly token: string | undefined;
  /** How long one try may take, on top of its `wait`. */
  readonly timeoutMs: number;
  /** A refusal whose `Retry-After` is longer than this is thrown instead of retried. */
  readonly maxRetryAfterMs: number;
  readonly fetch: (request: Request) => Promise<Response>;
}

export interface AnyInput extends CallOptions {
  readonly path?: object;
  readonly query?: { readonly wait?: number };
  readonly body?: unknown;
}

/** Loosely typed, since `Outcry`'s methods have already checked the route and its input. */
type Send = (
  method: Method,
  path: string,
  init: object,
) => Promise<{ data?: string; error?: unknown; response: Response }>;

/** Makes calls that resolve to the answer's body, and tries again where that is safe. */
export function httpCaller(settings: HttpSettings) {
  const { url, token, fetch } = settings;
  const send = createClient({ baseUrl: url, fetch }).request as Send;

  async function tryOnce(method: Method, route: string, input: AnyInput, headers: Headers) {
    const { path, query, body, signal } = input;
    const ending = new AbortController();
    const end = () => ending.abort();
    const timer = setTimeout(end, settings.timeoutMs + Math.min(query?.wait ?? 0, 60) * 1000);
    signal?.addEventListener('abort', end);
    try {
      const init = { params: { path, query }, body, headers, signal: ending.signal };
      // After Back, a browser would otherwise show its cached answers unchecked.
      return await send(method, route, { ...init, parseAs: 'text', cache: 'no-cache' });
    } catch (cause) {
      signal?.throwIfAborted();
      const what = ending.signal.aborted ? 'did not answer in time' : 'cannot be reached';
      throw new ConnectionError(`The server at ${url} ${what}.`, { cause });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
    }
  }

  async function call(method: Method, route: string, input: AnyInput): Promise<unknown> {
    const { signal, retries = settings.retries } = input;
    const headers = new Headers(token === undefined ? {} : { authorization: `Bearer ${token}` });
    const keyed = method === 'post' && KEYED_PATHS.includes(route);
    if (keyed) headers.set('idempotency-key', input.idempotencyKey ?? newKey());
    // Not DELETE: later seats are renumbered, so removing seat 1's bot twice would remove two bots.
    const repeatable = keyed || method === 'get' || method === 'put';

    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      try {
        const { data, error, response } = await tryOnce(method, route, input, headers);
        return bodyOf(route, response, data, error);
      } catch (error) {
        if (failures >= retries || !mayRetry(error, repeatable)) throw error;
        const problem = error instanceof ProblemError ? error.problem : undefined;
        if ((problem?.retryAfter ?? 0) * 1000 > settings.maxRetryAfterMs) throw error;
        await pause(delayAfter(failures, settings, problem), signal);
      }
    }
  }

  /** By request: the keys of the sign-ups and sign-ins that failed, for when one is called again. */
  const unfinished = new Map<string, string>();

  return async (method: Method, route: string, input: AnyInput = {}): Promise<unknown> => {
    if (method !== 'post' || !SECRET_KEY_PATHS.includes(route)) return call(method, route, input);
    const request = JSON.stringify([route, input.body]);
    const idempotencyKey = input.idempotencyKey ?? unfinished.get(request) ?? newKey();
    unfinished.delete(request);
    return call(method, route, { ...input, idempotencyKey }).catch((error: unknown) => {
      if (!isProblem(error) || isTransient(error.problem)) unfinished.set(request, idempotencyKey);
      throw error;
    });
  };
}

function bodyOf(route: string, response: Response, text: string | undefined, error: unknown) {
  if (!response.ok) throw new ProblemError(problemIn(response, error));
  const type = response.headers.get('content-type') ?? '';
  if (FILE_TYPES.some((file) => type.startsWith(file))) return text ?? '';
  if (!text) return undefined;
  if (type.includes('json')) return JSON.parse(text) as unknown;
  if (route.startsWith('/v1/')) throw new ProblemError(problemIn(response, null));
  return text;
}

function mayRetry(error: unknown, repeatable: boolean): boolean {
  if (!(error instanceof ProblemError)) return repeatable && error instanceof ConnectionError;
  // A 429 is always safe to retry: the server did nothing.
  return error.status === 429 || (repeatable && isTransient(error.problem));
}
