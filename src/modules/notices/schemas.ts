import { z } from 'zod';
import { id, listOf, readableText, time, unionByType } from '../../http/schemas.js';
import { canonicalAddress, MAX_ADDRESS_BYTES } from './email/address.js';
import { pushSubscription } from './push/schema.js';
import { CHANNEL_STATUSES } from './queries/channels.js';
import { DELIVERY_STATUSES } from './queries/deliveries.js';
import { CHANNEL_TYPES, DELIVERY_TYPES, NOTICE_TYPES } from './types.js';

const channelType = z.enum(CHANNEL_TYPES).meta({ id: 'ChannelType' });
const noticeType = z.enum(NOTICE_TYPES).meta({ id: 'NoticeType' });

const emailAddress = z
  .string()
  .trim()
  .max(MAX_ADDRESS_BYTES, { abort: true })
  .refine((text) => canonicalAddress(text) !== null, {
    error: ({ input }) =>
      /^".*"@/.test(String(input))
        ? 'must be an email address without quotation marks'
        : 'must be an email address, such as north@example.com',
  })
  .overwrite((text) => canonicalAddress(text) ?? text)
  .meta({ format: 'idn-email' });

const url = readableText(2000);
const notices = z.array(noticeType).max(20);
const chosenNotices = notices
  .optional()
  .describe('Which notices to send. By default, all of them.');
const discordUserId = z
  .string()
  .regex(/^\d{17,20}$/, 'must be a Discord user id: 17 to 20 digits, as a string')
  .nullable()
  .describe('The Discord user whom each notice mentions, so that their phone rings.');

export const channelTypeList = listOf(
  'ChannelOffer',
  z
    .object({ type: channelType, available: z.boolean().describe('Whether this server sends it.') })
    .meta({ id: 'ChannelOffer' }),
);

export const newChannel = unionByType(
  'NewChannel',
  [
    z
      .strictObject({
        type: z.literal('webhook'),
        url: url.describe('https, at a public address.'),
        notices: chosenNotices,
      })
      .meta({
        id: 'NewWebhookChannel',
        examples: [{ type: 'webhook', url: 'https://bot.example/outcry', notices: ['yourTurn'] }],
      }),
    z
      .strictObject({
        type: z.literal('discord'),
        url: url.describe('From "Copy Webhook URL" in the settings of a Discord channel.'),
        discordUserId: discordUserId.optional(),
        notices: chosenNotices,
      })
      .meta({
        id: 'NewDiscordChannel',
        examples: [{ type: 'discord', url: 'https://discord.com/api/webhooks/1/token' }],
      }),
    z
      .strictObject({ type: z.literal('email'), address: emailAddress, notices: chosenNotices })
      .meta({ id: 'NewEmailChannel', examples: [{ type: 'email', address: 'north@example.com' }] }),
    z
      .strictObject({
        type: z.literal('push'),
        subscription: pushSubscription,
        notices: chosenNotices,
      })
      .meta({ id: 'NewPushChannel' }),
  ],
  { description: 'Somewhere to send notices.' },
);
export type NewChannel = z.infer<typeof newChannel>;

export const channelChanges = z
  .strictObject({
    notices: notices.optional().describe('Replaces the list. An empty one pauses the channel.'),
    addNotices: notices.optional().describe('Turns these on, and leaves the others as they are.'),
    removeNotices: notices
      .optional()
      .describe('Turns these off, and leaves the others as they are.'),
    url: url.optional().describe('Not for email or push. A webhook keeps its secret.'),
    discordUserId: discordUserId.optional(),
  })
  .meta({ id: 'ChannelChanges', examples: [{ notices: ['deadlineSoon', 'gameOver'] }] });
export type ChannelChanges = z.infer<typeof channelChanges>;

export const channel = z
  .object({
    id,
    type: channelType,
    target: z
      .string()
      .describe(
        "The address or URL. A Discord URL's token and a push endpoint's path are left out.",
      ),
    displayTarget: z.string().describe("`target`, with an address's domain in its own script."),
    discordUserId,
    tokenId: id
      .optional()
      .describe(
        'The token that added it, if it is scoped or this is push. The channel ends with it.',
      ),
    notices: z.array(noticeType),
    status: z.enum(CHANNEL_STATUSES).meta({
      id: 'ChannelStatus',
      description:
        'Only an `active` channel gets notices. An `unconfirmed` or `unsubscribed` address needs the ' +
        'link in a confirmation. A `gone` receiver or address needs a new `url`, or a test that gets through.',
    }),
    failure: z
      .string()
      .nullable()
      .describe(
        'The error of a notice that was given up, or has failed for about an hour. Null again once one gets through, or with a new `url`.',
      ),
    createdAt: time,
  })
  .meta({ id: 'Channel' });

export const channelList = listOf('Channel', channel);

export const createdChannel = channel
  .extend({
    secret: z
      .string()
      .nullable()
      .describe("A webhook's signing secret, `whsec_…`, shown this once. Null for other types."),
  })
  .meta({ id: 'CreatedChannel' });

export const delivery = z
  .object({
    id: id.describe("Also a webhook's `webhook-id` header."),
    channelId: id,
    type: z.enum(DELIVERY_TYPES).meta({ id: 'DeliveryType' }),
    gameId: id.nullable(),
    tournamentId: id.nullable(),
    at: time.describe('When it fell due.'),
    status: z.enum(DELIVERY_STATUSES).meta({
      id: 'DeliveryStatus',
      description: '`pending` includes waiting for a retry. `outdated`: the game moved on first.',
    }),
    attempts: z.int().min(0),
    lastAttemptAt: time.nullable(),
    nextAttemptAt: time.nullable(),
    error: z.string().nullable().describe('Why the last attempt failed.'),
  })
  .meta({ id: 'Delivery' });

export const deliveryList = listOf('Delivery', delivery);

export const recoveryRequest = z
  .strictObject({ address: emailAddress })
  .meta({ id: 'RecoveryRequest', examples: [{ address: 'north@example.com' }] });
