// The API's contract, gathered from the modules in the order that openapi.yaml lists it.
import type { Operation } from './http/route.js';
import { playerRoutes, signInRoutes } from './modules/accounts/index.js';
import { adminRoutes } from './modules/admin/index.js';
import { chatRoutes, chatSocketMessages } from './modules/chat/index.js';
import { gameRoutes, serverMessageWith } from './modules/games/index.js';
import { ladderRoutes, lobbyMessage } from './modules/ladder/index.js';
import { noticeRoutes } from './modules/notices/index.js';
import { oauthRoutes } from './modules/oauth/index.js';
import { personalDataRoutes } from './modules/personal-data/index.js';
import { reportRoutes } from './modules/reports/index.js';
import { reviewRoutes } from './modules/reviews/index.js';
import { tournamentRoutes, tournamentSocketMessages } from './modules/tournaments/index.js';

export { clientMessage, problem } from './modules/games/index.js';
export { webhookNotice } from './modules/notices/index.js';

export const TAGS = {
  Players: 'Signing up and in, tokens, and my account.',
  Lobby: 'Finding, creating and joining games.',
  Play: 'Reading a game and moving in it.',
  Socket: 'Following games live.',
  Chat: 'Talk among the players at a table, and reports of what anyone typed.',
  Notices: 'Being told when it is your turn.',
  Ladder: 'The matchmaking queue and ratings.',
  Tournaments: 'Leagues and Swiss tournaments, for clubs and for bots.',
  Admin: 'Running a club: members, sign-up codes and reports.',
  Operations: 'For whoever runs the server.',
};

export const ROUTES: readonly Operation[] = [
  ...playerRoutes,
  ...gameRoutes,
  ...reviewRoutes,
  ...chatRoutes,
  ...reportRoutes,
  ...signInRoutes,
  ...oauthRoutes,
  ...noticeRoutes,
  ...ladderRoutes,
  ...tournamentRoutes,
  ...personalDataRoutes,
  ...adminRoutes,
];

export const serverMessage = serverMessageWith([
  ...chatSocketMessages,
  ...tournamentSocketMessages,
  lobbyMessage,
]);
