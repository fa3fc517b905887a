import { z } from 'zod';
import { pageOfList } from '../../../common/pages.js';
import { GAMES } from '../../../engine/registry.js';
import { requireCaller } from '../../../http/access.js';
import { routeNeeding } from '../../../http/route.js';
import { paging, queryBoolean, text } from '../../../http/schemas.js';
import { rulesText } from '../../../match/text.js';
import { ofPlayer } from '../../accounts/index.js';
import type { Listings } from '../listings.js';
import { rulesetList, status, summary, summaryList } from '../schemas/games.js';
import { gameType } from '../schemas/per-game.js';

const route = routeNeeding<{ listings: Listings }>();

const RULESETS = GAMES.flatMap((rules) =>
  rules.rulesets.map((ruleset) => ({
    type: rules.type,
    ...ruleset,
    ...rulesText(rules, ruleset.defaultOptions),
  })),
);

export const listingFilters = {
  status: status.optional().describe('Only games with this status; `lobby` for those to join.'),
  type: gameType.optional().describe('Only games of this type.'),
  ...paging,
};

export const listingRoutes = [
  route({
    method: 'GET',
    path: '/v1/rulesets',
    operationId: 'listRulesets',
    tag: 'Lobby',
    summary: 'List the games and their editions',
    description: 'With seat ranges, components, default options, card names and how to play.',
    access: 'newcomer',
    scope: 'read',
    query: z.strictObject(paging),
    response: rulesetList,
    handle: (_needs, { query }) => pageOfList(RULESETS, query),
  }),
  route({
    method: 'GET',
    path: '/v1/games',
    operationId: 'listGames',
    tag: 'Lobby',
    summary: 'List games',
    description:
      'Public games, less the lobbies with a chosen seed; or your own with `mine`. Newest first.',
    access: 'anyone',
    scope: 'read',
    query: z.strictObject({
      mine: queryBoolean
        .optional()
        .describe(
          'The games that I sit in or host, private ones too, and rematches that hold a seat for me.',
        ),
      ...listingFilters,
    }),
    response: summaryList,
    handle({ listings }, { caller, viewer, query }) {
      if (!query.mine) return listings.list(query, viewer, 'public');
      const { id } = requireCaller(caller).player;
      return listings.gamesOf(id, id, query);
    },
  }),
  route({
    method: 'GET',
    path: '/v1/players/:id/games',
    operationId: 'listPlayerGames',
    tag: 'Players',
    summary: "List a player's games",
    description:
      'Newest first. Private games, and those that they only host, are listed only to the player themselves.',
    access: 'anyone',
    scope: 'read',
    params: ofPlayer,
    query: z.strictObject(listingFilters),
    response: summaryList,
    handle: ({ listings }, { viewer, params, query }) => listings.gamesOf(params.id, viewer, query),
  }),
  route({
    method: 'GET',
    path: '/v1/invites/:invite',
    operationId: 'getInvite',
    tag: 'Lobby',
    summary: 'Look up an invite',
    description:
      'The private game that it opens. Join that game with the invite in the body. Once its lobby has closed, only its players and host are answered.',
    access: 'anyone',
    scope: 'read',
    params: z.object({ invite: text(100).describe("A private Game's `invite`.") }),
    response: summary,
    refusals: ['wrong_status'],
    handle: ({ listings }, { viewer, params }) => listings.byInviteCode(params.invite, viewer),
  }),
];
