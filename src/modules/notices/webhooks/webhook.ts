import { Webhook } from 'standardwebhooks';
import type { Clock } from '../../../common/clock.js';
import type { Send } from '../message.js';
import type { AddressGuard } from './address-guard.js';
import { isSuccess, post, retryAfterMs, statusFailure } from './post.js';

/** A channel's secret as Standard Webhooks writes one. */
export function signingSecret(secret: string): string {
  return `whsec_${Buffer.from(secret, 'base64url').toString('base64')}`;
}

export function webhookSender(guard: AddressGuard, clock: Clock): Send {
  return async (channel, { id, type, at, player, url, game, details }, signal) => {
    const data = { player, url, game, ...details, firstTurn: undefined };
    const json = JSON.stringify({ type, timestamp: at, data });
    const now = new Date(clock.now());
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(signingSecret(channel.secret)).sign(id, now, json),
    };
    const answer = await post({ url: new URL(channel.target), headers, body: json }, guard, signal);
    if (isSuccess(answer)) return;
    throw statusFailure(answer, {
      verdict: answer.status === 410 ? 'gone' : undefined,
      retryAfterMs: retryAfterMs(answer.headers['retry-after'], clock.now()),
    });
  };
}
