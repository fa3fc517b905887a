import type { ForSale } from '../../engine/for-sale/types.js';
import type { GameBots } from '../strategy.js';
import { expert, judge } from './expert.js';
import { random } from './random.js';
import { steady } from './steady.js';

export const forSaleBots: GameBots<ForSale> = { type: 'for-sale', random, steady, expert, judge };
