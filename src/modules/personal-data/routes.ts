import { z } from 'zod';
import { count } from '../../engine/schemas.js';
import { routeNeeding } from '../../http/route.js';
import { id, time } from '../../http/schemas.js';
import { account, ofPlayer, player, tokenList } from '../accounts/index.js';
import { logEntryList } from '../admin/index.js';
import { chatMark } from '../chat/index.js';
import { order, summaryList } from '../games/index.js';
import { ratingChangeList, ratingList, ticketList } from '../ladder/index.js';
import { channelList, deliveryList } from '../notices/index.js';
import { ownReport } from '../reports/index.js';
import { tournamentSummary } from '../tournaments/index.js';
import { collectForAdmin, collectOwn, type Sources } from './collect.js';
import { EXPORT_RATE } from './limits.js';

const route = routeNeeding<Sources>();

const message = { gameId: id, number: count, at: time };

const ownInvitation = z
  .object({
    gameId: id,
    seq: count.describe('Of the event that made it.'),
    inviterId: id,
    playerId: id.describe('Who was invited.'),
    rematchOf: id.nullable(),
    status: z.string(),
    at: time,
  })
  .meta({ id: 'OwnInvitation', description: 'An invitation that I sent, or was sent.' });

const personalData = z
  .object({
    exportedAt: time,
    account,
    standingOrders: z.array(z.object({ gameId: id, order }).meta({ id: 'OwnOrder' })),
    tokens: tokenList.shape.items,
    blocks: z.array(player),
    channels: channelList.shape.items,
    deliveries: deliveryList.shape.items,
    games: summaryList.shape.items,
    invitations: z.array(ownInvitation),
    chat: z.array(z.object({ ...message, text: z.string() }).meta({ id: 'OwnChatMessage' })),
    chatMarks: z.array(chatMark),
    reports: z.array(ownReport),
    tickets: ticketList.shape.items,
    ratings: ratingList.shape.items,
    ratingChanges: ratingChangeList.shape.items,
    tournaments: z.array(tournamentSummary).describe('Those that I may still see.'),
    tournamentEntries: z.array(
      z.object({ tournamentId: id, status: z.string() }).meta({ id: 'OwnTournamentEntry' }),
    ),
    adminLog: logEntryList.shape.items,
    idempotencyKeys: z.array(
      z.object({ key: z.string(), createdAt: time }).meta({ id: 'StoredKey' }),
    ),
  })
  .meta({ id: 'PersonalData' });

const memberData = personalData
  .omit({ standingOrders: true, idempotencyKeys: true })
  .meta({ id: 'MemberData' });

export const personalDataRoutes = [
  route({
    method: 'GET',
    path: '/v1/me/export',
    operationId: 'exportMe',
    tag: 'Players',
    summary: 'Export all that is stored about me',
    description: "Without secrets. Games are summaries: the moves are in each game's events.",
    access: 'player',
    scope: 'account',
    rate: EXPORT_RATE,
    response: personalData,
    handle: (sources, { caller }) => collectOwn(sources, caller),
  }),
  route({
    method: 'GET',
    path: '/v1/admin/players/:id/export',
    operationId: 'exportMember',
    tag: 'Admin',
    summary: "Export a member's data",
    description:
      'For a member who cannot fetch their own. It is logged, and shown to them. It has no standing orders or idempotency keys, and `…` for each URL that gets their notices.',
    access: 'admin',
    scope: 'account',
    rate: EXPORT_RATE,
    params: ofPlayer,
    response: memberData,
    handle: (sources, { caller, params }) => collectForAdmin(sources, params.id, caller),
  }),
];
