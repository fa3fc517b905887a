import { exportRoutes } from './exports.js';
import { gameplayRoutes } from './gameplay.js';
import { invitationRoutes } from './invitations.js';
import { listingRoutes } from './listings.js';
import { lobbyRoutes } from './lobby.js';
import { pauseRoutes } from './pauses.js';
import { readingRoutes } from './reading.js';

export const gameRoutes = [
  ...listingRoutes,
  ...lobbyRoutes,
  ...invitationRoutes,
  ...readingRoutes,
  ...exportRoutes,
  ...gameplayRoutes,
  ...pauseRoutes,
];
