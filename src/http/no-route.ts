import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../base/refusal.js';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'] as const;

/** Answers OPTIONS, and any request that has no route, before its token or body is looked at. */
export function answerUnrouted(app: FastifyInstance): void {
  app.setNotFoundHandler((request) => Promise.reject(nothingAt(request)));
  app.addHook('onRequest', (request, reply, done) => {
    if (request.method === 'OPTIONS') answerOptions(request, reply, done);
    else if (request.is404 || hasEmptyParam(request.params)) done(refusalOf(request, reply));
    else done();
  });
}

function answerOptions(
  request: FastifyRequest,
  reply: FastifyReply,
  done: (refusal?: Refusal) => void,
): void {
  // A preflight succeeds on any path, so that the page can go on to read the 404 or 405.
  const isPreflight = 'access-control-request-method' in request.headers;
  if (setAllow(request, reply) || isPreflight || request.url === '*') void reply.code(204).send();
  else done(nothingAt(request));
}

function refusalOf(request: FastifyRequest, reply: FastifyReply): Refusal {
  const allowed = setAllow(request, reply);
  if (!allowed) return nothingAt(request);
  return new Refusal('method_not_allowed', `This path takes ${allowed}, not ${request.method}.`);
}

/** Returns the header's value, which is empty, and left out, for a path that has no route. */
function setAllow({ server, url }: FastifyRequest, reply: FastifyReply): string {
  const methods = METHODS.filter((method) => {
    // Its types leave out the null that it gives for no route.
    const route = server.findRoute({ method, url }) as { params: unknown } | null;
    return route !== null && !hasEmptyParam(route.params);
  });
  if (methods.length === 0) return '';
  const allowed = [...methods, 'OPTIONS'].join(', ');
  void reply.header('allow', allowed);
  return allowed;
}

/** The router takes `/v1/games/` for `/v1/games/:id` with an empty id. */
function hasEmptyParam(params: unknown): boolean {
  return Object.values(params as object).includes('');
}

function nothingAt({ url }: FastifyRequest): Refusal {
  const fix = /^[^?]+\/(\?|$)/.test(url)
    ? 'leave out its last slash, or put the id after it'
    : '/docs lists the routes';
  return new Refusal('not_found', `There is no route at this path: ${fix}.`);
}
