import { z } from 'zod';
import { GAMES } from '../../../engine/registry.js';
import { money } from '../../../engine/schemas.js';
import { problemSchema } from '../../../http/problem-schema.js';
import { componentName, seq, text, unionByType } from '../../../http/schemas.js';
import { soleShapes } from './per-game.js';

const promptId = text(100)
  .optional()
  .describe('The prompt that this answers. With it, a late action cannot land on a later prompt.');

export const action = unionByType(
  'Action',
  soleShapes('actions').map(([type, { shape, description }]) =>
    z
      .strictObject({ type: z.literal(type), ...shape, promptId })
      .meta({ id: `${componentName(type)}Action`, description }),
  ),
  { description: 'A move. Pick its kind from `you.prompt.legal`.' },
);

export const acted = z.object({ seq }).meta({
  id: 'Acted',
  description: 'The answer to a move with `Prefer: return=minimal`: the seq that it led to.',
});

export const pastAction = unionByType(
  'PastAction',
  soleShapes('actions').map(([type, { shape, description }]) =>
    z
      .object({ type: z.literal(type), ...shape })
      .meta({ id: `Past${componentName(type)}`, description }),
  ),
  { description: 'A move that was made, or could have been.', open: true },
);

export const legal = unionByType(
  'Legal',
  soleShapes('legal').map(([type, { shape, description }]) =>
    z
      .object({ type: z.literal(type), ...shape })
      .meta({ id: `Legal${componentName(type)}`, description }),
  ),
  { description: 'A kind of action that can be taken now, with its bounds.', open: true },
);

const orderTerms = {
  auction: z.int32().min(1).describe("The running auction's number: `state.auction`."),
  max: money.describe('Raise by the minimum up to this, then pass. 0 passes on my turn.'),
  ...Object.fromEntries(GAMES.flatMap(({ schemas }) => Object.entries(schemas.orderTerms ?? {}))),
};

export const newOrder = z
  .strictObject(orderTerms)
  .meta({ id: 'NewOrder', examples: [{ auction: 1, max: 4000 }] });

export const order = z
  .object(orderTerms)
  .meta({ id: 'Order', description: 'A private standing order. It ends with its auction.' });

export const problem = problemSchema(legal);
