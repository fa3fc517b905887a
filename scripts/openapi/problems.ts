import type { RefusalFacts } from '../../src/base/refusal.js';
import {
  headersTooLarge,
  PROBLEM_TYPE,
  problemOf,
  STATUS_OF,
  type ProblemCode,
} from '../../src/http/problems.js';
import { takesKey, type Operation } from '../../src/http/route.js';
import { refTo } from './components.js';

const REQUEST_ID = '3f2b8c1e-5d47-4a90-b6e3-7c1d9a2f4e58';

/** No operation answers with 405, so the document's description covers that. */
type OperationCode = Exclude<ProblemCode, 'method_not_allowed'>;

/** What each code means, which also serves as its example's detail. */
const MEANINGS: Record<OperationCode, [string, RefusalFacts?]> = {
  invalid_request: [
    'The body, query or a header is malformed.',
    { errors: [{ field: 'amount', message: 'must be a whole number' }] },
  ],
  unauthenticated: ['The token is missing, unknown, expired or revoked.'],
  not_seated: ['You have no seat in this game.'],
  forbidden: ['This is not yours to do.'],
  insufficient_scope: ['The token lacks the scope for this.', { scope: 'play' }],
  suspended: ['An admin has suspended this player.'],
  not_found: ['It does not exist, or is private.'],
  not_your_turn: ['The game is not waiting on you, or a bot plays your seat.'],
  stale_prompt: ['That decision or auction is over.'],
  stale_pause: ['That pause was withdrawn or called off, so the clocks are running.'],
  game_full: ['Every seat is taken.'],
  wrong_status: ['It is too early or too late for this.'],
  name_taken: ['Another player has that name.'],
  limit_reached: ['You hold as many of these as one player may.'],
  too_large: ['The body is over 64 KiB.'],
  illegal_action: [
    'The move is well formed, but against the rules.',
    { legal: [{ type: 'pass' }] },
  ],
  idempotency_key_reused: ['You used this key for a different request.'],
  rate_limited: ['Too many requests: wait for `Retry-After`.', { retryAfter: 1 }],
  internal: ['The server failed.'],
  unavailable: ['The database is away: retry with the same idempotency key.', { retryAfter: 1 }],
};

export const problemExamples = Object.fromEntries(
  Object.entries(MEANINGS).map(([code, [detail, facts]]) => [
    code,
    { value: problemOf(code as ProblemCode, detail, REQUEST_ID, facts) },
  ]),
);

export function codesOf(route: Operation): OperationCode[] {
  const own = route.refusals?.filter((code) => code !== 'method_not_allowed') ?? [];
  const codes: OperationCode[] = ['invalid_request', 'unauthenticated', 'suspended', ...own];
  if (route.access === 'admin') codes.push('forbidden');
  if (route.scope !== 'read') codes.push('insufficient_scope');
  if (route.params) codes.push('not_found');
  if (route.method !== 'GET') codes.push('too_large');
  if (takesKey(route)) codes.push('idempotency_key_reused');
  return [...new Set<OperationCode>([...codes, 'rate_limited', 'internal', 'unavailable'])];
}

/** One response for each status. Each mix of codes is a component, added to `shared` when first met. */
export function problemResponses(codes: readonly OperationCode[], shared: Record<string, object>) {
  const statuses = [...new Set(codes.map((code) => STATUS_OF[code]))];
  return Object.fromEntries(
    statuses.map((status) => {
      const alike = codes.filter((code) => STATUS_OF[code] === status).sort();
      // Any operation may answer `suspended`, and these components were named before it.
      const name = alike.filter((code) => code !== 'suspended').join('-or-') || 'suspended';
      shared[name] ??= responseFor(alike);
      return [status, { $ref: `#/components/responses/${name}` }];
    }),
  );
}

/** Any request may get it. It shares the code `too_large` with 413. */
export function headersTooLargeResponse(shared: Record<string, object>) {
  const example = headersTooLarge(REQUEST_ID);
  shared.headers_too_large ??= {
    description: `\`${example.code}\`: ${example.detail}`,
    content: { [PROBLEM_TYPE]: { schema: refTo('Problem'), example } },
  };
  return { [example.status]: { $ref: '#/components/responses/headers_too_large' } };
}

function responseFor(codes: readonly OperationCode[]): object {
  const retryAfter = { description: 'Seconds to wait.', schema: { type: 'integer' } };
  return {
    description: codes.map((code) => `\`${code}\`: ${MEANINGS[code][0]}`).join('\n\n'),
    ...(codes.some((code) => MEANINGS[code][1]?.retryAfter) && {
      headers: { 'Retry-After': retryAfter },
    }),
    content: {
      [PROBLEM_TYPE]: {
        schema: refTo('Problem'),
        examples: Object.fromEntries(
          codes.map((code) => [code, { $ref: `#/components/examples/${code}` }]),
        ),
      },
    },
  };
}
