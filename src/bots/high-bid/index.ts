import type { HighBid } from '../../engine/high-bid/types.js';
import type { GameBots } from '../strategy.js';
import { expert, judge } from './expert.js';
import { random } from './random.js';
import { steady } from './steady.js';

export const highBidBots: GameBots<HighBid> = { type: 'high-bid', random, steady, expert, judge };
