import { bindRoutes } from '../../http/route.js';
import type { Module } from '../module.js';
import type { Sources } from './collect.js';
import { personalDataRoutes } from './routes.js';

export { personalDataRoutes };

/** Gives a player, or an admin on their behalf, all that the other modules store about them. */
export function createPersonalData(sources: Sources): Module {
  return { routes: bindRoutes(personalDataRoutes, sources) };
}
