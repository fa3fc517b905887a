import type { Context } from '../../../common/context.js';
import { manifest } from '../../../common/manifest.js';
import { DeliveryFailure } from '../delivery-failure.js';
import type { ClockStyle, Message, Send } from '../message.js';
import { findQuietUntil, quietOrigin } from '../queries/quiet-origins.js';
import { quietUntil } from '../retries.js';
import { clockLinesOf, unlinked, wordingOf } from '../wording.js';
import type { AddressGuard } from './address-guard.js';
import { EXPLAINED, failureIn } from './discord-answers.js';
import { isSuccess, post } from './post.js';

const HOST = /^((ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/;
const MAX_CONTENT = 2000;
const SUPPRESS_EMBEDS = 1 << 2;

/** Each reader's Discord shows it in their own time zone. */
const stamp = (time: Date, format: string) => `<t:${Math.floor(time.getTime() / 1000)}:${format}>`;

const STYLE: ClockStyle = {
  name: (name) => unlinked(name).replace(/[\\*_~`|<>[\]()#@:-]/g, '\\$&'),
  time: (time) => `${stamp(time, 'f')} (${stamp(time, 'R')})`,
  hours: (from, until) => `${stamp(from, 't')} to ${stamp(until, 't')}`,
};

export function isDiscordWebhook({ host, pathname }: URL): boolean {
  return HOST.test(host) && PATH.test(pathname);
}

/** The last part of the path lets anyone post to the channel. */
export function withoutToken(target: string): string {
  const { origin, pathname } = new URL(target);
  return origin + pathname.replace(/[^/]+\/?$/, '…');
}

export function discordBody(message: Message, userId: string | null) {
  const { title, lines } = wordingOf(message, STYLE);
  lines.push(...clockLinesOf(message, STYLE));
  const heading = userId === null ? `**${title}**` : `**${title}** <@${userId}>`;
  const content = () => [heading, ...lines, `<${message.url}>`].join('\n');
  // Drops whole lines, as cutting one could separate a backslash from what it escapes.
  while (content().length > MAX_CONTENT && lines.length > 0) lines.pop();
  return {
    content: content(),
    allowed_mentions: { parse: [], users: userId === null ? [] : [userId] },
    flags: SUPPRESS_EMBEDS,
  };
}

/** Where a channel's messages are posted. */
export function endpointOf(target: string): URL {
  const url = new URL(target);
  // The other names reach the same service, and discordapp.com has a rate limit of its own.
  if (HOST.test(url.host)) url.host = 'discord.com';
  // A URL with no version is served by v6, whose `retry_after` is in milliseconds.
  url.pathname = url.pathname.replace(/\/api(\/v\d+)?\/webhooks\//, '/api/v10/webhooks/');
  // Without it, Discord reports success before it has saved the message.
  url.searchParams.set('wait', 'true');
  return url;
}

export function discordSender(guard: AddressGuard, context: Context): Send {
  const { database, clock, settings, log } = context;
  return async (channel, message, signal) => {
    const url = endpointOf(channel.target);
    const quiet = await findQuietUntil(database.queries, url.origin);
    const retryAfterMs = (quiet?.getTime() ?? 0) - clock.now();
    if (retryAfterMs > 0) {
      throw new DeliveryFailure('Discord has asked this server to wait.', {
        retryAfterMs,
        untried: true,
      });
    }

    const site = new URL(settings.publicUrl()).origin;
    const headers = { 'user-agent': `DiscordBot (${site}, ${manifest.version})` };
    const body = JSON.stringify(discordBody(message, channel.discordUserId));
    const answer = await post({ url, headers, body, readBodyOf: EXPLAINED }, guard, signal);
    if (isSuccess(answer)) return;

    const { failure, global } = failureIn(answer, clock.now());
    const until = global && quietUntil(failure.advice, clock.now());
    if (until) {
      log.warn({ until }, "Discord's global rate limit holds back every Discord notice");
      // By origin, so that with WEBHOOK_ALLOW_PRIVATE a look-alike can quiet only itself.
      await quietOrigin(database.queries, url.origin, until);
    }
    throw failure;
  };
}
