import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../match/refusal.js';
import type { Caller } from '../modules/accounts/tokens.js';
import { authenticate, bearerToken, signInFirst, type Gateway } from './access.js';
import { parseJson, validate } from './input.js';
import { addressOf, RATES, type Rate } from './limits.js';
import { statusOf, takesKey, type Route } from './route.js';
import { idempotencyKey, MAX_WAIT_SECONDS } from './schemas.js';

declare module 'fastify' {
  interface FastifyRequest {
    caller: Caller | null;
  }
}

const NOTHING = z.strictObject({});

/** Checks each request in the promised order: token, rate, input, path. Then the route has it. */
export function serveRoutes(
  app: FastifyInstance,
  gateway: Gateway,
  routes: readonly Route[],
): void {
  app.decorateRequest('caller', null);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes),
  );

  for (const route of routes) {
    app.route({
      method: route.method,
      url: route.path,
      onRequest: (request) => admit(gateway, route, request),
      handler: (request, reply) => answer(gateway, route, request, reply),
    });
  }
}

async function admit(gateway: Gateway, route: Route, request: FastifyRequest): Promise<void> {
  // Every body is JSON, whatever it claims, so `curl -d` works. There are no cookies to forge with.
  const { headers } = request.raw;
  if ('content-type' in headers) headers['content-type'] = 'application/json';

  const { authorization } = headers;
  if (authorization !== undefined) {
    const token = bearerToken(authorization);
    request.caller =
      gateway.services.tokens.recall(token) ??
      (await authenticate(gateway, token, addressOf(request.ip)));
  } else if (route.access === 'player') {
    throw signInFirst();
  }

  const rate = route.rate ?? (request.caller ? 'requests' : 'anonymous');
  if (rate !== 'move') gateway.limits.spend(rate, holderOf(rate, request));
}

function holderOf(rate: Rate, request: FastifyRequest): string {
  const { caller } = request;
  const { per } = RATES[rate];
  if (!caller || per === 'address') return addressOf(request.ip);
  return per === 'token' ? caller.tokenId : caller.player.id;
}

async function answer(
  gateway: Gateway,
  route: Route,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<unknown> {
  const { caller } = request;
  const { query, body, key, params } = inputOf(gateway, route, request);

  let release: (() => void) | undefined;
  try {
    const result: unknown = await route.handle({
      services: gateway.services,
      limits: gateway.limits,
      caller,
      requester: caller && { playerId: caller.player.id, key },
      viewer: caller?.player.id ?? null,
      params,
      query,
      body,
      hold(seconds) {
        if (!seconds || gateway.closing.aborted) return null;
        const held = hold(gateway, request, reply, Math.min(seconds, MAX_WAIT_SECONDS) * 1000);
        release = held.release;
        return held.until;
      },
    });
    void reply.code(statusOf(route)).header('cache-control', 'no-store');
    return result;
  } finally {
    release?.();
  }
}

function inputOf({ limits }: Gateway, route: Route, request: FastifyRequest) {
  try {
    const header = takesKey(route) ? request.headers['idempotency-key'] : undefined;
    const json = request.body instanceof Buffer ? parseJson(request.body, 'body') : undefined;
    return {
      query: validate<unknown>(route.query ?? NOTHING, request.query, 'query'),
      body: validate<unknown>(route.body ?? NOTHING, json ?? {}, 'body'),
      key: header === undefined ? undefined : validate(idempotencyKey, header, 'Idempotency-Key'),
      params: paramsOf(route, request),
    };
  } catch (error) {
    // A malformed move never reaches the meter, and must not be free.
    if (route.rate === 'move' && request.caller) limits.spend('requests', request.caller.tokenId);
    throw error;
  }
}

function paramsOf(route: Route, request: FastifyRequest): unknown {
  const params = route.params?.safeParse(request.params);
  if (params?.error) throw new Refusal('not_found', 'Nothing has that id: check the path.');
  return params?.data;
}

function hold(
  { limits, services, closing }: Gateway,
  request: FastifyRequest,
  reply: FastifyReply,
  ms: number,
) {
  const { caller } = request;
  const letGo = limits.holdPoll(caller?.player.id ?? addressOf(request.ip), ms);
  const ending = new AbortController();
  const end = () => ending.abort(null);
  const timer = setTimeout(end, ms);
  // A revoked token must not be shown what happens later.
  const stopWatching = caller && services.tokens.onRevoked(caller.tokenId, end);
  closing.addEventListener('abort', end);
  reply.raw.once('close', end);
  return {
    until: ending.signal,
    release: () => {
      clearTimeout(timer);
      closing.removeEventListener('abort', end);
      stopWatching?.();
      letGo();
    },
  };
}
