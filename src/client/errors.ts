import type { Problem } from './types.js';

/** The server refused or failed. Branch on `code`; the message is fit to show. */
export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly code: string;
  readonly status: number;

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
  }
}

/** No response came. The request may or may not have taken effect. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}

/** Whether an error is the server's answer, with one of these codes if any are given. */
export function isProblem(error: unknown, ...codes: string[]): error is ProblemError {
  return error instanceof ProblemError && (codes.length === 0 || codes.includes(error.code));
}

/** The response's Problem, or a made-up one if it has none, as with a proxy's error page. */
export function problemIn(response: Response, body: unknown): Problem {
  const { status, statusText, headers } = response;
  const retryAfter = secondsIn(headers.get('retry-after'));
  return {
    type: 'about:blank',
    title: statusText,
    status,
    code: 'unexpected_response',
    detail: `The answer was HTTP ${status}, and not from Outcry: check the URL and any proxy.`,
    requestId: headers.get('x-request-id') ?? '',
    ...(hasCodeAndDetail(body) && body),
    ...(retryAfter !== undefined && { retryAfter }),
  };
}

function hasCodeAndDetail(body: unknown): body is Partial<Problem> {
  return typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;
}

/** Retry-After is a number of seconds or a date. */
function secondsIn(header: string | null): number | undefined {
  if (header === null) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}
