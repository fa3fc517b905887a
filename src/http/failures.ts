import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidField, Refusal } from '../match/refusal.js';
import { PROBLEM_TYPE, problemOf, report, tooLarge } from './problems.js';

// Whatever goes wrong with an HTTP request, at whatever stage, the client gets a problem.

/** For the log: the route's pattern, as a real path may hold an invite. */
export function operationOf(request: FastifyRequest): string {
  return `${request.method} ${request.routeOptions.url ?? '(no route)'}`;
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = report(
    clientFaultIn(error) ?? error,
    request.id,
    request.log,
    operationOf(request),
  );
  if (problem.retryAfter !== undefined) void reply.header('retry-after', problem.retryAfter);
  if (problem.code === 'unauthenticated') void reply.header('www-authenticate', 'Bearer');
  // A path that cannot be decoded fails before any hook has set the id.
  void reply.headers({ 'x-request-id': request.id, 'cache-control': 'no-store' });
  void reply.code(problem.status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

export function sendNoRoute(request: FastifyRequest, reply: FastifyReply): void {
  const detail = `There is no ${request.method} route at this path: /docs lists the routes.`;
  sendProblem(new Refusal('not_found', detail), request, reply);
}

/** For a request that is not even HTTP, so has no reply object. */
export function sendUnreadable(error: Error & { code?: string }, socket: Socket): void {
  if (error.code === 'ECONNRESET' || !socket.writable) {
    socket.destroy();
    return;
  }
  const { code, message, facts } =
    error.code === 'HPE_HEADER_OVERFLOW'
      ? new Refusal('too_large', "The request's path and headers are over the limit of 16 KiB.")
      : invalidField('request', `could not be read as HTTP: ${error.message}`);
  const problem = problemOf(code, message, randomUUID(), facts);
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${problem.title}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}

/** Fastify and its plugins mark the client's faults with a 4xx `statusCode`. */
function clientFaultIn(error: unknown): Refusal | null {
  if (!(error instanceof Error) || !('statusCode' in error)) return null;
  const status = Number(error.statusCode);
  if (status === 413) return tooLarge('body');
  if (status === 404 || status === 414) return new Refusal('not_found', 'Nothing is at this path.');
  return status >= 400 && status < 500 ? invalidField('request', error.message) : null;
}
