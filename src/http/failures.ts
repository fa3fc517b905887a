import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidField, Refusal } from '../base/refusal.js';
import { PROBLEM_TYPE, problemForFailure, tooLarge, type Problem } from './problems.js';

// Whatever goes wrong with an HTTP request, at whatever stage, the client gets a problem.

/** For the log: the route's pattern, as a real path may hold an invite. */
export function operationOf(request: FastifyRequest): string {
  return `${request.method} ${request.routeOptions.url ?? '(no route)'}`;
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const problem = prepareProblem(error, request, reply);
  void reply.type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

/** Logs a failure, and sets the answer's status and headers. */
export function prepareProblem(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): Problem {
  const failure = clientFaultIn(error) ?? error;
  const problem = problemForFailure(failure, request.id, request.log, operationOf(request));
  if (problem.retryAfter !== undefined) void reply.header('retry-after', problem.retryAfter);
  if (problem.code === 'unauthenticated') void reply.header('www-authenticate', 'Bearer');
  if (problem.scope !== undefined) {
    void reply.header(
      'www-authenticate',
      `Bearer error="${problem.code}", scope="${problem.scope}"`,
    );
  }
  // A path that cannot be decoded fails before any hook has set the id.
  void reply.headers({ 'x-request-id': request.id, 'cache-control': 'no-store' });
  // A download that fails before its first byte has been marked as compressed.
  void reply.removeHeader('content-encoding').code(problem.status);
  return problem;
}

/** Fastify and its plugins mark the client's faults with a 4xx `statusCode`. */
function clientFaultIn(error: unknown): Refusal | null {
  if (!(error instanceof Error) || !('statusCode' in error)) return null;
  const status = Number(error.statusCode);
  if (status === 413) return tooLarge('body');
  if (status === 404 || status === 414) return new Refusal('not_found', 'Nothing is at this path.');
  return status >= 400 && status < 500 ? invalidField('request', error.message) : null;
}
