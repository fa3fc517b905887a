import type { Route } from './http/route.js';
import { chatRoutes } from './modules/chat/routes.js';
import { ladderRoutes } from './modules/ladder/routes.js';
import { listingRoutes } from './modules/games/routes/listings.js';
import { lobbyRoutes } from './modules/games/routes/lobby.js';
import { noticeRoutes } from './modules/notices/routes.js';
import { playRoutes } from './modules/games/routes/gameplay.js';
import { playerRoutes } from './modules/accounts/routes/players.js';
import { readingRoutes } from './modules/games/routes/reading.js';
import { signInRoutes } from './modules/accounts/routes/sign-in.js';

export const ROUTES: readonly Route[] = [
  ...playerRoutes,
  ...listingRoutes,
  ...lobbyRoutes,
  ...readingRoutes,
  ...playRoutes,
  ...chatRoutes,
  ...signInRoutes,
  ...noticeRoutes,
  ...ladderRoutes,
];
