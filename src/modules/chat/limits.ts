import type { Rate } from '../../http/limits.js';

export const CHAT_RATE: Rate = { burst: 200, perSecond: 1, per: 'player', what: 'chat messages' };
