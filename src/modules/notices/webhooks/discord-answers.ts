import { z } from 'zod';
import { DeliveryFailure } from '../delivery-failure.js';
import { retryAfterMs, statusFailure, type HttpResponse } from './post.js';

/** A deleted webhook or a wrong token. Discord blocks servers that keep asking. */
const GONE = [401, 404, 410];
/** The statuses whose body says more. */
export const EXPLAINED = [400, 403, 429];

/** By Discord's JSON error code: the refusals that a player can do something about. */
const REASONS: Partial<Record<number, string>> = {
  10003: "Discord has no such thread in the webhook's channel: check the URL's thread_id.",
  50083: 'The Discord thread is archived: reopen it, or choose another.',
  160005: 'The Discord thread is locked: unlock it, or choose another.',
  200000: "The Discord server's moderation blocked the message.",
  220001: "The webhook is in a Discord forum: add ?thread_id= and a post's id to its URL.",
  240000: "Discord's filter of harmful links blocked the message.",
};

const errorBody = z
  .object({ code: z.int(), retry_after: z.number().positive(), global: z.boolean() })
  .partial();

/** What an answer other than a success means. `global`: its wait holds for every webhook. */
export function failureIn(answer: HttpResponse, now: number) {
  const { status, headers } = answer;
  const body = parsed(answer.body);
  const reason = REASONS[body.code ?? 0];
  const gone = GONE.includes(status);
  if (!gone && (status === 400 || reason)) {
    const code = body.code ? `, error code ${body.code}` : '';
    const message = reason ?? `Discord refused the message (400${code}): check the webhook's URL.`;
    return { failure: new DeliveryFailure(message, { verdict: 'final' }), global: false };
  }
  const failure = statusFailure(answer, {
    verdict: gone ? 'gone' : undefined,
    retryAfterMs: body.retry_after
      ? body.retry_after * 1000
      : retryAfterMs(headers['retry-after'], now),
  });
  const global =
    body.global === true ||
    headers['x-ratelimit-global'] === 'true' ||
    headers['x-ratelimit-scope'] === 'global';
  return { failure, global: status === 429 && global };
}

function parsed(body: string): z.infer<typeof errorBody> {
  try {
    return errorBody.parse(JSON.parse(body));
  } catch {
    return {};
  }
}
