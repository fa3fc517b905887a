import type { Action, Legal } from '../../client/index.js';
import type { Dealt } from '../kit.js';
import { dollarRange, dollars, listed } from '../words.js';
import type { ForSale } from './game.js';
import { named, priceOf } from './story.js';

export function describeLegal(legal: Legal): string {
  switch (legal.type) {
    case 'bid':
      return `Bid ${dollarRange(legal)}`;
    case 'pass':
      return `Pass, and take ${named(legal.card ?? 0)} for ${priceOf(legal.cost ?? 0)}`;
    case 'select':
      return `Sell one of these properties: ${listed(legal.cards)}`;
    default:
      return legal.type;
  }
}

export function describeAction(action: Action, { state: { table } }: Dealt<ForSale>): string {
  switch (action.type) {
    case 'bid':
      return `bid ${dollars(action.amount)}`;
    case 'pass':
      return `passed, taking ${named(table[0] ?? 0)}`;
    case 'select':
      return `sold ${named(action.card)}`;
    default:
      return action.type;
  }
}
