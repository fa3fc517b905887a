import { gameplayRoutes } from './gameplay.js';
import { listingRoutes } from './listings.js';
import { lobbyRoutes } from './lobby.js';
import { readingRoutes } from './reading.js';

export const gameRoutes = [...listingRoutes, ...lobbyRoutes, ...readingRoutes, ...gameplayRoutes];
