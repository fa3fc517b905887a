import { z } from 'zod';
import type { Clock } from '../../../common/clock.js';
import type { Message, Send } from '../message.js';
import { unlinked, wordingOf, type Style } from '../wording.js';
import type { AddressGuard } from './address-guard.js';
import { post, requireSuccess, retryAfterMs } from './post.js';

const HOST = /^((ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/;
const MAX_CONTENT = 2000;
const SUPPRESS_EMBEDS = 1 << 2;
/** A deleted webhook or a wrong token. Discord blocks servers that keep asking. */
const GONE = [401, 404, 410];

const rateLimit = z.object({ retry_after: z.number().positive() });

const STYLE: Style = {
  name: (name) => unlinked(name).replace(/[\\*_~`|<>[\]()#@:-]/g, '\\$&'),
  time(time) {
    // Each reader's Discord shows these in their own time zone.
    const seconds = Math.floor(time.getTime() / 1000);
    return `<t:${seconds}:f> (<t:${seconds}:R>)`;
  },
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

export function discordSender(guard: AddressGuard, clock: Clock): Send {
  return async (channel, message, signal) => {
    const url = new URL(channel.target);
    // Without it, Discord reports success before it has saved the message.
    url.searchParams.set('wait', 'true');
    const json = JSON.stringify(discordBody(message, channel.discordUserId));
    const answer = await post({ url, json }, guard, signal);
    requireSuccess(answer, {
      verdict: GONE.includes(answer.status) ? 'gone' : undefined,
      retryAfterMs: waitIn(answer.body) ?? retryAfterMs(answer.retryAfter, clock.now()),
    });
  };
}

function waitIn(body: string): number | undefined {
  try {
    return rateLimit.parse(JSON.parse(body)).retry_after * 1000;
  } catch {
    return undefined;
  }
}
