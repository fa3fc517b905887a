import { finished, Readable } from 'node:stream';
import type { FastifyInstance, FastifyPluginCallback, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../base/refusal.js';
import { TIME_IS_UP } from '../common/long-poll.js';
import {
  ACCESS_RULES,
  authenticate,
  requireBearerToken,
  requireScope,
  type Caller,
} from './access.js';
import { setCacheControl } from './caching.js';
import { siteOf, type HttpContext } from './context.js';
import { Download } from './download.js';
import { readIdempotencyKey } from './idempotency-header.js';
import { parseJson, validate } from './input.js';
import { addressOf, ANONYMOUS_RATE, REQUEST_RATE, type Rate } from './limits.js';
import { prefersMinimal } from './prefer-header.js';
import { statusOf, takesKey, type BoundRoute, type Operation } from './route.js';
import { MAX_WAIT_SECONDS } from './schemas.js';
import { JoinedJson } from './shared-json.js';
import { StreamedJson } from './streamed-json.js';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | null;
  }
  interface FastifyContextConfig {
    unmeasured?: true;
  }
}

const NOTHING = z.strictObject({});

/** Checks each request in the promised order (access, rate, input, path), then calls its handler. */
export const serveRoutes: FastifyPluginCallback<{
  http: HttpContext;
  routes: readonly BoundRoute[];
}> = (app, { http, routes }, done) => {
  app.decorateRequest('caller', null);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, parsed) =>
    parsed(null, bytes),
  );

  for (const route of routes) {
    app.route({
      method: route.method,
      url: route.path,
      config: { unmeasured: route.unmeasured },
      onRequest: (request) => checkAccessAndRate(http, route, request),
      handler: (request, reply) => answer(http, route, request, reply),
    });
  }
  done();
};

/** Call once the API is registered: any API path added later would skip the checks above. */
export function refuseUnguardedRoutes(app: FastifyInstance): void {
  app.addHook('onRoute', ({ url }) => {
    if (url.startsWith('/v1/')) {
      throw new Error(`${url} would skip the access check: define it as a route object`);
    }
  });
}

async function checkAccessAndRate(
  http: HttpContext,
  route: Operation,
  request: FastifyRequest,
): Promise<void> {
  // Every body is read as JSON, so `curl -d` works. No cookie signs it in, so that allows no CSRF.
  const { headers } = request.raw;
  if ('content-type' in headers) headers['content-type'] = 'application/json';

  request.caller = await callerOf(http, route, request);

  const rate = route.rate ?? (request.caller ? REQUEST_RATE : ANONYMOUS_RATE);
  if (rate !== 'move') http.limits.spend(rate, holderOf(request, rate.per));
}

/** Refuses a request that lacks the route's access or scope. */
async function callerOf(http: HttpContext, { access, scope }: Operation, request: FastifyRequest) {
  const { authorization } = request.headers;
  if (authorization === undefined) return ACCESS_RULES[access].admit(null, http.publicView);
  const token = requireBearerToken(authorization);
  const caller =
    http.authenticator.recall(token) ?? (await authenticate(http, token, addressOf(request.ip)));
  requireScope(caller, scope);
  return ACCESS_RULES[access].admit(caller, http.publicView);
}

function holderOf(request: FastifyRequest, per: Rate['per'] = 'player'): string {
  return request.caller && per === 'player' ? request.caller.player.id : addressOf(request.ip);
}

async function answer(
  http: HttpContext,
  route: BoundRoute,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<unknown> {
  // A body can be held back until after its sender is suspended, or loses a token or a role.
  if (request.body !== undefined) request.caller = await callerOf(http, route, request);
  const { caller } = request;
  const { query, body, key, params } = inputOf(http, route, request);
  const isMinimal = !!route.minimal && prefersMinimal(String(request.headers.prefer ?? ''));

  let release: (() => void) | undefined;
  try {
    const result = await route.handle({
      limits: http.limits,
      publicView: http.publicView,
      caller,
      requester: caller && { playerId: caller.player.id, key },
      key,
      viewer: caller?.player.id ?? null,
      holder: holderOf(request),
      params,
      query,
      body,
      prefersMinimal: isMinimal,
      site: () => siteOf(http, request),
      hold(seconds) {
        if (!seconds || http.closing.aborted) return null;
        const held = startLongPoll(http, reply, Math.min(seconds, MAX_WAIT_SECONDS) * 1000);
        release = held.release;
        return held.until;
      },
    });
    const download = result instanceof Download ? startDownload(http, reply, result) : null;
    setCacheControl(reply.code(statusOf(route)), route);
    if (result instanceof JoinedJson) return await result.bodyFor(reply);
    if (isMinimal) void reply.header('preference-applied', 'return=minimal');
    const { file } = route;
    if (file) void reply.header('content-disposition', `attachment; filename="${file.name}"`);
    const isStreamed = result instanceof StreamedJson;
    if (file ?? isStreamed) void reply.type(`${file?.type ?? 'application/json'}; charset=utf-8`);
    return download ?? (isStreamed ? result.text : result);
  } finally {
    release?.();
  }
}

function inputOf({ limits }: HttpContext, route: Operation, request: FastifyRequest) {
  try {
    const header = takesKey(route) ? request.headers['idempotency-key'] : undefined;
    const json = request.body instanceof Buffer ? parseJson(request.body, 'body') : undefined;
    return {
      query: validate<unknown>(route.query ?? NOTHING, request.query, 'query'),
      body: validate<unknown>(route.body ?? NOTHING, json ?? {}, 'body'),
      key: header === undefined ? undefined : readIdempotencyKey(String(header), route.secretKey),
      params: paramsOf(route, request),
    };
  } catch (error) {
    // A malformed move never reaches `meterMove`, so it is charged here.
    if (route.rate === 'move' && request.caller)
      limits.spend(REQUEST_RATE, request.caller.player.id);
    throw error;
  }
}

function paramsOf(route: Operation, request: FastifyRequest): unknown {
  const params = route.params?.safeParse(request.params);
  if (params?.error) throw new Refusal('not_found', 'Nothing has that id: check the path.');
  return params?.data;
}

function startDownload(http: HttpContext, reply: FastifyReply, { pieces }: Download): Readable {
  const release = http.limits.holdDownload(holderOf(reply.request));
  const text = Readable.from(pieces, { objectMode: false });
  const stopWatching = onShutdownOrRevocation(http, reply.request, () => reply.raw.destroy());
  // Unlike a listener, this is called even if the client has gone already.
  finished(reply.raw, () => {
    text.destroy();
    stopWatching();
    release();
  });
  return text;
}

function startLongPoll(http: HttpContext, reply: FastifyReply, ms: number) {
  const releasePoll = http.limits.holdPoll(holderOf(reply.request), ms);
  const ending = new AbortController();
  const end = () => ending.abort(null);
  const timer = setTimeout(() => ending.abort(TIME_IS_UP), ms);
  const stopWatching = onShutdownOrRevocation(http, reply.request, end);
  reply.raw.once('close', end);
  function release(): void {
    clearTimeout(timer);
    stopWatching();
    releasePoll();
  }
  return { until: ending.signal, release };
}

/** A revoked token must not be shown what happens later. Returns how to stop listening. */
function onShutdownOrRevocation(http: HttpContext, { caller }: FastifyRequest, end: () => void) {
  const stopWatching = caller && http.authenticator.onRevoked(caller, end);
  http.closing.addEventListener('abort', end);
  if (http.closing.aborted) end();
  return () => {
    http.closing.removeEventListener('abort', end);
    stopWatching?.();
  };
}
