import type { Context } from '../../common/context.js';
import { bindRoutes } from '../../http/route.js';
import type { Games } from '../games/index.js';
import type { Module } from '../module.js';
import { Reviewer, type Judge } from './reviewer.js';
import { Reviews } from './reviews.js';
import { reviewRoutes } from './routes.js';

export { reviewRoutes };
export type { Judge };

/** What `expert` makes of each decision of a finished game. */
export function createReviews(context: Context, games: Games, bots: Judge): Module {
  const reviews = new Reviews(context, games.reading, new Reviewer(context, bots));
  return { routes: bindRoutes(reviewRoutes, { reviews }) };
}
